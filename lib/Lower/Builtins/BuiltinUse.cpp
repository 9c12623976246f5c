/// The helpers that lowerings of intrinsics and methods share.
#include "BuiltinUse.h"
#include "Language/Arithmetic.h"
#include "Language/Conversion.h"
#include "LoadStore.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Evaluator.h"

using namespace clang;

namespace hlslspv::lower {

const Expr &BuiltinUse::source(unsigned Index) const {
  return *splitCall(Call).Arguments[Index];
}

std::optional<unsigned> BuiltinUse::find(OperandRole Use) const {
  std::optional<unsigned> Index = Row.Signature.find(Use, Object.Row);
  return Index && *Index < Args.size() ? Index : std::nullopt;
}

ir::Value *BuiltinUse::operand(OperandRole Use) const {
  std::optional<unsigned> Index = find(Use);
  return Index ? Args[*Index] : nullptr;
}

std::optional<uint64_t> BuiltinUse::constant(unsigned Index) const {
  return evaluateInteger(source(Index));
}

void BuiltinUse::write(unsigned Index, ir::Value *V) {
  store(Ctx, Places[Index],
        convert(Ctx, V, Callee.getParamDecl(Index)->getType(),
                source(Index).getType()));
}

ir::Value *BuiltinUse::apply(BinaryOperatorKind Op, ir::Value *Left,
                             ir::Value *Right) {
  return emitBinary(Ctx, Op, Left, Right);
}

ir::Value *BuiltinUse::applyConstant(BinaryOperatorKind Op, ir::Value *Left,
                                     int64_t Right) {
  return apply(Op, Left, M.intConstant(Left->type(), Right));
}

ir::Value *BuiltinUse::component(ir::Value *V, unsigned Index) {
  return V->type()->isScalar() ? V : B.extract(V, Index);
}

ir::Value *BuiltinUse::build(const ir::Type *Ty,
                             llvm::function_ref<ir::Value *(unsigned)> Part) {
  SmallVector<ir::Value *, 4> Parts;
  for (unsigned Index = 0; Index != Ty->count(); ++Index)
    Parts.push_back(Part(Index));
  return B.construct(Ty, Parts);
}

DiagnosticBuilder BuiltinUse::report(const Diag &D) {
  return Ctx.report(Call.getExprLoc(), D);
}

ir::Value *BuiltinUse::undefined() {
  return Result->isVoid() ? nullptr : M.undef(Result);
}

void markOrderedAccess(BuiltinUse &C) {
  if (C.Object && C.Object->isRasterizerOrdered())
    C.B.emitVoid(ir::Op::OpBeginInvocationInterlockEXT);
}

} // namespace hlslspv::lower
