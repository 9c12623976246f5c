/// Marks volatile built-ins, and upgrades to the Vulkan memory model.
#include "MemoryModel.h"
#include "Utils/Pointers.h"

#include "hlslspv/Basic/Stages.h"
#include "hlslspv/IR/Grammar.h"

using namespace hlslspv::ir;
using spv::StorageClass;

namespace hlslspv::transforms {
namespace {

bool mustBeVolatile(spv::BuiltIn Which, spv::ExecutionModel Model,
                    const TargetEnv &Env) {
  using enum spv::BuiltIn;
  if (Which == HelperInvocation)
    return Env.Spirv >= Version{1, 6};
  if (Which == RayTmaxKHR || Which == HitTNV)
    return Model == spv::ExecutionModel::IntersectionKHR;
  // An invocation may move to another subgroup while it calls another shader.
  return isRayTracingStage(stageOf(Model)) &&
         (Which == SubgroupSize || Which == SubgroupLocalInvocationId ||
          Which == SMIDNV || Which == WarpIDNV ||
          (Which >= SubgroupEqMask && Which <= SubgroupLtMask));
}

/// Returns whether there are any but NVIDIA's, which DXC leaves in the older
/// memory model.
bool markVolatileBuiltIns(Module &M, const TargetEnv &Env) {
  bool Marked = false;
  for (GlobalVariable *Global : M.globals()) {
    const std::optional<spv::BuiltIn> Which = Global->builtIn();
    if (Which && llvm::any_of(M.entryPoints(), [&](const EntryPoint *Entry) {
          return mustBeVolatile(*Which, Entry->Model, Env);
        })) {
      M.decorate(Global, spv::Decoration::Volatile);
      Marked |= Which != spv::BuiltIn::HitTNV;
    }
  }
  return Marked;
}

/// The bits of a memory or image operand mask.
struct MaskBits {
  uint32_t Available, Visible, NonPrivate, Volatile;
};

constexpr MaskBits PointerBits{
    uint32_t(spv::MemoryAccessMask::MakePointerAvailable),
    uint32_t(spv::MemoryAccessMask::MakePointerVisible),
    uint32_t(spv::MemoryAccessMask::NonPrivatePointer),
    uint32_t(spv::MemoryAccessMask::Volatile)};
constexpr MaskBits TexelBits{
    uint32_t(spv::ImageOperandsMask::MakeTexelAvailable),
    uint32_t(spv::ImageOperandsMask::MakeTexelVisible),
    uint32_t(spv::ImageOperandsMask::NonPrivateTexel),
    uint32_t(spv::ImageOperandsMask::VolatileTexel)};

class Upgrader {
public:
  Upgrader(Module &M, PassContext &Ctx) : M(M), W(M, Ctx) {}

  void run() {
    HasCoherent = llvm::any_of(M.globals(), [](const GlobalVariable *Global) {
      return Global->findDecoration(spv::Decoration::Coherent);
    });
    walk(M, [&](Instruction &I) { upgradeSynchronization(I); });
    walk(M, [&](Instruction &I) { upgradeAccess(I); });
    for (GlobalVariable *Global : M.globals()) {
      M.removeDecoration(Global, spv::Decoration::Coherent);
      M.removeDecoration(Global, spv::Decoration::Volatile);
    }
    M.requireCapability(spv::Capability::VulkanMemoryModel);
  }

private:
  template <typename Enum> Value *constant(Enum Enumerant) {
    return M.uintConstant(uint32_t(Enumerant));
  }

  /// In this model, Device is wider than D3D's and needs a feature of its own.
  void narrowScope(Use &Scope) {
    if (constantBits(Scope.get()) == uint32_t(spv::Scope::Device))
      Scope.set(constant(spv::Scope::QueueFamily));
  }

  static bool isBarrier(Op Opcode) {
    return Opcode == Op::OpControlBarrier || Opcode == Op::OpMemoryBarrier;
  }

  static bool isAtomic(Op Opcode) {
    const grammar::Entry *Facts = grammar::find(Opcode);
    return Facts && Facts->Class == grammar::OpClass::Atomic;
  }

  /// Inline SPIR-V keeps the scope that it names.
  void allowDeviceScope(const Instruction &Inline) {
    const auto Opcode = Op(Inline.literal(0));
    const unsigned Scope = Opcode == Op::OpMemoryBarrier ? 1 : 2;
    if ((isAtomic(Opcode) || isBarrier(Opcode)) &&
        Scope < Inline.numOperands() &&
        constantBits(Inline.operand(Scope)) == uint32_t(spv::Scope::Device))
      M.requireCapability(spv::Capability::VulkanMemoryModelDeviceScope);
  }

  void upgradeSynchronization(Instruction &I) {
    using Semantics = spv::MemorySemanticsMask;
    if (I.op() == OpVerbatim)
      return allowDeviceScope(I);
    if (isAtomic(I.op()))
      return narrowScope(I.operandUses()[1]);
    if (!isBarrier(I.op()))
      return;
    assert(I.numOperands() >= 2 && "a barrier ends in its scope and semantics");
    const llvm::MutableArrayRef<Use> Last = I.operandUses().take_back(2);
    narrowScope(Last[0]);
    auto Mask = Semantics(constantBits(Last[1].get()).value_or(0));
    // Only a hull shader's barrier has this scope, and it is for the outputs.
    if (constantBits(Last[0].get()) == uint32_t(spv::Scope::Invocation)) {
      Last[0].set(constant(spv::Scope::Workgroup));
      Mask = Semantics::AcquireRelease | Semantics::OutputMemory;
    }
    auto Does = [&](Semantics Direction) {
      return (Mask & (Direction | Semantics::AcquireRelease)) !=
             Semantics::MaskNone;
    };
    if (Does(Semantics::Release))
      Mask = Mask | Semantics::MakeAvailable;
    if (Does(Semantics::Acquire))
      Mask = Mask | Semantics::MakeVisible;
    Last[1].set(constant(Mask));
    OrdersResources |= (Mask & Semantics::UniformMemory) != Semantics::MaskNone;
  }

  void upgradeAccess(Instruction &I) {
    switch (I.op()) {
    case Op::OpLoad:
    case Op::OpStore:
      return upgrade(I, rootOf(I.operand(0)), PointerBits,
                     I.op() == Op::OpLoad ? 1 : 2);
    case Op::OpImageRead:
    case Op::OpImageSparseRead:
    case Op::OpImageWrite: {
      Value *Image = I.operand(0);
      while (const Instruction *Step = matchOp(Image, Op::OpCopyObject))
        Image = Step->operand(0);
      const Instruction *Load = matchOp(Image, Op::OpLoad);
      return upgrade(I, Load ? rootOf(Load->operand(0)) : Image, TexelBits,
                     I.op() == Op::OpImageWrite ? 3 : 2);
    }
    default:
      break;
    }
  }

  static StorageClass classOf(const Value *Pointer) {
    const auto *Ty = dyn_cast<PointerType>(Pointer->type());
    return Ty ? Ty->storageClass() : StorageClass::Function;
  }

  /// Whether \p Accessed is an image or a buffer that some shader can write.
  bool isWritableResource(Value *Accessed) {
    if (const auto *Image = dyn_cast<ImageType>(Accessed->type()))
      return Image->info().Dim != spv::Dim::SubpassData;
    return llvm::is_contained({StorageClass::Uniform,
                               StorageClass::StorageBuffer,
                               StorageClass::PhysicalStorageBuffer},
                              classOf(Accessed)) &&
           !isReadOnly(W, Accessed);
  }

  /// \p Root is the variable that \p I reaches, if that is known.
  void upgrade(Instruction &I, const Value *Root, const MaskBits &Bits,
               unsigned MaskPosition) {
    const bool IsResource = isWritableResource(I.operand(0));
    const bool IsCoherent =
        IsResource &&
        (isa<GlobalVariable>(Root)
             ? Root->findDecoration(spv::Decoration::Coherent) != nullptr
             : HasCoherent && isa<Parameter>(Root));
    uint32_t Mask = 0;
    // Barriers order only the accesses that are not private.
    if (IsCoherent || (IsResource && OrdersResources) ||
        classOf(I.operand(0)) == StorageClass::Workgroup)
      Mask |= Bits.NonPrivate;
    if (IsCoherent)
      Mask |= I.type()->isVoid() ? Bits.Available : Bits.Visible;
    if (Root->findDecoration(spv::Decoration::Volatile))
      Mask |= Bits.Volatile;
    if (!Mask)
      return;
    if (I.numOperands() == MaskPosition)
      I.addOperand(M, M.literal(0));
    I.setOperand(MaskPosition, M.literal(I.literal(MaskPosition) | Mask));
    if (IsCoherent)
      I.addOperand(M, constant(spv::Scope::QueueFamily));
  }

  Module &M;
  Workspace W;
  bool HasCoherent = false;
  bool OrdersResources = false;
};

} // namespace

void applyMemoryModel(Module &M, PassContext &Ctx) {
  const TargetOptions &Target = Ctx.Opts.Target;
  // As in DXC, volatile built-ins bring the model along before Vulkan 1.3.
  const bool HasVolatile = markVolatileBuiltIns(M, Target.Env);
  if (Target.VulkanMemoryModel ||
      (HasVolatile && Target.Env.Vulkan < Version{1, 3}) ||
      llvm::is_contained(M.capabilities(), spv::Capability::VulkanMemoryModel))
    Upgrader(M, Ctx).run();
}

} // namespace hlslspv::transforms
