/// Moves operands into statements in front of their own.
#include "NodeBuilder.h"
#include "Passes.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/Analysis/EvaluationOrder.h"
#include "hlslspv/Rewrite/TreeRebuilder.h"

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
  explicit OperandHoister(EvaluationOrder &Order) : Order(Order) {}

private:
  StmtAnswer preVisitStmt(Stmt &S) override {
    if (auto *E = dyn_cast<Expr>(&S);
        E && !isa_and_present<Expr>(parentStmt())) {
      Plan = Order.plan(*E);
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
  Expr *copyIn(const NodeBuilder &B, Expr *Place, const Expr &Original);
  Expr *hoistCall(const NodeBuilder &B, Expr *Call, const Expr &Original);

  EvaluationOrder &Order;
  /// For the full expression being visited.
  OrderPlan Plan;
  /// What goes in front of the statements and arms being visited.
  SmallVector<Stmt *, 16> Hoisted;
  /// Where in Hoisted the part of each of those starts.
  SmallVector<size_t, 16> Starts;
  /// What was hoisted within each finished arm of an unfinished operator.
  SmallVector<StmtList, 2> Arms;
  /// The write-backs of the unfinished calls.
  StmtList WriteBacks;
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

/// The temporary has the argument's type, so the call still does any
/// conversion. It starts with the argument's value even for `out`, since what a
/// user's function leaves unwritten stays as it was.
Expr *OperandHoister::copyIn(const NodeBuilder &B, Expr *Place,
                             const Expr &Original) {
  const auto &Call = *cast<CallExpr>(parentStmt());
  const FunctionDecl &Callee = *Call.getDirectCallee();
  ArrayRef<const Expr *> Arguments = splitCall(Call).Arguments;
  const ParmVarDecl *Param =
      Callee.getParamDecl(llvm::find(Arguments, &Original) - Arguments.begin());
  bool IsOverwritten =
      isBuiltin(Callee) && getDirection(Param) == ParamDirection::Out;
  VarDecl *Copy = addTemporary(B, Place->getType(),
                               IsOverwritten ? nullptr : B.load(Place));
  WriteBacks.push_back(B.assign(Place, B.load(Copy)));
  return B.reference(Copy);
}

Expr *OperandHoister::hoistCall(const NodeBuilder &B, Expr *Call,
                                const Expr &Original) {
  size_t Copies = llvm::count_if(Original.children(), [&](const Stmt *Child) {
    return Plan.has(Child, OrderPlan::Copy);
  });
  Expr *Result = hoistValue(B, Call, /*IsUsed=*/!isStatement());
  llvm::append_range(Hoisted, ArrayRef(WriteBacks).take_back(Copies));
  WriteBacks.pop_back_n(Copies);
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
  if (Has(OrderPlan::Copy))
    return copyIn(B, E, Original);
  if (Has(OrderPlan::Value) || Has(OrderPlan::Discarded))
    return hoistValue(B, E, /*IsUsed=*/!Has(OrderPlan::Discarded));
  return E;
}

bool hoistOperands(FunctionDecl &Function, EvaluationOrder &Order) {
  return OperandHoister(Order).rebuild(Function);
}

} // namespace hlslspv::rewrite
