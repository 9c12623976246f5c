/// Reports calls that write what is read-only.
#include "hlslspv/Analysis/ConstantWrites.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"
#include "hlslspv/Basic/Diagnostics/Expressions.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv {

/// Whether \p Place is a uniform's or a read-only resource's.
static bool isHostMemory(const Expr &Place) {
  const VarDecl *Var = getAccessedVariable(Place);
  return Var ? isUniform(*Var) : !getReadOf(Place);
}

void checkConstantObject(const CallExpr &Call, const FunctionDecl &Definition,
                         EvaluationOrder &Order, Diagnostics &Diags) {
  const Expr *Object = splitCall(Call).Object;
  if (Object && Object->isGLValue() && isReadOnly(*Object) &&
      Order.summarize(Definition).writes(nullptr))
    Diags.report(Call.getExprLoc(), diag::warn_constant_written)
        << &Definition << /*argument*/ false << isHostMemory(*Object)
        << Object->getSourceRange();
}

void checkConstantArgument(const Expr &Argument, const ParmVarDecl &Param,
                           EvaluationOrder &Order, Diagnostics &Diags) {
  const auto *Callee = dyn_cast<FunctionDecl>(Param.getDeclContext());
  if (!Callee || !Callee->hasBody(Callee) ||
      !Order.summarize(*Callee).writes(
          Callee->getParamDecl(Param.getFunctionScopeIndex())))
    return;
  if (isa<CXXMethodDecl>(Callee))
    Diags.report(Argument.getExprLoc(), diag::warn_constant_written)
        << Callee << /*argument*/ true << isHostMemory(Argument)
        << Argument.getSourceRange();
  else
    Diags.report(Argument.getExprLoc(), diag::err_write_const)
        << Argument.getType() << Argument.getSourceRange();
}

} // namespace hlslspv
