/// Finds scalars that may change their value where they are assigned, passed
/// or returned.
#include "Checks.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Suspicious.h"

#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::analysis {

static void checkConverted(const Expr *Converted, Diagnostics &Diags) {
  if (!isa_and_present<ImplicitCastExpr>(Converted))
    return;
  const Expr &Source = *Converted->IgnoreParenImpCasts();
  const QualType FromType = Source.getType().getUnqualifiedType();
  const Shape From = getShape(FromType);
  const Shape To = getShape(Converted->getType());
  if (!From.isScalar() || !To.isScalar() || !isInteger(To.Element) ||
      isLiteral(From.Element) || FromType->isEnumeralType())
    return;
  // An operator or a bit-field may keep an integer in the range of both types.
  const bool ChangesSign =
      isInteger(From.Element) && getAccessedVariable(Source) &&
      !Source.getSourceBitField() &&
      getBitWidth(From.Element) == getBitWidth(To.Element) &&
      isSignedInteger(From.Element) != isSignedInteger(To.Element);
  if ((ChangesSign || isFloat(From.Element)) && !evaluateScalar(Source))
    Diags.report(Source.getExprLoc(), ChangesSign ? diag::warn_sign_conversion
                                                  : diag::warn_float_conversion)
        << FromType << Converted->getType() << Source.getSourceRange();
}

bool wantsConversionChecks(const FunctionDecl &Function, Diagnostics &Diags) {
  return !Diags.isIgnored(Function.getLocation(),
                          diag::warn_float_conversion) ||
         !Diags.isIgnored(Function.getLocation(), diag::warn_sign_conversion);
}

void checkConversions(const Stmt &S, Diagnostics &Diags) {
  if (const auto *Op = dyn_cast<BinaryOperator>(&S)) {
    if (Op->getOpcode() == BO_Assign)
      checkConverted(Op->getRHS(), Diags);
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
    checkConverted(Return->getRetValue(), Diags);
  } else if (const auto *Declaration = dyn_cast<DeclStmt>(&S)) {
    for (const Decl *D : Declaration->decls())
      if (const auto *Var = dyn_cast<VarDecl>(D))
        checkConverted(Var->getInit(), Diags);
  } else if (const auto *Call = dyn_cast<CallExpr>(&S);
             Call && !builtinRow(*Call->getDirectCallee())) {
    for (const Expr *Argument : Call->arguments())
      checkConverted(Argument, Diags);
  }
}

} // namespace hlslspv::analysis
