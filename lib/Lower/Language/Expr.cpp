/// Sends each kind of expression to the code that lowers it.
#include "Expr.h"

#include "Access.h"
#include "Conversion.h"
#include "Function.h"
#include "InitListHandler.h"
#include "LoadStore.h"
#include "Operator.h"
#include "RayQuery.h"
#include "Type.h"
#include "Variable.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::lower {

EvalInfo undefinedResult(FunctionContext &Ctx, const Expr &E) {
  const ir::Type *Ty = lowerType(Ctx.Mod, E.getType());
  return Ty->isVoid() ? EvalInfo() : EvalInfo::rvalue(Ctx.M.undef(Ty));
}

EvalInfo reportAccepted(FunctionContext &Ctx, const Expr &E) {
  Ctx.report(E.getExprLoc(), diag::err_unsupported_construct)
      << "this expression" << E.getSourceRange();
  return undefinedResult(Ctx, E);
}

static EvalInfo dispatch(FunctionContext &Ctx, const Expr &E) {
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return lowerCast(Ctx, *Cast);
  if (const auto *Reference = dyn_cast<DeclRefExpr>(&E))
    return lowerDeclRef(Ctx, *Reference->getDecl(), E);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E)) {
    // The checker allows only an assignment for which the old query serves.
    if (Binary->getOpcode() == BO_Assign && isRayQuery(E.getType()))
      return lowerExpr(Ctx, *Binary->getLHS());
    return lowerBinary(Ctx, *Binary);
  }
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return lowerCall(Ctx, *Call);

  switch (E.getStmtClass()) {
  case Stmt::ParenExprClass:
    return lowerExpr(Ctx, *cast<ParenExpr>(E).getSubExpr());
  case Stmt::CXXDefaultArgExprClass:
    return lowerExpr(Ctx, *cast<CXXDefaultArgExpr>(E).getExpr());
  case Stmt::SubstNonTypeTemplateParmExprClass:
    return lowerExpr(Ctx,
                     *cast<SubstNonTypeTemplateParmExpr>(E).getReplacement());
  case Stmt::MemberExprClass:
    return lowerMember(Ctx, cast<MemberExpr>(E));
  case Stmt::ArraySubscriptExprClass:
    return lowerSubscript(Ctx, cast<ArraySubscriptExpr>(E));
  case Stmt::ExtVectorElementExprClass:
    return lowerSwizzle(Ctx, cast<ExtVectorElementExpr>(E));
  case Stmt::UnaryOperatorClass:
    return lowerUnary(Ctx, cast<UnaryOperator>(E));
  case Stmt::ConditionalOperatorClass:
    return lowerConditional(Ctx, cast<ConditionalOperator>(E));
  case Stmt::InitListExprClass:
    return lowerInitList(Ctx, cast<InitListExpr>(E));
  case Stmt::CXXThisExprClass:
    assert(Ctx.This.isLValue() && "'this' outside a method");
    return Ctx.This;
  case Stmt::StringLiteralClass:
    Ctx.report(E.getExprLoc(), diag::err_string_as_value) << E.getSourceRange();
    return undefinedResult(Ctx, E);
  default:
    // Literals and `sizeof`.
    if (ir::Constant *Known = tryLowerConstant(Ctx.Mod, E))
      return EvalInfo::rvalue(Known);
    return reportAccepted(Ctx, E);
  }
}

/// Whether \p E converts, or computes with, an operand of a literal type.
static bool takesLiteral(const Expr &E) {
  if (!isa<CastExpr, UnaryOperator, BinaryOperator>(E))
    return false;
  const Shape S = getShape(cast<Expr>(*E.child_begin())->getType());
  return S && isLiteral(S.Element);
}

EvalInfo lowerExpr(FunctionContext &Ctx, const Expr &E) {
  assert(!E.containsErrors() && "a tree with errors is not lowered");
  const llvm::SaveAndRestore Outer(Ctx.B.Where.Loc);
  if (const SourceLocation Loc = E.getExprLoc(); Loc.isValid())
    Ctx.B.setLocation(toLocation(Loc));
  // Literals have more range and precision than any type they are lowered to.
  ir::Constant *Known =
      takesLiteral(E) ? tryLowerConstant(Ctx.Mod, E) : nullptr;
  return (Known ? EvalInfo::rvalue(Known) : dispatch(Ctx, E))
      .withRelaxedPrecision(hasRelaxedPrecision(E.getType()));
}

EvalInfo lowerOperand(FunctionContext &Ctx, const Expr &E) {
  return toRValue(Ctx, lowerExpr(Ctx, E));
}

ir::Value *lowerRValue(FunctionContext &Ctx, const Expr &E) {
  return load(Ctx, lowerExpr(Ctx, E));
}

} // namespace hlslspv::lower
