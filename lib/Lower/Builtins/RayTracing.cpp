/// Lowers the intrinsics of the ray-tracing stages, and the methods of
/// RayQuery.
#include "BuiltinLowerings.h"
#include "EntryPoint/EntryPoint.h"
#include "Language/Arithmetic.h"
#include "LoadStore.h"
#include <map>

using namespace clang;

namespace hlslspv::lower {
namespace {

using ir::Op;
using spv::StorageClass;
using OperandList = SmallVector<ir::Value *, 12>;

struct RayState {
  /// What a shader hands to another, by storage class and type.
  std::map<StorageClass, llvm::DenseMap<const ir::Type *, ir::GlobalVariable *>>
      Outgoing;
};

/// RayDesc has its fields in the order of the instructions' operands.
void appendRay(BuiltinUse &C, OperandList &Operands) {
  ir::Value *Ray = C.operand(OperandRole::Ray);
  for (unsigned Field = 0; Field != Ray->type()->count(); ++Field)
    Operands.push_back(C.B.extract(Ray, Field));
}

/// SPIR-V gives a transform as four vectors of three: HLSL's float4x3.
const ir::Type *propertyType(BuiltinUse &C) {
  return C.Result->isMatrix() ? C.M.hlslMatrixType(C.M.floatType(), 4, 3)
                              : C.Result;
}

ir::Value *toResult(BuiltinUse &C, ir::Value *Property) {
  if (Property->type() == C.Result)
    return Property;
  return C.B.emit(Op::OpTranspose, C.Result, Property);
}

/// Copies \p V, the last argument, to the variable that carries its type to
/// another shader.
ir::GlobalVariable *send(BuiltinUse &C, StorageClass Class, ir::Value *V) {
  auto &Variables = C.Ctx.Mod.state<RayState>().Outgoing[Class];
  ir::GlobalVariable *&Variable = Variables[V->type()];
  if (!Variable) {
    const auto *Name = dyn_cast<DeclRefExpr>(
        C.source(C.Args.size() - 1).IgnoreParenImpCasts());
    bool IsHit = Class == StorageClass::HitAttributeKHR;
    Variable = C.M.createGlobal(
        Name && !IsHit ? Name->getDecl()->getName() : "", V->type(), Class);
    Variable->Loc = C.B.Where.Loc;
    if (!IsHit)
      C.M.decorate(Variable, spv::Decoration::Location, Variables.size() - 1);
  }
  C.B.store(Variable, V);
  return Variable;
}

/// Runs another shader, which reads and writes the last argument.
void invoke(BuiltinUse &C, Op Opcode, Op NVOpcode, StorageClass Class,
            OperandList Operands) {
  const EvalInfo &Place = C.Places.back();
  ir::GlobalVariable *Variable = send(C, Class, load(C.Ctx, Place));
  if (usesNVRayTracing(C.Ctx.Mod.Opts)) {
    Opcode = NVOpcode;
    Operands.push_back(C.M.uintConstant(
        Variable->findDecoration(spv::Decoration::Location)->literal()));
  } else {
    Operands.push_back(Variable);
  }
  C.B.emitVoid(Opcode, Operands);
  store(C.Ctx, Place, C.B.load(Variable));
}

} // namespace

ir::Value *lowerTraceRay(BuiltinUse &C) {
  OperandList Operands(ArrayRef(C.Args).drop_back(2));
  appendRay(C, Operands);
  invoke(C, Op::OpTraceRayKHR, Op::OpTraceNV, StorageClass::RayPayloadKHR,
         Operands);
  return nullptr;
}

ir::Value *lowerCallShader(BuiltinUse &C) {
  invoke(C, Op::OpExecuteCallableKHR, Op::OpExecuteCallableNV,
         StorageClass::CallableDataKHR, {C.Args[0]});
  return nullptr;
}

ir::Value *lowerReportHit(BuiltinUse &C) {
  send(C, StorageClass::HitAttributeKHR, C.Args.back());
  return C.B.emit(Op::OpReportIntersectionKHR, C.Result,
                  ArrayRef(C.Args).drop_back());
}

/// NVIDIA's instructions end the invocation too, but not the block.
ir::Value *lowerEndOfHit(BuiltinUse &C) {
  if (usesNVRayTracing(C.Ctx.Mod.Opts))
    return C.B.emitVoid(C.opcode() == Op::OpTerminateRayKHR
                            ? Op::OpTerminateRayNV
                            : Op::OpIgnoreIntersectionNV);
  terminate(C.Ctx, C.opcode());
  return nullptr;
}

ir::Value *lowerRayValue(BuiltinUse &C) {
  return toResult(
      C, loadBuiltIn(C, static_cast<spv::BuiltIn>(C.Variant), propertyType(C)));
}

ir::Value *lowerRayTCurrent(BuiltinUse &C) {
  return loadBuiltIn(C,
                     usesNVRayTracing(C.Ctx.Mod.Opts)
                         ? spv::BuiltIn::HitTNV
                         : spv::BuiltIn::RayTmaxKHR,
                     C.Result);
}

ir::Value *lowerTraceRayInline(BuiltinUse &C) {
  constexpr auto SkipsPrimitives = static_cast<uint64_t>(
      spv::RayFlagsMask::SkipTrianglesKHR | spv::RayFlagsMask::SkipAABBsKHR);
  // As with DXC, flags given at run time ask nothing more of the device.
  if ((C.Object.Count & SkipsPrimitives) != 0)
    C.M.requireCapability(spv::Capability::RayTraversalPrimitiveCullingKHR);

  OperandList Operands{
      C.Handle, C.Args[0],
      C.apply(BO_Or, C.Args[1], C.M.uintConstant(C.Object.Count)), C.Args[2]};
  appendRay(C, Operands);
  return C.B.emitVoid(Op::OpRayQueryInitializeKHR, Operands);
}

ir::Value *lowerQuery(BuiltinUse &C) {
  C.Args.insert(C.Args.begin(), C.Handle);
  return C.B.emit(C.opcode(), C.Result, C.Args);
}

ir::Value *lowerCandidateNonOpaque(BuiltinUse &C) {
  return emitUnary(C.Ctx, UO_LNot,
                   C.B.emit(Op::OpRayQueryGetIntersectionCandidateAABBOpaqueKHR,
                            C.Result, C.Handle));
}

static ir::Value *lowerHitProperty(BuiltinUse &C,
                                   spv::RayQueryIntersection Hit) {
  ir::Value *Which = C.M.uintConstant(llvm::to_underlying(Hit));
  return toResult(C, C.B.emit(C.opcode(), propertyType(C), {C.Handle, Which}));
}

ir::Value *lowerCandidateProperty(BuiltinUse &C) {
  return lowerHitProperty(
      C, spv::RayQueryIntersection::RayQueryCandidateIntersectionKHR);
}

ir::Value *lowerCommittedProperty(BuiltinUse &C) {
  return lowerHitProperty(
      C, spv::RayQueryIntersection::RayQueryCommittedIntersectionKHR);
}

} // namespace hlslspv::lower
