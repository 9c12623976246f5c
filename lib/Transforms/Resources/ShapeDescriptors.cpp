/// Gives the variables of descriptors the types that Vulkan sees.

#include "hlslspv/Basic/Diagnostics/Resources.h"
#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/Transforms/Buffers.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace hlslspv {

using namespace ir;

static const Type *pointerTo(Module &M, const Type *Ty) {
  return M.pointerType(Ty, spv::StorageClass::UniformConstant);
}

static llvm::SmallVector<Instruction *> usersOf(const Value *V) {
  return llvm::map_to_vector(V->uses(), [](Use &U) { return U.user(); });
}

/// Points the users of \p Pointer, which \p Indices select in an array of type
/// \p Shape, to their element of \p Flat.
static void flattenUses(Module &M, Value *Pointer, const Type *Shape,
                        llvm::ArrayRef<Value *> Indices, GlobalVariable *Flat) {
  for (Instruction *Chain : usersOf(Pointer)) {
    if (Chain->op() != Op::OpAccessChain)
      continue;
    llvm::SmallVector<Value *, 4> All(Indices);
    llvm::append_range(All, Chain->operandList(1));
    if (Chain->type()->element()->isAnyArray()) {
      flattenUses(M, Chain, Shape, All, Flat);
      Chain->erase();
      continue;
    }
    ModuleBuilder B(M, Chain);
    B.Flags.NonUniform =
        llvm::any_of(All, [](Value *V) { return V->Flags.NonUniform; });
    Value *Index = All.front();
    const Type *Row = Shape->element();
    for (Value *Next : llvm::drop_begin(All)) {
      Value *Count = M.intConstant(Index->type(), Row->count());
      Index = B.binary(Op::OpIAdd, B.binary(Op::OpIMul, Index, Count), Next);
      Row = Row->element();
    }
    Chain->setOperands(M, {Flat, Index});
  }
}

/// Vulkan has no arrays of arrays of descriptors.
static void flattenArray(Module &M, GlobalVariable *Global) {
  const Type *Shape = Global->valueType();
  unsigned Count = 1;
  for (const Type *T = Shape; T->isAnyArray(); T = T->element())
    Count *= T->count();
  const Type *Handle = Shape->withoutArrays();
  flattenUses(M, Global, Shape, {}, Global);
  Global->setType(pointerTo(M, Count ? M.arrayType(Handle, Count)
                                     : M.runtimeArrayType(Handle)));
}

/// \p Ty, which is made of handles or points to them, with \p Handle instead.
static const Type *withHandle(Module &M, const Type *Ty, const Type *Handle) {
  if (Ty->isHandle())
    return Handle;
  const Type *Inner = withHandle(M, Ty->element(), Handle);
  if (Ty->isPointer())
    return pointerTo(M, Inner);
  return Ty->isArray() ? M.arrayType(Inner, Ty->count())
                       : M.runtimeArrayType(Inner);
}

/// Changes the handles that \p V is or points to, and adds their loads to
/// \p Loads.
static void retype(Module &M, Value *V, const Type *Handle,
                   llvm::SmallVectorImpl<Instruction *> &Loads) {
  V->setType(withHandle(M, V->type(), Handle));
  for (Use &U : V->uses()) {
    Instruction *User = U.user();
    if (User->op() == Op::OpAccessChain) {
      retype(M, User, Handle, Loads);
    } else if (User->op() == Op::OpLoad) {
      User->setType(Handle);
      Loads.push_back(User);
    }
  }
}

/// Carries a new image type on to the values that are derived from \p V.
static void propagateImageType(Module &M, Value *V, const Type *Image) {
  for (Use &U : V->uses()) {
    Instruction *User = U.user();
    if (!User->type()->isHandle() || U.index() != 0)
      continue;
    User->setType(isa<ImageType>(User->type()) ? Image
                                               : M.sampledImageType(Image));
    propagateImageType(M, User, Image);
  }
}

static void setFormat(Module &M, GlobalVariable *Global, uint32_t Format) {
  const Type *Old = Global->valueType()->withoutArrays();
  bool IsImage = isa<ImageType>(Old);
  ImageInfo Info = cast<ImageType>(IsImage ? Old : Old->element())->info();
  Info.Format = static_cast<spv::ImageFormat>(Format);
  const Type *Image = M.imageType(Info);
  llvm::SmallVector<Instruction *> Loads;
  retype(M, Global, IsImage ? Image : M.sampledImageType(Image), Loads);
  for (Instruction *Load : Loads)
    propagateImageType(M, Load, Image);
}

static const GlobalVariable *sourceOf(Value *Handle) {
  while (auto *Step = dyn_cast<Instruction>(Handle))
    Handle = Step->operand(0);
  return dyn_cast<GlobalVariable>(Handle);
}

static bool sharesBinding(const GlobalVariable *A, const GlobalVariable *B) {
  return A && A->Binding && A->Binding->Set == B->Binding->Set &&
         A->Binding->Binding == B->Binding->Binding;
}

/// Makes \p Texture a sampled image, which stands in for it and its sampler.
static void combine(Module &M, GlobalVariable *Texture) {
  const Type *Image = Texture->valueType()->withoutArrays();
  llvm::SmallVector<Instruction *> Loads;
  retype(M, Texture, M.sampledImageType(Image), Loads);
  for (Instruction *Load : Loads) {
    for (Instruction *User : usersOf(Load)) {
      if (User->op() == Op::OpSampledImage &&
          sharesBinding(sourceOf(User->operand(1)), Texture)) {
        User->replaceWith(Load);
        continue;
      }
      ModuleBuilder B(M, User);
      B.Flags = Load->Flags;
      for (Use &U : User->operandUses())
        if (U.get() == Load)
          U.set(B.emit(Op::OpImage, Image, Load));
    }
  }
}

/// A sampler that samples other textures too stays as a variable, which Vulkan
/// allows on a combined descriptor.
static void checkCombinedSampler(const Module &M, PassContext &Ctx,
                                 const ResourceBinding &Sampler) {
  if (llvm::none_of(M.bindings(), [&](const ResourceBinding *Other) {
        return Other->IsCombinedSampler &&
               Other->Class == RegisterClass::ShaderResource &&
               Other->Set == Sampler.Set && Other->Binding == Sampler.Binding;
      }))
    Ctx.Diags.report(Sampler.Loc, diag::err_combined_without_texture,
                     Sampler.Name, Sampler.Set.value_or(0),
                     Sampler.Binding.value_or(0));
}

void shapeDescriptors(Module &M, PassContext &Ctx) {
  for (GlobalVariable *Global : M.globals()) {
    const ResourceBinding *Record = Global->Binding;
    const Type *Ty = Global->valueType();
    if (!Record)
      continue;
    if (Ty->isAnyArray() && Ty->element()->isAnyArray())
      flattenArray(M, Global);
    if (Record->ImageFormat)
      setFormat(M, Global, *Record->ImageFormat);
    if (!Record->IsCombinedSampler)
      continue;
    if (isa<ImageType>(Ty->withoutArrays()))
      combine(M, Global);
    else if (Global->hasUses())
      checkCombinedSampler(M, Ctx, *Record);
  }
}

} // namespace hlslspv
