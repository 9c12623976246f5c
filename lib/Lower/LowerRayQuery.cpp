/// Lowers the methods of RayQuery.
#include "Arithmetic.h"
#include "BuiltinLowerings.h"

using namespace clang;

namespace hlslspv::lower {

ir::Value *lowerTraceRayInline(BuiltinUse &C) {
  constexpr auto SkipsPrimitives = static_cast<uint64_t>(
      spv::RayFlagsMask::SkipTrianglesKHR | spv::RayFlagsMask::SkipAABBsKHR);
  // As with DXC, flags given at run time ask nothing more of the device.
  if ((C.Object.Count & SkipsPrimitives) != 0)
    C.M.requireCapability(spv::Capability::RayTraversalPrimitiveCullingKHR);

  SmallVector<ir::Value *, 8> Operands{
      C.Handle, C.Args[0],
      C.apply(BO_Or, C.Args[1], C.M.uintConstant(C.Object.Count)), C.Args[2]};
  // RayDesc has its fields in the order of the instruction's operands.
  ir::Value *Ray = C.Args[3];
  for (unsigned Field = 0; Field != Ray->type()->count(); ++Field)
    Operands.push_back(C.B.extract(Ray, Field));
  return C.B.emitVoid(ir::Op::OpRayQueryInitializeKHR, Operands);
}

ir::Value *lowerQuery(BuiltinUse &C) {
  C.Args.insert(C.Args.begin(), C.Handle);
  return C.B.emit(C.opcode(), C.Result, C.Args);
}

ir::Value *lowerCandidateNonOpaque(BuiltinUse &C) {
  return emitUnary(
      C.Ctx, UO_LNot,
      C.B.emit(ir::Op::OpRayQueryGetIntersectionCandidateAABBOpaqueKHR,
               C.Result, C.Handle));
}

ir::Value *lowerHitProperty(BuiltinUse &C) {
  ir::Value *IsCommitted =
      C.M.uintConstant(C.name().starts_with("Committed") ? 1 : 0);
  // SPIR-V gives a transform as four vectors of three: HLSL's float4x3.
  const ir::Type *Ty = C.Result->isMatrix()
                           ? C.M.hlslMatrixType(C.M.floatType(), 4, 3)
                           : C.Result;
  ir::Value *Property = C.B.emit(C.opcode(), Ty, {C.Handle, IsCommitted});
  if (Ty == C.Result)
    return Property;
  return C.B.emit(ir::Op::OpTranspose, C.Result, Property);
}

} // namespace hlslspv::lower
