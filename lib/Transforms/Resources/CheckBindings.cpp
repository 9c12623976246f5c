/// Names the kinds of descriptors, and warns of two on one binding.

#include "hlslspv/Basic/Diagnostics/Resources.h"
#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/Buffers.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <map>

namespace hlslspv {

using namespace ir;

DescriptorKind descriptorKind(const ResourceBinding &R) {
  const Type *Handle = R.DeclaredType->withoutArrays();
  if (const auto *Buffer = dyn_cast<BufferType>(Handle))
    return Buffer->storageClass() == spv::StorageClass::Uniform
               ? DescriptorKind::UniformBuffer
               : DescriptorKind::StorageBuffer;
  if (R.IsCombinedSampler || Handle->kind() == TypeKind::SampledImage)
    return DescriptorKind::CombinedImageSampler;
  if (Handle->kind() == TypeKind::Sampler)
    return DescriptorKind::Sampler;
  if (Handle->kind() == TypeKind::AccelerationStructure)
    return DescriptorKind::AccelerationStructure;
  if (!isa<ImageType>(Handle))
    return DescriptorKind::InlineSpirv;
  const ImageInfo &Image = cast<ImageType>(Handle)->info();
  bool IsSampled = Image.Sampled == 1;
  if (Image.Dim == spv::Dim::SubpassData)
    return DescriptorKind::InputAttachment;
  if (Image.Dim == spv::Dim::Buffer)
    return IsSampled ? DescriptorKind::UniformTexelBuffer
                     : DescriptorKind::StorageTexelBuffer;
  return IsSampled ? DescriptorKind::SampledImage
                   : DescriptorKind::StorageImage;
}

llvm::StringRef vulkanName(DescriptorKind Kind) {
  switch (Kind) {
  case DescriptorKind::UniformBuffer:
    return "UNIFORM_BUFFER";
  case DescriptorKind::StorageBuffer:
    return "STORAGE_BUFFER";
  case DescriptorKind::CombinedImageSampler:
    return "COMBINED_IMAGE_SAMPLER";
  case DescriptorKind::Sampler:
    return "SAMPLER";
  case DescriptorKind::AccelerationStructure:
    return "ACCELERATION_STRUCTURE_KHR";
  case DescriptorKind::InlineSpirv:
    return "INLINE_SPIRV";
  case DescriptorKind::InputAttachment:
    return "INPUT_ATTACHMENT";
  case DescriptorKind::UniformTexelBuffer:
    return "UNIFORM_TEXEL_BUFFER";
  case DescriptorKind::StorageTexelBuffer:
    return "STORAGE_TEXEL_BUFFER";
  case DescriptorKind::SampledImage:
    return "SAMPLED_IMAGE";
  case DescriptorKind::StorageImage:
    return "STORAGE_IMAGE";
  }
  llvm_unreachable("unknown kind of descriptor");
}

/// Whether one descriptor can serve both, in a way that shaders do on purpose.
static bool mayShareBinding(const ResourceBinding &A,
                            const ResourceBinding &B) {
  const DescriptorKind First = descriptorKind(A), Second = descriptorKind(B);
  auto IsTexture = [](DescriptorKind Kind) {
    return Kind == DescriptorKind::SampledImage ||
           Kind == DescriptorKind::CombinedImageSampler;
  };
  if ((A.Class == RegisterClass::Sampler && IsTexture(Second) &&
       B.Class != RegisterClass::Sampler) ||
      (B.Class == RegisterClass::Sampler && IsTexture(First) &&
       A.Class != RegisterClass::Sampler))
    return true;
  return A.ExplicitBinding && B.ExplicitBinding && First == Second &&
         A.TypeName != B.TypeName;
}

static void reportCollision(const ResourceBinding &R,
                            const ResourceBinding &Earlier,
                            DiagnosticSink &Diags) {
  Diags.report(R.Loc, diag::warn_binding_collision, R.Name, Earlier.Name,
               *R.Set, *R.Binding);
  const bool OnlyLettersDiffer =
      !R.ExplicitBinding && !Earlier.ExplicitBinding && R.Register &&
      Earlier.Register && R.WrittenClass != Earlier.WrittenClass;
  Diags.report(Earlier.Loc, diag::note_binding_collision, Earlier.Name,
               OnlyLettersDiffer, letterOf(R.WrittenClass));
}

void checkBindings(Module &M, PassContext &Ctx) {
  // The entry points of a library may each have their own use for a binding.
  llvm::DenseMap<const ResourceBinding *,
                 llvm::SmallPtrSet<const Function *, 2>>
      Users;
  for (const GlobalVariable *Global : M.globals())
    if (Global->Binding)
      for (const Use &U : Global->uses())
        Users[Global->Binding].insert(U.user()->function());

  struct Occupants {
    llvm::SmallVector<const ResourceBinding *, 1> All, Bounded;
  };
  std::map<std::pair<uint32_t, uint32_t>, Occupants> BySlot;
  for (const ResourceBinding *R : M.bindings()) {
    if (!R->Set || !R->Binding || !R->DeclaredType || !Users.contains(R))
      continue;
    Occupants &Earlier = BySlot[{*R->Set, *R->Binding}];
    // A bindless table has a view for each type.
    const bool IsTable = R->DeclaredType->isRuntimeArray();
    const auto &Rivals = IsTable ? Earlier.Bounded : Earlier.All;
    const auto *Other = llvm::find_if(Rivals, [&](const ResourceBinding *E) {
      return !mayShareBinding(*E, *R) &&
             llvm::set_intersects(Users.at(E), Users.at(R));
    });
    if (Other != Rivals.end())
      reportCollision(*R, **Other, Ctx.Diags);
    Earlier.All.push_back(R);
    if (!IsTable)
      Earlier.Bounded.push_back(R);
  }
}

} // namespace hlslspv
