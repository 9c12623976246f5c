/// Plans moves in one walk over an expression, and summarizes functions.
///
/// An operand, here, is a load, call, assignment or other expression that has
/// an effect of its own; arithmetic between operands is looked through. An
/// operand moves if what is left of it interferes with anything that is to be
/// evaluated after it and need not wait for it. Since moves keep their order,
/// none overtakes something that it interferes with.
#include "hlslspv/Analysis/EvaluationOrder.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/DenseSet.h"

using namespace clang;

namespace hlslspv {

class EvaluationOrder::Planner {
public:
  explicit Planner(EvaluationOrder &Order) : Order(Order) {}

  /// Evaluates \p E completely, after all that came before.
  void addSequenced(const Expr &E) {
    Mark Start = mark();
    if (const Expr *Inner = E.IgnoreParens(); getAssignedPlace(*Inner))
      addAssignment(*Inner, /*KeepsPlace=*/false);
    else
      add(E);
    resolve(Start);
  }

  void clear() {
    Effects.clear();
    IsMoved.clear();
    Writes.clear();
  }

  OrderPlan Plan;
  /// In evaluation order.
  SmallVector<Effect, 16> Effects;

private:
  struct Operand {
    const Expr *E;
    /// Its range in Effects.
    unsigned Begin;
    unsigned End;
  };

  /// A moment in the walk.
  struct Mark {
    unsigned Operands;
    unsigned Effects;
  };

  /// An `out` argument. Between its marks lie its indices, then its copying in.
  struct Output {
    const Expr *Argument;
    const ParmVarDecl *Param;
    Effect Write;
    Mark Start;
    Mark End;
    bool CopiesIn;
  };

  Mark mark() const {
    return {static_cast<unsigned>(Operands.size()),
            static_cast<unsigned>(Effects.size())};
  }

  void record(const Effect &E) {
    if (E.IsWrite)
      Writes.push_back(Effects.size());
    Effects.push_back(E);
    IsMoved.push_back(false);
  }

  bool writesSince(Mark Start) const {
    return !Writes.empty() && Writes.back() >= Start.Effects;
  }

  void pushOperand(const Expr &E, Mark Start) {
    if (Start.Effects != Effects.size())
      Operands.push_back({&E, Start.Effects, mark().Effects});
  }

  void move(const Operand &O, OrderPlan::Move How) {
    Plan.Moves[O.E] |= How;
    ++MoveCount;
    std::fill(IsMoved.begin() + O.Begin, IsMoved.begin() + O.End, true);
  }

  void moveSince(Mark Start, const Expr &E, OrderPlan::Move How) {
    move({&E, Start.Effects, mark().Effects}, How);
  }

  /// Moves the indices of a place, so that it can be named twice.
  void pin(Mark Start, unsigned EndOperand) {
    for (const Operand &O :
         ArrayRef(Operands).take_front(EndOperand).drop_front(Start.Operands))
      if (llvm::is_contained(ArrayRef(IsMoved).slice(O.Begin, O.End - O.Begin),
                             false))
        move(O, OrderPlan::Value);
  }

  bool conflicts(unsigned Own, const Effect &Later) {
    if (IsMoved[Own] || !hlslspv::interfere(Effects[Own], Later))
      return false;
    Plan.Conflicts.push_back({Effects[Own], Later});
    return true;
  }

  bool conflictsWithLater(const Operand &O);
  void order(Mark Start);
  /// Orders the operands since \p Start, and takes them away.
  void resolve(Mark Start) {
    order(Start);
    Operands.truncate(Start.Operands);
  }
  void add(const Expr &E);
  void addLoad(const Expr &Load, const Expr &Place);
  void addAssignment(const Expr &E, bool KeepsPlace);
  void addComma(const BinaryOperator &E);
  void addChoice(const Expr &E, const Expr &Condition,
                 ArrayRef<const Expr *> Arms);
  void addCall(const CallExpr &Call);
  void addOutput(const Expr &Argument, const ParmVarDecl &Param,
                 SmallVectorImpl<Output> &Outputs, bool CopiesIn);
  bool needsCopy(const Output &Out, ArrayRef<Output> All,
                 ArrayRef<Effect> Reached);

  EvaluationOrder &Order;
  /// Those that wait for the expression that uses them.
  SmallVector<Operand, 16> Operands;
  SmallVector<bool, 16> IsMoved;
  /// The indices of the writes in Effects.
  SmallVector<unsigned, 8> Writes;
  unsigned MoveCount = 0;
};

bool EvaluationOrder::Planner::conflictsWithLater(const Operand &O) {
  for (unsigned Write :
       llvm::make_range(llvm::lower_bound(Writes, O.Begin), Writes.end())) {
    bool IsOwn = Write < O.End;
    for (unsigned Other :
         IsOwn ? llvm::seq(O.End, mark().Effects) : llvm::seq(O.Begin, O.End))
      if (conflicts(std::min(Write, Other), Effects[std::max(Write, Other)]))
        return true;
  }
  return false;
}

/// Moves each operand since \p Start that must come before a later one.
void EvaluationOrder::Planner::order(Mark Start) {
  if (writesSince(Start))
    for (const Operand &O : llvm::drop_begin(Operands, Start.Operands))
      if (O.End != Effects.size() && conflictsWithLater(O))
        move(O, OrderPlan::Value);
}

/// Adds the operands of \p E. Those of an l-value are its indices.
void EvaluationOrder::Planner::add(const Expr &E) {
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&E)) {
    const auto *Var = dyn_cast<VarDecl>(Ref->getDecl());
    if (Var && !Var->isLocalVarDeclOrParm() && Var->hasInit())
      Order.Statics.insert(Var);
    return;
  }
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return Cast->getCastKind() == CK_LValueToRValue
               ? addLoad(E, *Cast->getSubExpr())
               : add(*Cast->getSubExpr());
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return addCall(*Call);
  if (getAssignedPlace(E))
    return addAssignment(E, /*KeepsPlace=*/E.isGLValue());
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E)) {
    if (Binary->isCommaOp())
      return addComma(*Binary);
    if (Binary->isLogicalOp() && Order.ShortCircuits)
      return addChoice(E, *Binary->getLHS(), Binary->getRHS());
  }
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E);
      Choice && (Order.ShortCircuits || E.getType()->isVoidType()))
    return addChoice(E, *Choice->getCond(),
                     {Choice->getTrueExpr(), Choice->getFalseExpr()});
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&E))
    return add(*Default->getExpr());
  for (const Stmt *Child : E.children())
    add(*cast<Expr>(Child));
}

void EvaluationOrder::Planner::addLoad(const Expr &Load, const Expr &Place) {
  Mark Start = mark();
  if (getAssignedPlace(*Place.IgnoreParens())) {
    addSequenced(Place);
  } else {
    add(Place);
    std::optional<Effect> Read = getReadOf(Place);
    if (!Read)
      return;
    resolve(Start);
    record(*Read);
  }
  pushOperand(Load, Start);
}

/// With \p KeepsPlace, the result is used as an l-value.
void EvaluationOrder::Planner::addAssignment(const Expr &E, bool KeepsPlace) {
  Mark Start = mark();
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  if (Binary)
    add(*Binary->getRHS());
  Mark AfterValue = mark();
  const Expr &Place = *getAssignedPlace(E);
  add(Place);
  std::optional<Effect> Target = getReadOf(Place);

  // Only a call is sure to have finished its writes before a plain store.
  if (Target && writesSince(Start))
    for (const Operand &O : ArrayRef(Operands)
                                .take_front(AfterValue.Operands)
                                .drop_front(Start.Operands))
      if (llvm::any_of(llvm::seq(O.Begin, O.End), [&](unsigned I) {
            return (Binary->isCompoundAssignmentOp() || !isa<CallExpr>(O.E)) &&
                   conflicts(I, *Target);
          }))
        move(O, OrderPlan::Value);
  order(Start);
  if (KeepsPlace)
    pin(AfterValue, Operands.size());
  Operands.truncate(Start.Operands);
  if (Target)
    record(Target->asWrite());
  if (KeepsPlace)
    moveSince(Start, E, OrderPlan::Assignment);
  else if (E.isPRValue())
    pushOperand(E, Start);
}

void EvaluationOrder::Planner::addComma(const BinaryOperator &E) {
  Mark Start = mark();
  addSequenced(*E.getLHS());
  Operand Left{E.getLHS(), Start.Effects, mark().Effects};
  unsigned MovesBefore = MoveCount;
  addSequenced(*E.getRHS());
  if (MoveCount != MovesBefore)
    move(Left, OrderPlan::Discarded);
  pushOperand(E, Start);
}

void EvaluationOrder::Planner::addChoice(const Expr &E, const Expr &Condition,
                                         ArrayRef<const Expr *> Arms) {
  Mark Start = mark();
  addSequenced(Condition);
  Mark AfterCondition = mark();
  for (const Expr *Arm : Arms)
    addSequenced(*Arm);
  if (writesSince(AfterCondition))
    moveSince(Start, E, OrderPlan::Branch);
  else
    pushOperand(E, Start);
}

/// Adds the effects in \p Summary as the caller sees them.
static void addCalleeEffects(const CallExpr &Call,
                             const FunctionSummary &Summary,
                             SmallVectorImpl<Effect> &Effects) {
  for (const Effect &Inner : Summary.Effects) {
    std::optional<Effect> Outer = Inner;
    if (Inner.Space == Effect::Indirect) {
      auto [Object, Arguments] = splitCall(Call);
      const auto *Param = cast_if_present<ParmVarDecl>(Inner.Var);
      Outer = getReadOf(
          Param ? *Arguments[Param->getFunctionScopeIndex()]->IgnoreImpCasts()
                : *Object);
    } else if (!Inner.isVisibleToCaller()) {
      continue;
    }
    if (Outer)
      Effects.push_back(
          {Outer->Space, Inner.IsWrite, Outer->Var, Outer->Place, &Call});
  }
}

void EvaluationOrder::Planner::addOutput(const Expr &Argument,
                                         const ParmVarDecl &Param,
                                         SmallVectorImpl<Output> &Outputs,
                                         bool CopiesIn) {
  Mark Start = mark();
  add(Argument);
  std::optional<Effect> Read = getReadOf(Argument);
  if (!Read)
    return;
  if (CopiesIn)
    record(*Read);
  Outputs.push_back(
      {&Argument, &Param, Read->asWrite(), Start, mark(), CopiesIn});
}

/// Whether a compiler that passed \p Out by reference, or copied it in later,
/// could get another result. \p Reached is what the callee reaches by itself.
bool EvaluationOrder::Planner::needsCopy(const Output &Out,
                                         ArrayRef<Output> All,
                                         ArrayRef<Effect> Reached) {
  if (isObjectType(Out.Argument->getType()) &&
      !isResourceType(Out.Argument->getType()))
    return false;
  auto Aliases = [&](const Effect &Other) {
    if (!mayOverlap(Out.Write, Other))
      return false;
    Plan.Conflicts.push_back({Out.Write, Other, /*IsAliasedOutput=*/true});
    return true;
  };
  for (const Output &Other : All)
    if (&Other < &Out ? mayOverlap(Out.Write, Other.Write)
                      : &Other != &Out && Aliases(Other.Write))
      return true;
  if (llvm::any_of(Reached, Aliases))
    return true;
  return Out.CopiesIn && conflictsWithLater({Out.Argument, Out.End.Effects - 1,
                                             Out.End.Effects});
}

/// Whether the callee leaves its copy of \p Param as it came.
static bool leavesAlone(const FunctionSummary &Summary,
                        const ParmVarDecl &Param) {
  return llvm::none_of(Summary.Effects,
                       [&](const Effect &E) { return E.Var == &Param; });
}

/// The left operand of `a + b` is a value, though the operator is a method.
/// Only an operator that writes it, as `stream << b` may, needs the object
/// itself.
static bool takesObjectAsValue(const CallExpr &Call,
                               const FunctionSummary &Summary) {
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call);
  return Operator && Operator->isInfixBinaryOp() &&
         llvm::none_of(Summary.Effects, [](const Effect &E) {
           return E.IsWrite && E.Space == Effect::Indirect && !E.Var;
         });
}

void EvaluationOrder::Planner::addCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const FunctionSummary *Summary =
      Callee->hasBody(Callee) ? &Order.summarize(*Callee) : nullptr;
  Mark Start = mark();
  auto [Object, Arguments] = splitCall(Call);
  bool IsValue = Object && Object->isGLValue() && Summary &&
                 takesObjectAsValue(Call, *Summary);
  if (IsValue)
    addLoad(*Object, *Object);
  else if (Object)
    add(*Object);
  SmallVector<Output, 2> Outputs;
  for (auto [Param, Argument] :
       llvm::zip_equal(Callee->parameters(), Arguments)) {
    ParamDirection Direction = getDirection(Param);
    if (isPassedByReference(*Param))
      add(*Argument->IgnoreImpCasts());
    else if (Direction == ParamDirection::In)
      add(*Argument);
    else
      addOutput(*Argument, *Param, Outputs,
                Summary || Direction == ParamDirection::InOut);
  }

  // A subscript that is an l-value only names its element.
  SmallVector<Effect, 4> Own;
  if (Summary)
    addCalleeEffects(Call, *Summary, Own);
  else if (Call.isPRValue())
    addBodilessEffects(Call, Own);
  if (Own.empty() && Outputs.empty())
    return;

  SmallVector<const Output *, 2> Copied;
  for (const Output &Out : Outputs)
    if (needsCopy(Out, Outputs, Summary ? Own : ArrayRef<Effect>()))
      Copied.push_back(&Out);
  order(Start);
  // An object that is a value must not see what the operator writes either.
  if (IsValue && Operands.size() > Start.Operands) {
    const Operand &Left = Operands[Start.Operands];
    auto Changes = [&](const Effect &E) { return conflicts(Left.End - 1, E); };
    if (Left.E == Object && llvm::any_of(Own, Changes))
      move(Left, OrderPlan::Value);
  }
  for (const Output *Out : Copied) {
    pin(Out->Start, Out->End.Operands);
    Plan.Moves[Out->Argument] |= OrderPlan::Copy;
  }
  Operands.truncate(Start.Operands);

  for (const Effect &E : Own)
    record(E);
  for (const Output &Out : Outputs)
    if (!Summary || !Copied.empty() || !leavesAlone(*Summary, *Out.Param) ||
        !ASTContext::hasSameUnqualifiedType(Out.Argument->getType(),
                                            Out.Param->getType()))
      record(Out.Write);
  if (Copied.empty())
    pushOperand(Call, Start);
  else
    moveSince(Start, Call, OrderPlan::Call);
}

OrderPlan EvaluationOrder::plan(const Expr &Full) {
  Planner P(*this);
  P.addSequenced(Full);
  return std::move(P.Plan);
}

bool EvaluationOrder::interfere(const Expr &A, const Expr &B) {
  Planner First(*this);
  Planner Second(*this);
  First.addSequenced(A);
  Second.addSequenced(B);
  return llvm::any_of(First.Effects, [&](const Effect &X) {
    return llvm::any_of(Second.Effects, [&](const Effect &Y) {
      return hlslspv::interfere(X, Y);
    });
  });
}

/// The effect that \p S has apart from those of its expressions.
static void addStatementEffects(const Stmt &S,
                                SmallVectorImpl<Effect> &Effects) {
  if (isDiscard(&S))
    Effects.push_back({Effect::Execution, /*IsWrite=*/true});
  // Only the first call initializes a static local.
  if (const auto *Declaration = dyn_cast<DeclStmt>(&S))
    for (const Decl *D : Declaration->decls())
      if (const auto *Var = dyn_cast<VarDecl>(D);
          Var && Var->isStaticLocal() && Var->hasInit() &&
          !evaluateConstant(*Var->getInit()))
        Effects.push_back({Effect::Variable, /*IsWrite=*/true, Var});
}

static bool writesOutput(const Effect &E) {
  const auto *Param = dyn_cast_if_present<ParmVarDecl>(E.Var);
  return E.IsWrite && Param && getDirection(Param) != ParamDirection::In;
}

const FunctionSummary &
EvaluationOrder::summarize(const FunctionDecl &Definition) {
  auto [Entry, IsNew] = Summaries.try_emplace(&Definition);
  if (!IsNew)
    return *Entry->second;
  Entry->second = std::make_unique<FunctionSummary>();
  FunctionSummary &Summary = *Entry->second;

  Planner P(*this);
  llvm::SmallDenseSet<std::pair<const VarDecl *, unsigned>, 8> Seen;
  forEachStatement(*Definition.getBody(), [&](const Stmt &S) {
    if (const auto *Full = dyn_cast<Expr>(&S))
      P.addSequenced(*Full);
    else
      addStatementEffects(S, P.Effects);
    for (const Effect &E : P.Effects)
      if ((E.isVisibleToCaller() || writesOutput(E)) &&
          Seen.insert({E.Var, (E.Space * 2) + E.IsWrite}).second)
        Summary.Effects.push_back({E.Space, E.IsWrite, E.Var});
    P.clear();
  });
  Summary.HasMoves = !P.Plan.Moves.empty();
  Summarized.push_back(&Definition);
  return Summary;
}

} // namespace hlslspv
