/// Lowers barriers and atomic operations.
#include "BuiltinLowerings.h"
#include "Language/Expr.h"
#include "Language/Type.h"
#include "LoadStore.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Evaluator.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

using Semantics = spv::MemorySemanticsMask;

template <typename Enum> ir::Value *constant(BuiltinUse &C, Enum Enumerant) {
  return C.M.uintConstant(static_cast<uint32_t>(Enumerant));
}

Semantics orderedMemory(unsigned Memory) {
  Semantics Mask = Semantics::MaskNone;
  if ((Memory & UavMemory) != 0)
    Mask = Mask | Semantics::UniformMemory | Semantics::ImageMemory;
  if ((Memory & GroupSharedMemory) != 0)
    Mask = Mask | Semantics::WorkgroupMemory;
  if ((Memory & NodeOutputMemory) != 0)
    Mask = Mask | Semantics::OutputMemory;
  if (Mask == Semantics::MaskNone)
    return Mask;
  return Mask | Semantics::AcquireRelease;
}

unsigned memoryOf(const ObjectRow &Object) {
  if (Object.isNodeInput())
    return NodeInputMemory;
  return Object.isNodeObject() ? NodeOutputMemory : UavMemory;
}

void emitBarrier(BuiltinUse &C, unsigned Memory, unsigned Flags) {
  bool HasScope = (Flags & (GroupSync | GroupScope | DeviceScope)) != 0;
  if (C.Ctx.Mod.Stage != ShaderStage::Node)
    Memory &= ~NodeOutputMemory;
  Semantics Mask = orderedMemory(HasScope ? Memory : 0);
  if ((Mask & Semantics::OutputMemory) != Semantics::MaskNone)
    C.M.requireCapability(spv::Capability::VulkanMemoryModel);
  ir::Value *Scope =
      constant(C, (Flags & DeviceScope) != 0 ? spv::Scope::Device
                                             : spv::Scope::Workgroup);
  if ((Flags & GroupSync) != 0)
    C.B.emitVoid(ir::Op::OpControlBarrier, {constant(C, spv::Scope::Workgroup),
                                            Scope, constant(C, Mask)});
  else if (Mask != Semantics::MaskNone)
    C.B.emitVoid(ir::Op::OpMemoryBarrier, {Scope, constant(C, Mask)});
}

/// D3D's atomics order nothing. \p Compare may be null.
ir::Value *emitAtomic(BuiltinUse &C, ir::Op Opcode, ir::Value *Pointer,
                      ir::Value *Operand, ir::Value *Compare = nullptr) {
  const auto *Ty = cast<ir::PointerType>(Pointer->type());
  bool IsShared = Ty->storageClass() == spv::StorageClass::Workgroup;
  ir::Value *Scope =
      constant(C, IsShared ? spv::Scope::Workgroup : spv::Scope::Device);
  ir::Value *Relaxed = constant(C, Semantics::MaskNone);
  Operand = C.B.bitcast(Ty->pointee(), Operand);
  if (!Compare)
    return C.B.emit(Opcode, Ty->pointee(), {Pointer, Scope, Relaxed, Operand});
  return C.B.emit(Opcode, Ty->pointee(),
                  {Pointer, Scope, Relaxed, Relaxed, Operand,
                   C.B.bitcast(Ty->pointee(), Compare)});
}

ir::Value *lowerAtomicAt(BuiltinUse &C, ir::Value *Pointer) {
  ir::Value *Old =
      emitAtomic(C, C.opcode(), Pointer, C.operand(OperandRole::Value),
                 C.operand(OperandRole::Compare));
  if (std::optional<unsigned> Original = C.find(OperandRole::Original)) {
    QualType Declared = C.Callee.getParamDecl(*Original)->getType();
    C.write(*Original, C.B.bitcast(lowerType(C.Ctx.Mod, Declared), Old));
  }
  return nullptr;
}

/// What has no address gets a copy, which a pass reports as it does all of an
/// invocation's own memory.
ir::Value *scalarAddress(BuiltinUse &C, const EvalInfo &Place) {
  if (Place.isTexel() && Place.texelType()->isScalar())
    return texelPointer(C.Ctx, Place);
  if (Place.kind() != EvalInfo::Kind::Pointer || Place.bitField())
    return materialize(C.Ctx, Place);
  if (Place.components().empty())
    return Place.value();
  SmallVector<ir::Value *, 2> Path;
  for (uint32_t Index :
       componentPath(Place.value()->type()->element(), Place.components()[0]))
    Path.push_back(C.M.uintConstant(Index));
  return C.B.accessChain(Place.value(), Path);
}

} // namespace

ir::Value *lowerFixedBarrier(BuiltinUse &C) {
  emitBarrier(C, C.Variant >> BarrierMemoryShift, C.Variant);
  return nullptr;
}

ir::Value *lowerBarrier(BuiltinUse &C) {
  ObjectInfo Object = objectInfo(C.source(0).getType());
  std::optional<int64_t> Memory =
      Object ? memoryOf(*Object.Row) : evaluateInteger(C.source(0));
  std::optional<int64_t> Flags = evaluateInteger(C.source(1));
  if (Memory && Flags)
    emitBarrier(C, *Memory, *Flags);
  else
    reportAccepted(C.Ctx, C.Call);
  return nullptr;
}

ir::Value *lowerAtomic(BuiltinUse &C) {
  return lowerAtomicAt(C, scalarAddress(C, C.Places[0]));
}

ir::Value *lowerByteAtomic(BuiltinUse &C) {
  ir::Value *Word = C.applyConstant(BO_Shr, C.operand(OperandRole::Address), 2);
  return lowerAtomicAt(C, elementPointer(C, Word));
}

ir::Value *stepCounter(BuiltinUse &C, ir::Op Opcode) {
  ir::Value *One = C.M.intConstant(1);
  ir::Value *Old = emitAtomic(C, Opcode, C.B.bufferCounter(C.Handle), One);
  return Opcode == ir::Op::OpAtomicISub ? C.apply(BO_Sub, Old, One) : Old;
}

} // namespace hlslspv::lower
