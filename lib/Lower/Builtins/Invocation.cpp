/// Lowers the intrinsics about the invocation itself, and debugging aids.
#include "BuiltinLowerings.h"
#include "Language/Conversion.h"
#include "Language/Expr.h"
#include "Language/Stmt.h"
#include "hlslspv/AST/Access.h"
#include <spirv/unified1/NonSemanticDebugBreak.h>
#include <spirv/unified1/NonSemanticDebugPrintf.h>

using namespace clang;

namespace hlslspv::lower {

ir::Value *lowerClip(BuiltinUse &C) {
  ir::Value *IsNegative = C.applyConstant(BO_LT, C.Args[0], 0);
  C.B.ifThen(reduceBools(C, ir::Op::OpAny, IsNegative),
             [&] { emitDiscard(C.Ctx); });
  return nullptr;
}

ir::Value *lowerDebugBreak(BuiltinUse &C) {
  return C.B.extInst("NonSemantic.DebugBreak", NonSemanticDebugBreakDebugBreak,
                     C.Result, {});
}

/// Vulkan has derivatives of 32-bit floats only.
ir::Value *lowerDerivative(BuiltinUse &C) {
  ir::Value *Wide = convertElements(C.Ctx, C.Args[0], C.M.floatType());
  return convertElements(C.Ctx, C.B.unary(C.opcode(), Wide),
                         C.Result->scalar());
}

ir::Value *lowerIsHelperLane(BuiltinUse &C) {
  ShaderStage Stage = C.Ctx.Mod.Stage;
  if (Stage != ShaderStage::Pixel && Stage != ShaderStage::Library)
    return C.M.boolConstant(false);
  if (C.Ctx.Mod.Opts.Target.Env.Vulkan >= Version{1, 3})
    return loadBuiltIn(C, spv::BuiltIn::HelperInvocation, C.Result);
  return C.B.emit(ir::Op::OpIsHelperInvocationEXT, C.Result);
}

ir::Value *lowerNonUniform(BuiltinUse &C) {
  ir::Value *Copy = C.B.unary(ir::Op::OpCopyObject, C.Args[0]);
  Copy->Flags.NonUniform = true;
  return Copy;
}

ir::Value *lowerReadClock(BuiltinUse &C) {
  return C.B.emit(ir::Op::OpReadClockKHR, C.Result, C.Args);
}

EvalInfo lowerPrintf(FunctionContext &Ctx, const CallExpr &Call) {
  const StringLiteral *Format = findString(*Call.getArg(0));
  if (!Format)
    return reportAccepted(Ctx, Call);
  SmallVector<ir::Value *, 8> Operands{Ctx.M.string(Format->getString())};
  for (const Expr *Argument : llvm::drop_begin(Call.arguments()))
    Operands.push_back(lowerRValue(Ctx, *Argument));
  Ctx.B.extInst("NonSemantic.DebugPrintf", NonSemanticDebugPrintfDebugPrintf,
                Ctx.M.voidType(), Operands);
  return {};
}

} // namespace hlslspv::lower
