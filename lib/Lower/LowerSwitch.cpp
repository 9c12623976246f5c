/// Lowers `switch` statements.
#include "LowerConversion.h"
#include "LowerExpr.h"
#include "LowerStmt.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::lower {

/// The first label in \p S that belongs to the switch around it.
static const SwitchCase *findLabel(const Stmt *S) {
  if (!S || isa<SwitchStmt, Expr>(S))
    return nullptr;
  if (const auto *Label = dyn_cast<SwitchCase>(S))
    return Label;
  for (const Stmt *Child : S->children())
    if (const SwitchCase *Label = findLabel(Child))
      return Label;
  return nullptr;
}

/// Adds \p Label to the current case, or starts a case that the last falls
/// into.
static void addLabel(FunctionContext &Ctx, ir::SwitchInst &Switch,
                     const SwitchCase &Label) {
  if (Switch.blocks().empty() || !Switch.blocks().back()->empty()) {
    if (!Switch.blocks().empty() && !Ctx.B.isTerminated())
      Ctx.B.fallthrough();
    Ctx.B.setInsertPoint(Switch.addCase(Ctx.M, {}));
  }
  ir::CaseLabels &Labels = Switch.labels(Switch.blocks().size() - 1);
  if (const auto *Case = dyn_cast<CaseStmt>(&Label))
    Labels.Values.push_back(
        Ctx.M
            .intConstant(Switch.selector()->type(),
                         evaluateInteger(*Case->getLHS()).value_or(0))
            ->bits());
  else
    Labels.IsDefault = true;
}

static void lowerCases(FunctionContext &Ctx, ir::SwitchInst &Switch,
                       const Stmt *S) {
  while (const auto *Label = dyn_cast<SwitchCase>(S)) {
    addLabel(Ctx, Switch, *Label);
    S = Label->getSubStmt();
  }
  const SwitchCase *Nested = findLabel(S);
  if (!Nested) {
    // Nothing leads to the statements before the first label.
    if (!Switch.blocks().empty())
      lowerStmt(Ctx, S);
  } else if (const auto *Compound = dyn_cast<CompoundStmt>(S)) {
    for (const Stmt *Child : Compound->body())
      lowerCases(Ctx, Switch, Child);
  } else {
    Ctx.report(Nested->getKeywordLoc(), diag::err_case_label_nested);
  }
}

void lowerSwitch(FunctionContext &Ctx, const SwitchStmt &S,
                 const Stmt &Attributed) {
  lowerStmt(Ctx, S.getInit());
  lowerStmt(Ctx, S.getConditionVariableDeclStmt());
  ir::Value *Selector = lowerRValue(Ctx, *S.getCond());
  if (!Selector->type()->isInt())
    Selector = convertElements(Ctx, Selector, Ctx.M.intType());
  ir::SwitchInst *Switch = Ctx.B.createSwitch(Selector);
  Switch->Hint = selectionHint(Attributed);

  const llvm::SaveAndRestore Resume(Ctx.B);
  const llvm::SaveAndRestore<ir::ControlInst *> Outer(Ctx.BreakTarget, Switch);
  lowerCases(Ctx, *Switch, S.getBody());
  if (!Switch->blocks().empty() && !Ctx.B.isTerminated())
    Ctx.B.exitSwitch();
  if (!Switch->defaultCase()) {
    Ctx.B.setInsertPoint(Switch->addCase(Ctx.M, {}, /*IsDefault=*/true));
    Ctx.B.exitSwitch();
  }
}

} // namespace hlslspv::lower
