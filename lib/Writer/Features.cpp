/// Derives capabilities and extensions, and checks them against the target.

#include "Features.h"
#include "hlslspv/Basic/Diagnostics/Writer.h"
#include "hlslspv/Basic/Stages.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace hlslspv::writer {

using namespace ir;
using grammar::Entry;
using grammar::Family;
using spv::Capability;

namespace {

/// The extensions that provide \p Facts, leaving out vendors' forerunners of
/// those that `-fspv-extension` can name.
llvm::SmallVector<llvm::StringRef, 4> candidateExtensions(const Entry &Facts) {
  llvm::SmallVector<llvm::StringRef, 4> Names = Facts.extensions();
  auto IsUnknown = [](llvm::StringRef Name) {
    return !llvm::is_contained(knownExtensions(), Name);
  };
  if (!llvm::all_of(Names, IsUnknown))
    llvm::erase_if(Names, IsUnknown);
  return Names;
}

Version oldestSpirvFor(llvm::StringRef Extension) {
  if (Extension == "SPV_KHR_vulkan_memory_model")
    return {1, 3};
  if (Extension == "SPV_KHR_ray_tracing" || Extension == "SPV_EXT_mesh_shader")
    return {1, 4};
  if (Extension == "SPV_AMDX_shader_enqueue")
    return {1, 6};
  return {1, 0};
}

bool containsWidth(const Type *Ty, unsigned Width,
                   llvm::SmallPtrSetImpl<const Type *> &Seen) {
  const auto *Struct = dyn_cast<StructType>(Ty->scalar());
  if (!Struct)
    return Ty->scalar()->width() == Width;
  return Seen.insert(Struct).second &&
         llvm::any_of(Struct->members(), [&](const StructMember &Member) {
           return containsWidth(Member.Ty, Width, Seen);
         });
}

std::optional<Capability> storageOf16Bits(const GlobalVariable &Variable) {
  switch (Variable.storageClass()) {
  case spv::StorageClass::Input:
  case spv::StorageClass::Output:
    return Capability::StorageInputOutput16;
  case spv::StorageClass::PushConstant:
    return Capability::StoragePushConstant16;
  case spv::StorageClass::StorageBuffer:
    return Capability::StorageBuffer16BitAccess;
  case spv::StorageClass::Uniform: {
    const auto *Block =
        dyn_cast<StructType>(Variable.valueType()->withoutArrays());
    return Block && findDecoration(Block->Decorations,
                                   spv::Decoration::BufferBlock)
               ? Capability::StorageBuffer16BitAccess
               : Capability::UniformAndStorageBuffer16BitAccess;
  }
  default:
    return std::nullopt;
  }
}

Capability nonUniformIndexing(const ImageInfo &Image) {
  bool IsStorage = Image.Sampled == 2;
  if (Image.Dim == spv::Dim::SubpassData)
    return Capability::InputAttachmentArrayNonUniformIndexing;
  if (Image.Dim == spv::Dim::Buffer)
    return IsStorage ? Capability::StorageTexelBufferArrayNonUniformIndexing
                     : Capability::UniformTexelBufferArrayNonUniformIndexing;
  return IsStorage ? Capability::StorageImageArrayNonUniformIndexing
                   : Capability::SampledImageArrayNonUniformIndexing;
}

/// Each stage's own capability implies these, and is listed in their place.
bool comesWithEveryStage(uint32_t Value) {
  return Capability(Value) == Capability::Shader ||
         Capability(Value) == Capability::Matrix;
}

bool lacksFormat(const Value *Image) {
  const auto *Ty = dyn_cast<ImageType>(Image->type());
  return Ty && Ty->info().Format == spv::ImageFormat::Unknown &&
         Ty->info().Dim != spv::Dim::SubpassData;
}

} // namespace

bool Features::isCore(const Entry &Facts) const {
  return Facts.CoreSince <= Target.Env.Spirv.Minor;
}

void Features::requireVersion(Version Spirv, llvm::StringRef For) {
  if (Spirv <= std::max(Target.Env.Spirv, Reported))
    return;
  Reported = Spirv;
  Diags.report(Loc, diag::err_needs_target_env, For, Spirv.str(),
               TargetEnv::oldestWithSpirv(Spirv).Name);
}

void Features::requireExtension(llvm::StringRef Name, llvm::StringRef For) {
  if (!Extensions.insert(Name))
    return;
  requireVersion(oldestSpirvFor(Name), For);
  if (oldestSpirvFor(Name) <= Target.Env.Spirv && !Target.allowsExtension(Name))
    Diags.report(Loc, diag::err_extension_not_allowed, For, Name);
}

void Features::enable(uint32_t Value) {
  const Entry *Facts = grammar::find(Family::Capability, Value);
  if (!Enabled.insert(Value).second || !Facts)
    return;
  for (uint32_t Weaker : Facts->capabilities())
    enable(Weaker);
}

void Features::require(Capability Wanted) {
  if (!Required.insert(uint32_t(Wanted)))
    return;
  enable(uint32_t(Wanted));
  const Entry *Facts = grammar::find(Family::Capability, uint32_t(Wanted));
  if (!Facts || isCore(*Facts))
    return;
  if (Facts->NumExtensions)
    ExtensionChoices.insert(ExtensionChoices.begin(), {Facts, Loc});
  else if (Facts->CoreSince != Entry::NeverCore)
    requireVersion({1, Facts->CoreSince}, Facts->name());
}

void Features::requireExplicitly(Capability Wanted) {
  // The module's types tell whether it needs these, as in DXC.
  if (!llvm::is_contained({Capability::Int16, Capability::Int64,
                           Capability::Float16, Capability::Float64},
                          Wanted))
    require(Wanted);
}

void Features::noteEntry(const Entry *Facts) {
  if (!Facts || (isCore(*Facts) && !Facts->NumCapabilities) ||
      !Noted.insert(Facts).second)
    return;
  if (Facts->NumCapabilities > 1)
    CapabilityChoices.push_back({Facts, Loc});
  else if (Facts->NumCapabilities &&
           !comesWithEveryStage(Facts->capabilities()[0]))
    require(Capability(Facts->capabilities()[0]));

  if (isCore(*Facts))
    return;
  if (Facts->NumExtensions)
    ExtensionChoices.push_back({Facts, Loc});
  else if (!Facts->NumCapabilities && Facts->CoreSince != Entry::NeverCore)
    requireVersion({1, Facts->CoreSince}, Facts->name());
}

void Features::noteOpcode(Op Opcode) { noteEntry(grammar::find(Opcode)); }

void Features::noteMask(Family Among, uint32_t Mask) {
  for (; Mask; Mask &= Mask - 1)
    note(Among, Mask & -Mask);
}

void Features::noteImage(const ImageInfo &Image) {
  bool IsStorage = Image.Sampled == 2 && Image.Dim != spv::Dim::SubpassData;
  note(Family::ImageFormat, Image.Format);
  if (IsStorage && Image.Dim == spv::Dim::Dim1D)
    require(Capability::Image1D);
  else
    note(Family::Dim, Image.Dim);
  if (IsStorage && Image.Dim == spv::Dim::Buffer)
    require(Capability::ImageBuffer);
  if (IsStorage && Image.Multisampled)
    require(Capability::StorageImageMultisample);
  if (IsStorage && Image.Multisampled && Image.Arrayed)
    require(Capability::ImageMSArray);
  if (Image.SampledType->isInt() && Image.SampledType->width() == 64)
    require(Capability::Int64ImageEXT);
}

void Features::noteNumber(bool IsFloat, unsigned Width) {
  if (Width == 8 && !IsFloat)
    require(Capability::Int8);
  else if (Width == 16)
    require(IsFloat ? Capability::Float16 : Capability::Int16);
  else if (Width == 64)
    require(IsFloat ? Capability::Float64 : Capability::Int64);
}

void Features::noteOpaque(const OpaqueType &Ty) {
  const auto *Width =
      Ty.operands().empty() ? nullptr : dyn_cast<Literal>(Ty.operands()[0]);
  // A second operand makes a float of another format, such as bfloat16.
  const bool IsFloat =
      Ty.opcode() == Op::OpTypeFloat && Ty.operands().size() == 1;
  if (Width && (IsFloat || Ty.opcode() == Op::OpTypeInt))
    noteNumber(IsFloat, Width->word());
}

void Features::noteType(const Type *Ty) {
  switch (Ty->kind()) {
  case TypeKind::Int:
  case TypeKind::Float:
    noteNumber(Ty->isFloat(), Ty->width());
    break;
  case TypeKind::Opaque:
    noteOpaque(*cast<OpaqueType>(Ty));
    break;
  case TypeKind::Pointer:
    note(Family::StorageClass, cast<PointerType>(Ty)->storageClass());
    break;
  case TypeKind::Image:
    noteImage(cast<ImageType>(Ty)->info());
    break;
  case TypeKind::AccelerationStructure:
    AccelerationStructure = Loc;
    break;
  case TypeKind::RayQuery:
    require(Capability::RayQueryKHR);
    break;
  default:
    break;
  }
}

void Features::noteVariable(const GlobalVariable &Variable) {
  spv::StorageClass Class = Variable.storageClass();
  if (Variable.valueType()->isRuntimeArray() &&
      (Class == spv::StorageClass::UniformConstant ||
       Class == spv::StorageClass::Uniform ||
       Class == spv::StorageClass::StorageBuffer))
    require(Capability::RuntimeDescriptorArray);

  llvm::SmallPtrSet<const Type *, 8> Seen;
  if (std::optional<Capability> Storage = storageOf16Bits(Variable);
      Storage && (has(Capability::Int16) || has(Capability::Float16)) &&
      containsWidth(Variable.valueType(), 16, Seen))
    require(*Storage);
}

void Features::noteDecoration(const Decoration &D) {
  note(Family::Decoration, D.Kind);
  if (D.Kind == spv::Decoration::BuiltIn && !D.Operands.empty() &&
      isa<Literal>(D.Operands[0]))
    note(Family::BuiltIn, D.literal());
}

void Features::noteNonUniform(const Type *Ty) {
  if (const auto *Image = dyn_cast<ImageType>(Ty))
    require(nonUniformIndexing(Image->info()));
  else if (Ty->kind() == TypeKind::Sampler ||
           Ty->kind() == TypeKind::SampledImage)
    require(Capability::SampledImageArrayNonUniformIndexing);
}

void Features::noteAtomic(const Type *Number) {
  if (Number->isInt() && Number->width() == 64)
    require(Capability::Int64Atomics);
}

void Features::noteInstruction(Op Opcode, const Type *Ty,
                               llvm::ArrayRef<Use> Operands) {
  const Entry *Facts = grammar::find(Opcode);
  if (!Facts || Operands.size() < Facts->MinOperands)
    return;
  const auto *Enumerant =
      Facts->EnumFamily != Family::Opcode &&
              Facts->EnumPosition < Operands.size()
          ? dyn_cast<Literal>(Operands[Facts->EnumPosition].get())
          : nullptr;
  if (Enumerant && Facts->EnumFamily == Family::GroupOperation) {
    // Of the capabilities listed, each enables only some group operations.
    if (Enumerant->word() > uint32_t(spv::GroupOperation::ExclusiveScan))
      return note(Family::GroupOperation, Enumerant->word());
    return require(Capability(Facts->capabilities()[0]));
  }
  if (Enumerant)
    noteMask(Facts->EnumFamily, Enumerant->word());
  // The pointer does not tell: one into a descriptor heap has no type.
  if (Facts->Class == grammar::OpClass::Atomic)
    noteAtomic(Ty->isVoid() ? Operands.back().get()->type() : Ty);

  auto ByWidth = [&](Capability Half, Capability Float, Capability Double) {
    unsigned Width = Ty->scalar()->width();
    require(Width == 16 ? Half : Width == 32 ? Float : Double);
  };
  switch (Opcode) {
  case Op::OpAtomicFAddEXT:
    return ByWidth(Capability::AtomicFloat16AddEXT,
                   Capability::AtomicFloat32AddEXT,
                   Capability::AtomicFloat64AddEXT);
  case Op::OpAtomicFMinEXT:
  case Op::OpAtomicFMaxEXT:
    return ByWidth(Capability::AtomicFloat16MinMaxEXT,
                   Capability::AtomicFloat32MinMaxEXT,
                   Capability::AtomicFloat64MinMaxEXT);
  case Op::OpImageRead:
  case Op::OpImageSparseRead:
    if (lacksFormat(Operands[0].get()))
      require(Capability::StorageImageReadWithoutFormat);
    break;
  case Op::OpImageWrite:
    if (lacksFormat(Operands[0].get()))
      require(Capability::StorageImageWriteWithoutFormat);
    break;
  case Op::OpSDot:
  case Op::OpUDot:
  case Op::OpSUDot:
    require(Operands[0].get()->type()->isScalar()
                ? Capability::DotProductInput4x8BitPacked
                : Capability::DotProductInputAll);
    break;
  case Op::OpIsHelperInvocationEXT:
    // Allowing this one by name would also change what `discard` means.
    declareExtension("SPV_EXT_demote_to_helper_invocation");
    break;
  default:
    break;
  }
  noteEntry(Facts);
}

void Features::noteLayerOrViewport(spv::BuiltIn BuiltIn,
                                   spv::ExecutionModel Model) {
  constexpr StageSet BeforeGeometry =
      ShaderStage::Vertex | ShaderStage::Hull | ShaderStage::Domain;
  bool IsLayer = BuiltIn == spv::BuiltIn::Layer;
  if (!BeforeGeometry.contains(stageOf(Model)))
    require(IsLayer ? Capability::Geometry : Capability::MultiViewport);
  else if (Target.Env.Spirv < Version{1, 5})
    require(Capability::ShaderViewportIndexLayerEXT);
  else
    require(IsLayer ? Capability::ShaderLayer
                    : Capability::ShaderViewportIndex);
}

void Features::noteEntryPoint(const EntryPoint &Entry) {
  for (const GlobalVariable *Variable : Entry.Variables) {
    std::optional<spv::BuiltIn> BuiltIn = Variable->builtIn();
    Loc = Variable->Loc;
    if (BuiltIn == spv::BuiltIn::Layer ||
        BuiltIn == spv::BuiltIn::ViewportIndex)
      noteLayerOrViewport(*BuiltIn, Entry.Model);
    if (BuiltIn == spv::BuiltIn::PrimitiveId &&
        Entry.Model == spv::ExecutionModel::Fragment)
      PixelPrimitiveId = Loc;
  }
  Loc = Entry.Loc;
  for (const ExecutionMode &Mode : Entry.Modes) {
    note(Family::ExecutionMode, Mode.Mode);
    // These need both of the extensions that the grammar lists.
    if (Mode.Mode >= spv::ExecutionMode::StencilRefUnchangedFrontAMD &&
        Mode.Mode <= spv::ExecutionMode::StencilRefLessBackAMD)
      note(Family::ExecutionMode,
           spv::ExecutionMode::EarlyAndLateFragmentTestsAMD);
  }
}

void Features::noteInstructionSet(llvm::StringRef Name) {
  if (Name.starts_with("NonSemantic.") && Target.Env.Spirv < Version{1, 6})
    requireExtension("SPV_KHR_non_semantic_info", Name);
}

bool Features::isAvailable(uint32_t Value) const {
  const Entry &Facts = *grammar::find(Family::Capability, Value);
  return isCore(Facts) ||
         llvm::any_of(candidateExtensions(Facts), [&](llvm::StringRef Name) {
           return Target.allowsExtension(Name);
         });
}

void Features::chooseCapability(const Entry &Facts) {
  llvm::SmallVector<uint32_t, 8> Options(Facts.capabilities());
  if (llvm::any_of(Options, [&](uint32_t C) { return Enabled.contains(C); }))
    return;
  llvm::erase(Options, uint32_t(Capability::Kernel));
  // The forerunner of GroupNonUniform would hide that the target is too old.
  llvm::erase(Options, uint32_t(Capability::SubgroupBallotKHR));
  const uint32_t *Best =
      llvm::find_if(Options, [&](uint32_t C) { return isAvailable(C); });
  require(Capability(Best != Options.end() ? *Best : Options.back()));
}

void Features::chooseExtension(const Entry &Facts) {
  if (llvm::any_of(Facts.extensions(), [&](llvm::StringRef Name) {
        return Extensions.contains(Name);
      }))
    return;
  llvm::SmallVector<llvm::StringRef, 4> Names = candidateExtensions(Facts);
  const llvm::StringRef *Best = llvm::find_if(
      Names, [&](llvm::StringRef N) { return Target.allowsExtension(N); });
  requireExtension(Best != Names.end() ? *Best : Names.back(), Facts.name());
}

void Features::write(Section &Out) {
  // The grammar also offers ray tracing, which does not serve a pixel shader.
  if (PixelPrimitiveId && !has(Capability::Tessellation) &&
      !has(Capability::MeshShadingEXT)) {
    Loc = *PixelPrimitiveId;
    require(Capability::Geometry);
  }
  for (const Need &Choice : CapabilityChoices) {
    Loc = Choice.Loc;
    chooseCapability(*Choice.For);
  }
  if (AccelerationStructure && !has(Capability::RayTracingKHR) &&
      !has(Capability::RayTracingNV)) {
    Loc = *AccelerationStructure;
    require(has(Capability::RayQueryKHR) ||
                    isAvailable(uint32_t(Capability::RayQueryKHR))
                ? Capability::RayQueryKHR
                : Capability::RayTracingKHR);
  }
  // Capabilities come first, and their extensions cover most of the rest.
  for (const Need &Choice : ExtensionChoices) {
    Loc = Choice.Loc;
    chooseExtension(*Choice.For);
  }

  // Also those that another implies, which the list's readers do not know.
  for (uint32_t Value : Required)
    Out.add(Op::OpCapability, Value);
  for (llvm::StringRef Name : Extensions)
    Out.add(Op::OpExtension, {}, Name);
}

} // namespace hlslspv::writer
