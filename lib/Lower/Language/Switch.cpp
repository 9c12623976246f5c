/// Lowers `switch` statements.
#include "Expr.h"
#include "Stmt.h"
#include "hlslspv/AST/Evaluator.h"

#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::lower {

/// The checker allows nothing but braces between a switch and its labels.
static bool hasLabel(const Stmt *S) {
  const auto *Compound = dyn_cast<CompoundStmt>(S);
  return Compound ? llvm::any_of(Compound->body(), hasLabel)
                  : isa<SwitchCase>(S);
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
  const auto *Case = dyn_cast<CaseStmt>(&Label);
  if (!Case)
    Labels.IsDefault = true;
  else if (const std::optional<int64_t> Known =
               evaluateInteger(*Case->getLHS()))
    Labels.Values.push_back(
        Ctx.M.intConstant(Switch.selector()->type(), *Known)->bits());
  else
    reportAccepted(Ctx, *Case->getLHS());
}

static void lowerCases(FunctionContext &Ctx, ir::SwitchInst &Switch,
                       const Stmt *S) {
  while (const auto *Label = dyn_cast<SwitchCase>(S)) {
    addLabel(Ctx, Switch, *Label);
    S = Label->getSubStmt();
  }
  if (hasLabel(S))
    for (const Stmt *Child : cast<CompoundStmt>(S)->body())
      lowerCases(Ctx, Switch, Child);
  // Nothing leads to the statements before the first label.
  else if (!Switch.blocks().empty())
    lowerStmt(Ctx, S);
}

void lowerSwitch(FunctionContext &Ctx, const SwitchStmt &S,
                 const Stmt &Attributed) {
  lowerStmt(Ctx, S.getInit());
  lowerStmt(Ctx, S.getConditionVariableDeclStmt());
  ir::Value *Selector = lowerRValue(Ctx, *S.getCond());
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
