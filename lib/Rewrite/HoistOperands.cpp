/// Moves operands into statements in front of their own.
#include "NodeBuilder.h"
#include "Passes.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/Analysis/EvaluationOrder.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"
#include "hlslspv/Rewrite/TreeRebuilder.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::rewrite {

using StmtList = SmallVector<Stmt *, 4>;

/// Whether \p E is only what a move left behind.
static bool isLeftover(const Expr &E) {
  return isa<DeclRefExpr, CXXBoolLiteralExpr>(E.IgnoreParenCasts());
}

namespace {

class OperandHoister final : public TreeRebuilder {
public:
  OperandHoister(EvaluationOrder &Order, Diagnostics &Diags)
      : Order(Order), Diags(Diags) {}

private:
  /// An argument, and the temporary that is passed for it.
  struct Copy {
    Expr *Place;
    VarDecl *Temporary;
    /// The argument's value before the call, if only changes are written back.
    VarDecl *Before;
  };

  StmtAnswer preVisitStmt(Stmt &S) override {
    if (auto *E = dyn_cast<Expr>(&S);
        E && !isa_and_present<Expr>(parentStmt())) {
      Plan = Order.plan(*E, function());
      for (const OutputArgument &Out : Plan.Doubts)
        warnOf(Out);
      if (Plan.Moves.empty())
        return StmtAnswer::keep().skipBoth();
    }
    if (isStatement() || isArm(S))
      Starts.push_back(Hoisted.size());
    return StmtAnswer::keep();
  }

  StmtAnswer postVisitStmt(Stmt &S, const Stmt &Original) override {
    Stmt *Result = &S;
    if (auto *E = dyn_cast<Expr>(&S))
      Result = applyMoves(E, cast<Expr>(Original));
    if (Plan.has(&Original, OrderPlan::Index))
      Indices[&Original] = cast<Expr>(Result);
    if (isStatement()) {
      addStatement(Result);
      return StmtAnswer::replace(takeHoisted());
    }
    if (isArm(Original))
      Arms.push_back(takeHoisted());
    return StmtAnswer::replace(Result);
  }

  /// Whether \p S is a conditional operand of what becomes an `if`.
  bool isArm(const Stmt &S) const {
    const Stmt *Parent = parentStmt();
    return Plan.has(Parent, OrderPlan::Branch) && *Parent->child_begin() != &S;
  }

  StmtList takeHoisted() {
    size_t Start = Starts.pop_back_val();
    StmtList Taken(llvm::drop_begin(Hoisted, Start));
    Hoisted.truncate(Start);
    return Taken;
  }

  void addStatement(Stmt *S) {
    if (auto *E = dyn_cast<Expr>(S); !E || !isLeftover(*E))
      Hoisted.push_back(S);
  }

  VarDecl *addTemporary(const NodeBuilder &B, QualType T, Expr *Init) {
    VarDecl *Temporary = B.variable("tmp", T, Init);
    Hoisted.push_back(B.declare(Temporary));
    return Temporary;
  }

  Expr *applyMoves(Expr *E, const Expr &Original);
  Expr *hoistValue(const NodeBuilder &B, Expr *E, bool IsUsed);
  Expr *hoistLogical(const NodeBuilder &B, BinaryOperator &E);
  Expr *hoistConditional(const NodeBuilder &B, ConditionalOperator &E);
  Expr *copyIn(const NodeBuilder &B, Expr *Place, const OutputArgument &Out);
  Expr *buildIndex(const NodeBuilder &B, const AccessStep &Step) const;
  Stmt *writeBack(const NodeBuilder &B, const Copy &Made,
                  const WriteBack &Part);
  void warnOf(const OutputArgument &Out);
  Expr *hoistCall(const NodeBuilder &B, Expr *Call, const Expr &Original);

  EvaluationOrder &Order;
  Diagnostics &Diags;
  /// For the full expression being visited.
  OrderPlan Plan;
  /// What goes in front of the statements and arms being visited.
  SmallVector<Stmt *, 16> Hoisted;
  /// Where in Hoisted the part of each of those starts.
  SmallVector<size_t, 16> Starts;
  /// What was hoisted within each finished arm of an unfinished operator.
  SmallVector<StmtList, 2> Arms;
  /// What has become of the arguments and indices that write-backs name.
  llvm::DenseMap<const Stmt *, Copy> Copies;
  llvm::DenseMap<const Stmt *, Expr *> Indices;
};

} // namespace

Expr *OperandHoister::hoistValue(const NodeBuilder &B, Expr *E, bool IsUsed) {
  if (IsUsed && !E->getType()->isVoidType())
    return B.load(
        addTemporary(B, E->getType(), E->isGLValue() ? B.load(E) : E));
  addStatement(E);
  return B.nothing();
}

Expr *OperandHoister::hoistLogical(const NodeBuilder &B, BinaryOperator &E) {
  StmtList Then = Arms.pop_back_val();
  VarDecl *Result = addTemporary(B, E.getType(), E.getLHS());
  Then.push_back(B.assign(Result, E.getRHS()));
  Expr *Undecided = B.load(Result);
  if (E.getOpcode() == BO_LOr)
    Undecided = B.logicalNot(Undecided);
  Hoisted.push_back(B.ifThen(Undecided, B.block(Then)));
  return B.load(Result);
}

Expr *OperandHoister::hoistConditional(const NodeBuilder &B,
                                       ConditionalOperator &E) {
  VarDecl *Result = isStatement() || E.getType()->isVoidType()
                        ? nullptr
                        : addTemporary(B, E.getType(), nullptr);
  auto FinishArm = [&](Expr *Value) {
    StmtList Arm = Arms.pop_back_val();
    if (Result || !isLeftover(*Value))
      Arm.push_back(Result ? B.assign(Result, Value) : Value);
    return B.block(Arm);
  };
  Stmt *Else = FinishArm(E.getFalseExpr());
  Stmt *Then = FinishArm(E.getTrueExpr());
  Hoisted.push_back(B.ifThen(E.getCond(), Then, Else));
  return Result ? B.load(Result) : B.nothing();
}

void OperandHoister::warnOf(const OutputArgument &Out) {
  SourceLocation Loc = Out.Place->getBeginLoc();
  if (Out.DiffersFromReference)
    Diags.report(Loc, diag::warn_copied_unlike_dxc)
        << Out.Place->getSourceRange();
  if (Out.Hazard != OutputArgument::None)
    Diags.report(Loc, diag::warn_shared_write_back)
        << Out.Hazard - OutputArgument::WritesMore
        << cast<NamedDecl>(Out.Param->getDeclContext())
        << Out.Place->getSourceRange();
}

Expr *OperandHoister::copyIn(const NodeBuilder &B, Expr *Place,
                             const OutputArgument &Out) {
  VarDecl *Before = nullptr;
  if (llvm::any_of(Out.Copy->WriteBacks,
                   [](const WriteBack &Part) { return Part.OnlyChanges; }))
    Before = addTemporary(B, Place->getType(), B.load(Place));
  QualType T = Out.Copy->Type;
  Expr *Value = Before ? B.load(Before) : B.load(Place);
  VarDecl *Temporary =
      addTemporary(B, T, Out.Copy->CopiesIn ? B.convert(Value, T) : nullptr);
  Copies[Out.Place] = {Place, Temporary, Before};
  return B.reference(Temporary);
}

Expr *OperandHoister::buildIndex(const NodeBuilder &B,
                                 const AccessStep &Step) const {
  return B.index(Step.Kind == AccessStep::Constant
                     ? B.integer(Step.Value)
                     : Indices.lookup(Step.Index));
}

Stmt *OperandHoister::writeBack(const NodeBuilder &B, const Copy &Made,
                                const WriteBack &Part) {
  auto Select = [&](Expr *Whole) {
    for (const AccessStep &Step : Part.Path)
      Whole = Step.Kind == AccessStep::Field
                  ? B.field(Whole, *Step.Member)
                  : B.element(Whole, buildIndex(B, Step));
    return Whole;
  };
  Expr *Target = Select(Made.Place);
  Expr *Source = Select(B.reference(Made.Temporary));
  QualType T = Target->getType();
  Expr *Value = B.convert(B.load(Source), T);
  if (Part.OnlyChanges) {
    if (!ASTContext::hasSameUnqualifiedType(Source->getType(), T))
      Source = B.reference(addTemporary(B, T, Value));
    return B.assignChanges(Target, Source, Select(B.reference(Made.Before)));
  }
  Stmt *Result = B.assign(Target, Value);
  for (const auto &[Own, Other] : Part.Guards)
    Result =
        B.ifThen(B.compare(buildIndex(B, Own), BO_EQ, buildIndex(B, Other)),
                 B.block(Result));
  return Result;
}

Expr *OperandHoister::hoistCall(const NodeBuilder &B, Expr *Call,
                                const Expr &Original) {
  Expr *Result = hoistValue(B, Call, /*IsUsed=*/!isStatement());
  for (const Stmt *Argument : Original.children())
    if (auto Out = Plan.Copies.find(Argument); Out != Plan.Copies.end())
      for (const WriteBack &Part : Out->second.Copy->WriteBacks)
        addStatement(writeBack(B, Copies.at(Argument), Part));
  return Result;
}

Expr *OperandHoister::applyMoves(Expr *E, const Expr &Original) {
  auto Has = [&](OrderPlan::Move What) { return Plan.has(&Original, What); };
  NodeBuilder B(function(), Original.getExprLoc());
  auto *Binary = dyn_cast<BinaryOperator>(E);
  if (Binary && Plan.has(*Original.child_begin(), OrderPlan::Discarded))
    E = Binary->getRHS();
  if (Has(OrderPlan::Branch))
    E = Binary ? hoistLogical(B, *Binary)
               : hoistConditional(B, *cast<ConditionalOperator>(E));
  if (Has(OrderPlan::Call))
    E = hoistCall(B, E, Original);
  if (Has(OrderPlan::Assignment)) {
    Hoisted.push_back(E);
    E = const_cast<Expr *>(getAssignedPlace(*E));
  }
  if (auto Out = Plan.Copies.find(&Original); Out != Plan.Copies.end())
    return copyIn(B, E, Out->second);
  if (Has(OrderPlan::Value) || Has(OrderPlan::Discarded))
    return hoistValue(B, E, /*IsUsed=*/!Has(OrderPlan::Discarded));
  return E;
}

bool hoistOperands(FunctionDecl &Function, EvaluationOrder &Order,
                   Diagnostics &Diags) {
  return OperandHoister(Order, Diags).rebuild(Function);
}

} // namespace hlslspv::rewrite
