/// Checks constant indices, in the code that control can reach.
#include "Checks.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Expressions.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Sema/Rules.h"

#include "clang/AST/Expr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::sema {

static uint64_t getLength(QualType T) {
  if (Shape S = getShape(T))
    return S.isMatrix() ? S.Rows : S.Columns;
  const auto *Sized = dyn_cast<ConstantArrayType>(T.getCanonicalType());
  return Sized ? Sized->getZExtSize() : UINT32_MAX;
}

/// The index, if it is constant and out of bounds.
static std::optional<int64_t> getStrayIndex(const ArraySubscriptExpr &E) {
  std::optional<int64_t> Value = evaluateInteger(*E.getRHS());
  return Value && static_cast<uint64_t>(*Value) >=
                      getLength(E.getLHS()->getType())
             ? Value
             : std::nullopt;
}

static bool selectsComponent(const ArraySubscriptExpr &E) {
  return getShape(E.getLHS()->getType()).isVector();
}

/// A named constant may be out of range in code that a test at run time skips,
/// so only a literal index is an error. DXC also lets a member of one element
/// stand for a longer array.
static void report(Context &Ctx, const ArraySubscriptExpr &E, int64_t Value) {
  const Expr &Index = *E.getRHS();
  QualType T = E.getLHS()->getType();
  bool IsOpenEnded = getLength(T) == 1 && T->isArrayType() &&
                     isa<MemberExpr>(E.getLHS()->IgnoreParenImpCasts());
  bool IsError =
      Value < 0 ||
      (!IsOpenEnded && isa<IntegerLiteral>(Index.IgnoreParenImpCasts()));
  // HLSL 2016 only warns of an array's.
  IsError &=
      !T->isArrayType() || Ctx.Opts.Language.Version >= HLSLVersion::HLSL2017;
  Ctx.report(Index.getExprLoc(),
             IsError ? diag::err_subscript_range : diag::warn_subscript_range)
      << Value << Ctx.AST.getUnqualifiedArrayType(T) << Index.getSourceRange();
}

void noteSubscript(Context &Ctx, const ArraySubscriptExpr &E) {
  std::optional<int64_t> Value = getStrayIndex(E);
  if (Value && selectsComponent(E))
    report(Ctx, E, *Value);
  else if (Value)
    noteRuleSubject(Ctx);
}

static std::optional<int64_t> evaluate(const Expr *E) {
  return E && !E->containsErrors() ? evaluateInteger(*E) : std::nullopt;
}

/// The label that a constant selector jumps to, which may be none.
static std::optional<const SwitchCase *> findTarget(const SwitchStmt &S) {
  std::optional<int64_t> Selector = evaluate(S.getCond());
  if (!Selector)
    return std::nullopt;
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Label = S.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case)
      Default = Label;
    else if (evaluate(Case->getLHS()) == Selector)
      return Label;
  }
  return Default;
}

namespace {

/// Takes any loop or switch to be left at its end.
class BoundsChecker {
public:
  explicit BoundsChecker(Context &Ctx) : Ctx(Ctx) {}

  void visit(const Stmt *S) {
    if (!S)
      return;
    if (isa<Expr>(S))
      return check(S);
    if (const auto *If = dyn_cast<IfStmt>(S))
      return visitIf(*If);
    if (const auto *Switch = dyn_cast<SwitchStmt>(S))
      return visitSwitch(*Switch);
    if (const auto *For = dyn_cast<ForStmt>(S))
      return visitLoop(*For, For->getCond(), For->getBody(), For->getInc());
    if (const auto *While = dyn_cast<WhileStmt>(S))
      return visitLoop(*While, While->getCond(), While->getBody());
    if (const auto *Do = dyn_cast<DoStmt>(S))
      return visitLoop(*Do, nullptr, Do->getBody());
    if (isa<SwitchCase>(S))
      IsLive |= !Target || *Target == S;
    for (const Stmt *Child : S->children())
      visit(Child);
    IsLive &= !isa<ReturnStmt, BreakStmt, ContinueStmt>(S);
  }

private:
  void check(const Stmt *S) {
    if (IsLive)
      forEachLive(S, [&](const Expr &E) {
        const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&E);
        if (Subscript && !selectsComponent(*Subscript))
          if (std::optional<int64_t> Value = getStrayIndex(*Subscript))
            report(Ctx, *Subscript, *Value);
      });
  }

  void visitIf(const IfStmt &S) {
    visit(S.getConditionVariableDeclStmt());
    visit(S.getCond());
    const std::optional<int64_t> Known = evaluate(S.getCond());
    const bool EntersElse = IsLive && Known.value_or(0) == 0;
    IsLive &= Known != 0;
    visit(S.getThen());
    const bool LeavesThen = std::exchange(IsLive, EntersElse);
    visit(S.getElse());
    IsLive |= LeavesThen;
  }

  void visitSwitch(const SwitchStmt &S) {
    visit(S.getConditionVariableDeclStmt());
    visit(S.getCond());
    const llvm::SaveAndRestore Outer(
        Target,
        IsLive ? findTarget(S) : std::optional<const SwitchCase *>(nullptr));
    const llvm::SaveAndRestore Entry(IsLive, false);
    visit(S.getBody());
  }

  void visitLoop(const Stmt &S, const Expr *Test, const Stmt *Body,
                 const Stmt *Step = nullptr) {
    const bool Runs = evaluate(Test) != 0;
    for (const Stmt *Child : S.children()) {
      const llvm::SaveAndRestore Entry(
          IsLive, IsLive && (Runs || (Child != Body && Child != Step)));
      visit(Child);
    }
  }

  Context &Ctx;
  bool IsLive = true;
  /// Where the innermost switch goes, if that is known.
  std::optional<const SwitchCase *> Target;
};

} // namespace

void checkBounds(Context &Ctx, const Stmt *S) { BoundsChecker(Ctx).visit(S); }

} // namespace hlslspv::sema
