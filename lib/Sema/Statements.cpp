/// Labels, jumps, and whether a function always returns.

#include "hlslspv/Sema/Statements.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/Basic/Diagnostics/Statements.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Conversions.h"
#include "hlslspv/Sema/Expressions.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::sema {

/// Records a label at Loc in Slot, unless one is there already.
static bool claimLabel(Context &Ctx, SourceLocation &Slot, SourceLocation Loc,
                       std::optional<int64_t> Value) {
  if (Slot.isInvalid()) {
    Slot = Loc;
    return true;
  }
  Ctx.report(Loc, diag::err_stmt_duplicate_case) << !Value << Value.value_or(0);
  Ctx.report(Slot, diag::note_stmt_previous_case);
  return false;
}

SwitchCase *buildLabel(Context &Ctx, const JumpTargets &Targets,
                       SourceLocation Loc, Expr *Value,
                       SourceLocation ColonLoc) {
  SwitchLabels *Labels = Targets.Labels;
  if (!Labels) {
    Ctx.report(Loc, diag::err_stmt_stray_label) << (Value == nullptr);
    return nullptr;
  }
  SwitchCase *Label = nullptr;
  if (Value) {
    const Expr *Selector = Labels->Switch->getCond();
    if (Selector->containsErrors() ||
        !checkIntegerConstant(Ctx, Value, "a case label"))
      return nullptr;
    // A cast, because a label may be a scoped enumerator.
    Value = Value->getType()->isEnumeralType()
                ? buildCast(Ctx, Value->getSourceRange(), Selector->getType(),
                            Value)
                : convertImplicitly(Ctx, Value, Selector->getType());
    std::optional<int64_t> Number = evaluateInteger(*Value);
    if (!Number || !claimLabel(Ctx, Labels->Cases[*Number], Loc, Number))
      return nullptr;
    Label = CaseStmt::Create(Ctx.AST, Value, nullptr, Loc, {}, ColonLoc);
  } else {
    if (!claimLabel(Ctx, Labels->Default, Loc, std::nullopt))
      return nullptr;
    Label = new (Ctx.AST) DefaultStmt(Loc, ColonLoc, nullptr);
  }
  Labels->Switch->addSwitchCase(Label);
  return Label;
}

Stmt *buildBreak(Context &Ctx, const JumpTargets &Targets, SourceLocation Loc) {
  if (!Targets.CanBreak)
    Ctx.report(Loc, diag::err_stmt_stray_break);
  return new (Ctx.AST) BreakStmt(Loc);
}

Stmt *buildContinue(Context &Ctx, const JumpTargets &Targets,
                    SourceLocation Loc) {
  if (!Targets.CanContinue)
    Ctx.report(Loc, diag::err_stmt_stray_continue);
  return new (Ctx.AST) ContinueStmt(Loc);
}

Stmt *buildDiscard(Context &Ctx, SourceLocation Loc) {
  const Attr *Mark = Attribute::create(Ctx.AST, AttrKind::Discard, Loc);
  return AttributedStmt::Create(Ctx.AST, Loc, Mark,
                                new (Ctx.AST) NullStmt(Loc));
}

Stmt *buildReturn(Context &Ctx, SourceLocation Loc, Expr *Value) {
  const FunctionDecl *Function = Ctx.CurFunction;
  QualType Type = Function->getReturnType();
  if (Function->isInvalidDecl() || (Value && Value->containsErrors()))
    return ReturnStmt::Create(Ctx.AST, Loc, Value, nullptr);
  if (!Type->isVoidType()) {
    if (Value)
      Value = convertImplicitly(Ctx, Value, Type);
    else
      Ctx.report(Loc, diag::err_stmt_return_value_missing)
          << Function->getDeclName();
  } else if (Value && !Value->getType()->isVoidType()) {
    Ctx.report(Loc, diag::err_stmt_return_value_in_void)
        << Function->getDeclName() << Value->getSourceRange();
  }
  return ReturnStmt::Create(Ctx.AST, Loc, Value, nullptr);
}

namespace {

/// Follows control through a body, taking constant conditions into account.
class Reachability {
public:
  /// Whether control can leave S at its end, given whether it can enter at its
  /// start.
  bool flowsThrough(const Stmt *S, bool Enters);

private:
  bool flowsThroughLoop(const Expr *Condition, const Stmt *Body,
                        bool TestsFirst);
  bool flowsThroughSwitch(const SwitchStmt *Switch);

  bool Breaks = false;
  bool Continues = false;
};

} // namespace

static std::optional<bool> getConstantTruth(const Expr *Condition) {
  if (!Condition)
    return true;
  if (std::optional<ConstantScalar> Value = evaluateScalar(*Condition))
    return Value->isTrue();
  return std::nullopt;
}

bool Reachability::flowsThroughLoop(const Expr *Condition, const Stmt *Body,
                                    bool TestsFirst) {
  Reachability Inner;
  bool Repeats = Inner.flowsThrough(Body, true) || Inner.Continues;
  return Inner.Breaks ||
         ((TestsFirst || Repeats) && getConstantTruth(Condition) != true);
}

bool Reachability::flowsThroughSwitch(const SwitchStmt *Switch) {
  // A switch over an enum or a constant is taken to have a label that matches.
  const Expr *Selector = Switch->getCond();
  bool AlwaysMatches =
      Selector->IgnoreImpCasts()->getType()->isEnumeralType() ||
      evaluateInteger(*Selector);
  for (const SwitchCase *Label = Switch->getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase())
    AlwaysMatches |= isa<DefaultStmt>(Label);
  Reachability Inner;
  bool Flows = Inner.flowsThrough(Switch->getBody(), false);
  Continues |= Inner.Continues;
  return Flows || Inner.Breaks || !AlwaysMatches;
}

bool Reachability::flowsThrough(const Stmt *S, bool Enters) {
  for (; isa<SwitchCase>(S); Enters = true)
    S = cast<SwitchCase>(S)->getSubStmt();
  if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    for (const Stmt *Child : Block->body())
      Enters = flowsThrough(Child, Enters);
    return Enters;
  }
  if (!Enters || isDiscard(S))
    return false;
  if (const auto *Attributed = dyn_cast<AttributedStmt>(S))
    return flowsThrough(Attributed->getSubStmt(), true);
  if (const auto *If = dyn_cast<IfStmt>(S)) {
    std::optional<bool> Truth = getConstantTruth(If->getCond());
    bool Then = flowsThrough(If->getThen(), Truth != false);
    bool Else =
        Truth != true && (!If->getElse() || flowsThrough(If->getElse(), true));
    return Then || Else;
  }
  if (const auto *For = dyn_cast<ForStmt>(S))
    return flowsThroughLoop(For->getCond(), For->getBody(), true);
  if (const auto *While = dyn_cast<WhileStmt>(S))
    return flowsThroughLoop(While->getCond(), While->getBody(), true);
  if (const auto *Do = dyn_cast<DoStmt>(S))
    return flowsThroughLoop(Do->getCond(), Do->getBody(), false);
  if (const auto *Switch = dyn_cast<SwitchStmt>(S))
    return flowsThroughSwitch(Switch);
  Breaks |= isa<BreakStmt>(S);
  Continues |= isa<ContinueStmt>(S);
  return !isa<ReturnStmt, BreakStmt, ContinueStmt>(S);
}

void checkAllPathsReturn(Context &Ctx, const FunctionDecl *Function) {
  const auto *Body = cast<CompoundStmt>(Function->getBody());
  if (Function->getReturnType()->isVoidType() ||
      isa_and_nonnull<ReturnStmt>(Body->body_back()))
    return;
  if (Reachability().flowsThrough(Body, true))
    Ctx.report(Body->getRBracLoc(), diag::err_stmt_falls_off_end)
        << Function->getDeclName();
}

} // namespace hlslspv::sema
