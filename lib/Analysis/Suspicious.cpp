/// Finds slips that show in the form of one statement or operator. A -WX build
/// fails on these, so in doubt about what DXC does they stay silent.
#include "hlslspv/Basic/Diagnostics/Suspicious.h"
#include "Checks.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Evaluator.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallSet.h"

using namespace clang;

namespace hlslspv::analysis {

/// The operator that \p E is, unless it is written in parentheses.
static const BinaryOperator *getBareOperator(const Expr *E) {
  return dyn_cast<BinaryOperator>(E->IgnoreImpCasts());
}

/// Whether \p Call is of an intrinsic that is easily taken to work in place.
static bool isPureIntrinsic(const CallExpr &Call) {
  static constexpr llvm::StringLiteral Names[] = {
      "abs", "ceil", "clamp",     "floor", "frac",  "lerp",     "max",
      "min", "mul",  "normalize", "pow",   "round", "saturate", "transpose"};
  const BuiltinRow *Row = builtinRow(*Call.getDirectCallee());
  return Row && llvm::is_contained(Names, Row->Name);
}

/// Whether the last thing that \p Full does is only to compute a value.
static bool onlyComputes(const Expr &Full) {
  const Expr *E = Full.IgnoreParenImpCasts();
  if (E->getType()->isVoidType() || E->getType().isVolatileQualified() ||
      E->getExprLoc().isMacroID())
    return false;
  if (const auto *Binary = dyn_cast<BinaryOperator>(E)) {
    if (Binary->isCommaOp())
      return !evaluateInteger(*Binary->getRHS()) &&
             onlyComputes(*Binary->getRHS());
    if (Binary->isLogicalOp())
      return onlyComputes(*Binary->getLHS()) && onlyComputes(*Binary->getRHS());
    return !Binary->isAssignmentOp();
  }
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return !Unary->isIncrementDecrementOp();
  if (const auto *Choice = dyn_cast<ConditionalOperator>(E))
    return onlyComputes(*Choice->getTrueExpr()) &&
           onlyComputes(*Choice->getFalseExpr());
  if (const auto *Call = dyn_cast<CallExpr>(E))
    return isPureIntrinsic(*Call);
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
    return Element->getLHS()->IgnoreParenImpCasts()->getType()->isArrayType();
  return isa<DeclRefExpr, MemberExpr, ExtVectorElementExpr, ExplicitCastExpr,
             IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(E);
}

bool isInstantiated(const FunctionDecl &Function) {
  for (const DeclContext *Scope = &Function; Scope; Scope = Scope->getParent())
    if (const auto *Owner = dyn_cast<FunctionDecl>(Scope);
        isa<ClassTemplateSpecializationDecl>(Scope) ||
        (Owner && Owner->getTemplatedKind() != FunctionDecl::TK_NonTemplate))
      return true;
  return false;
}

namespace {

class SlipFinder {
public:
  SlipFinder(const FunctionDecl &Function, Diagnostics &Diags)
      : Function(Function), Diags(Diags) {}

  void check(const Stmt &S);

private:
  const SourceManager &sources() const {
    return Function.getASTContext().getSourceManager();
  }

  StringRef spellComparison(const Expr &E) const;
  void checkComparisonOperand(const BinaryOperator &Outer, const Expr &Operand,
                              const Expr &Other);
  void checkCondition(const Expr *Condition);
  void checkDiscarded(const Stmt *S);
  void checkEmptyBody(const Stmt &Body, SourceLocation Close,
                      const Expr *Condition, StringRef Keyword);
  void checkEmptyLoop(const Stmt &Loop, const Stmt &Next);
  void checkIf(const IfStmt &If);
  void checkSwitch(const SwitchStmt &Switch);
  void checkPrecedence(const BinaryOperator &Outer);
  void checkPrecedence(const ConditionalOperator &Choice);
  void reportPrecedence(const Diag &Warning, const BinaryOperator &Inner,
                        StringRef Outer);

  const FunctionDecl &Function;
  Diagnostics &Diags;
};

} // namespace

/// The operator of \p E, if that is a comparison without parentheses. One of
/// two literals has become a `bool` literal in the operator's place.
StringRef SlipFinder::spellComparison(const Expr &E) const {
  if (const BinaryOperator *Op = getBareOperator(&E))
    return Op->isComparisonOp() ? Op->getOpcodeStr() : "";
  const auto *Folded = dyn_cast<CXXBoolLiteralExpr>(E.IgnoreImpCasts());
  if (!Folded || Folded->getLocation().isInvalid())
    return "";
  const char *Text = sources().getCharacterData(Folded->getLocation());
  if (!StringRef("=!<>").contains(Text[0]))
    return "";
  return {Text, Text[1] == '=' ? 2U : 1U};
}

void SlipFinder::checkComparisonOperand(const BinaryOperator &Outer,
                                        const Expr &Operand,
                                        const Expr &Other) {
  const StringRef Comparison = spellComparison(Operand);
  if (Comparison.empty())
    return;
  // `a < b & c < d` is a logical operator without a branch.
  const BinaryOperator *Peer = getBareOperator(&Other);
  if (spellComparison(Other).empty() && !(Peer && Peer->isBitwiseOp()))
    Diags.report(Operand.getExprLoc(), diag::warn_surprising_precedence)
        << Comparison << Outer.getOpcodeStr() << Operand.getSourceRange();
}

void SlipFinder::checkCondition(const Expr *Condition) {
  if (!Condition)
    return;
  const Expr *Written = Condition->IgnoreImpCasts();
  const auto *Op = dyn_cast<BinaryOperator>(Written->IgnoreParens());
  if (!Op)
    return;
  if (Op == Written) {
    if (Op->getOpcode() == BO_Assign || Op->getOpcode() == BO_OrAssign)
      Diags.report(Op->getOperatorLoc(), diag::warn_assignment_as_condition)
          << (Op->getOpcode() == BO_OrAssign) << Op->getSourceRange();
  } else if (Op->getOpcode() == BO_EQ && Written->getBeginLoc().isFileID()) {
    const Expr &Left = *Op->getLHS()->IgnoreParenImpCasts();
    if (Left.isLValue() && getAccessedVariable(Left) && !isReadOnly(Left))
      Diags.report(Op->getOperatorLoc(), diag::warn_parenthesized_equality)
          << Written->getSourceRange();
  }
}

void SlipFinder::checkDiscarded(const Stmt *S) {
  const auto *E = dyn_cast_if_present<Expr>(S);
  if (!E || !onlyComputes(*E))
    return;
  Diags.report(E->getExprLoc(), !spellComparison(*E).empty()
                                    ? diag::warn_unused_comparison
                                    : diag::warn_unused_value)
      << E->getSourceRange();
}

/// A `;` on a line of its own, or after a macro that is empty, is meant.
void SlipFinder::checkEmptyBody(const Stmt &Body, SourceLocation Close,
                                const Expr *Condition, StringRef Keyword) {
  if (!isa<NullStmt>(Body))
    return;
  const SourceLocation Semicolon = Body.getBeginLoc();
  if (!Close.isFileID() || !Semicolon.isFileID())
    return;
  const auto [File, Offset] = sources().getDecomposedLoc(Close);
  const StringRef Rest = sources().getBufferData(File).substr(Offset + 1);
  if (Rest.ltrim(" \t").starts_with(";") &&
      (!Condition || sources().getPresumedLineNumber(Condition->getEndLoc()) ==
                         sources().getSpellingLineNumber(Semicolon)))
    Diags.report(Semicolon, diag::warn_empty_body) << Keyword;
}

/// An empty loop is an idiom, unless what follows looks like its body.
void SlipFinder::checkEmptyLoop(const Stmt &Loop, const Stmt &Next) {
  auto Check = [&](const auto &Typed, const Expr *Condition,
                   StringRef Keyword) {
    if (isa<NullStmt>(Typed.getBody()) &&
        (isa<CompoundStmt>(Next) ||
         sources().getPresumedColumnNumber(Next.getBeginLoc()) >
             sources().getPresumedColumnNumber(Loop.getBeginLoc())))
      checkEmptyBody(*Typed.getBody(), Typed.getRParenLoc(), Condition,
                     Keyword);
  };
  if (const auto *For = dyn_cast<ForStmt>(&Loop))
    Check(*For, nullptr, "for");
  else if (const auto *While = dyn_cast<WhileStmt>(&Loop))
    Check(*While, While->getCond(), "while");
}

void SlipFinder::checkIf(const IfStmt &If) {
  checkCondition(If.getCond());
  checkDiscarded(If.getThen());
  if (If.getElse())
    return checkDiscarded(If.getElse());
  checkEmptyBody(*If.getThen(), If.getRParenLoc(), If.getCond(), "if");
  if (const auto *Inner = dyn_cast<IfStmt>(If.getThen());
      Inner && Inner->getElse())
    Diags.report(Inner->getElseLoc(), diag::warn_dangling_else);
}

void SlipFinder::checkSwitch(const SwitchStmt &Switch) {
  const Expr &Selector = *Switch.getCond()->IgnoreImpCasts();
  const EnumDecl *Enum = Selector.getType()->getAsEnumDecl();
  if (!Enum || evaluateInteger(Selector))
    return;
  // The low bits do, whichever type the labels were converted to.
  llvm::SmallSet<uint32_t, 16> Handled;
  for (const SwitchCase *Label = Switch.getSwitchCaseList(); Label;
       Label = Label->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Label);
    if (!Case)
      return;
    Handled.insert(evaluateInteger(*Case->getLHS()).value_or(0));
  }
  for (const EnumConstantDecl *Value : Enum->enumerators())
    if (!Handled.contains(Value->getInitVal().extOrTrunc(32).getZExtValue())) {
      Diags.report(Selector.getExprLoc(), diag::warn_unhandled_enumerator)
          << Value << Selector.getSourceRange();
      return;
    }
}

void SlipFinder::reportPrecedence(const Diag &Warning,
                                  const BinaryOperator &Inner,
                                  StringRef Outer) {
  Diags.report(Inner.getOperatorLoc(), Warning)
      << Inner.getOpcodeStr() << Outer << Inner.getSourceRange();
}

void SlipFinder::checkPrecedence(const BinaryOperator &Outer) {
  const BinaryOperatorKind Kind = Outer.getOpcode();
  if (!Outer.isBitwiseOp() && !Outer.isShiftOp() && Kind != BO_LOr)
    return;
  const bool IsWrittenOut = Outer.getOperatorLoc().isFileID();
  // DXC looks before it knows a template's types, and takes `<<` on anything
  // but an integer for a stream's.
  auto ShiftsInteger = [&] {
    return Kind == BO_Shr ||
           (!isInstantiated(Function) &&
            Outer.getLHS()->IgnoreImpCasts()->getType()->isIntegralType(
                Function.getASTContext()));
  };
  for (auto [Operand, Other] : {std::pair(Outer.getLHS(), Outer.getRHS()),
                                std::pair(Outer.getRHS(), Outer.getLHS())}) {
    if (Outer.isBitwiseOp())
      checkComparisonOperand(Outer, *Operand, *Other);
    const BinaryOperator *Inner = getBareOperator(Operand);
    if (!Inner)
      continue;
    const Diag *Warning = nullptr;
    if (Outer.isShiftOp()) {
      if (Inner->isAdditiveOp() && ShiftsInteger())
        Warning = &diag::warn_sum_within_shift;
    } else if (Kind == BO_LOr) {
      // With a constant among them, the grouping may not matter.
      if (Inner->getOpcode() == BO_LAnd && IsWrittenOut &&
          !evaluateScalar(*Other) && !evaluateScalar(*Inner->getLHS()) &&
          !evaluateScalar(*Inner->getRHS()))
        Warning = &diag::warn_and_within_or;
    } else if (Kind == BO_Or && Inner->getOpcode() == BO_And && IsWrittenOut) {
      Warning = &diag::warn_bitwise_and_within_or;
    }
    if (Warning)
      reportPrecedence(*Warning, *Inner, Outer.getOpcodeStr());
  }
}

void SlipFinder::checkPrecedence(const ConditionalOperator &Choice) {
  const BinaryOperator *Op = getBareOperator(Choice.getCond());
  if (Op &&
      (Op->isMultiplicativeOp() || Op->isAdditiveOp() || Op->isShiftOp()) &&
      Op->getRHS()->IgnoreParenImpCasts()->getType()->isBooleanType())
    reportPrecedence(diag::warn_surprising_precedence, *Op, "?:");
}

void SlipFinder::check(const Stmt &S) {
  switch (S.getStmtClass()) {
  case Stmt::BinaryOperatorClass:
    return checkPrecedence(cast<BinaryOperator>(S));
  case Stmt::ConditionalOperatorClass:
    return checkPrecedence(cast<ConditionalOperator>(S));
  case Stmt::IfStmtClass:
    return checkIf(cast<IfStmt>(S));
  case Stmt::SwitchStmtClass:
    return checkSwitch(cast<SwitchStmt>(S));
  case Stmt::CaseStmtClass:
  case Stmt::DefaultStmtClass:
    return checkDiscarded(cast<SwitchCase>(S).getSubStmt());
  case Stmt::WhileStmtClass:
    checkCondition(cast<WhileStmt>(S).getCond());
    return checkDiscarded(cast<WhileStmt>(S).getBody());
  case Stmt::DoStmtClass:
    checkDiscarded(cast<DoStmt>(S).getBody());
    return checkCondition(cast<DoStmt>(S).getCond());
  case Stmt::ForStmtClass: {
    const auto &For = cast<ForStmt>(S);
    checkDiscarded(For.getInit());
    checkCondition(For.getCond());
    checkDiscarded(For.getInc());
    return checkDiscarded(For.getBody());
  }
  case Stmt::CompoundStmtClass: {
    const Stmt *Previous = nullptr;
    for (const Stmt *Child : cast<CompoundStmt>(S).body()) {
      if (Previous)
        checkEmptyLoop(*Previous, *Child);
      checkDiscarded(Child);
      Previous = Child;
    }
    return;
  }
  default:
    return;
  }
}

void checkForm(const Stmt &S, const FunctionDecl &Function,
               Diagnostics &Diags) {
  SlipFinder(Function, Diags).check(S);
}

} // namespace hlslspv::analysis
