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
#include "hlslspv/Support/Stack.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/DenseSet.h"

using namespace clang;

namespace hlslspv {

class EvaluationOrder::Planner {
public:
  /// A summary is made before a function's callers are known, and so plans more
  /// copies than the final plan may need.
  enum class Purpose : uint8_t { Summary, Effects, FinalPlan };

  Planner(EvaluationOrder &Order, Purpose For, const FunctionDecl *In = nullptr)
      : Order(Order), For(For), In(In) {}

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

  /// A call whose operands have been added.
  struct CallOperands {
    const CallExpr &Call;
    const FunctionDecl &Callee;
    /// Null if the callee has no body.
    const FunctionSummary *Summary;
    Mark Start;
    SmallVector<OutputArgument, 2> Outputs = {};
    /// For each output, the moments before its indices and after its copying
    /// in.
    SmallVector<std::pair<Mark, Mark>, 2> Spans = {};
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
  bool addObject(const CallOperands &C, const Expr &Object);
  void addOutput(CallOperands &C, const Expr &Argument,
                 const ParmVarDecl &Param);
  void findLaterWrites(OutputArgument &Out, Mark CopiedIn);
  bool planCopies(CallOperands &C, ArrayRef<Effect> Reached);
  void keepIndices(const CallOperands &C, const WriteBack &Part);

  EvaluationOrder &Order;
  Purpose For;
  const FunctionDecl *In;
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
  unsigned MovesBefore = MoveCount;
  for (const Expr *Arm : Arms)
    addSequenced(*Arm);
  if (writesSince(AfterCondition) || MoveCount != MovesBefore)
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

bool FunctionSummary::writes(const ParmVarDecl *Param) const {
  return llvm::any_of(Effects, [&](const Effect &E) {
    return E.IsWrite && E.Var == Param &&
           (Param || E.Space == Effect::Indirect);
  });
}

/// Returns whether the object is taken as a value. So is the left operand of
/// `a + b`, unless the operator writes it, as that of `stream << b` may.
bool EvaluationOrder::Planner::addObject(const CallOperands &C,
                                         const Expr &Object) {
  if (!C.Summary || !Object.isGLValue()) {
    add(Object);
    return false;
  }
  bool IsWritten = C.Summary->writes(nullptr);
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&C.Call);
  if (!IsWritten && Operator && Operator->isInfixBinaryOp()) {
    addLoad(Object, Object);
    return true;
  }
  add(Object);
  // A method that writes what the host gave works on a copy.
  if (IsWritten && !getReadOf(Object)) {
    resolve(C.Start);
    moveSince(C.Start, Object, OrderPlan::Value);
  }
  return false;
}

void EvaluationOrder::Planner::addOutput(CallOperands &C, const Expr &Argument,
                                         const ParmVarDecl &Param) {
  Mark Start = mark();
  add(Argument);
  OutputArgument Out{&Argument, &Param};
  Out.IsWritten = !C.Summary || C.Summary->writes(&Param);
  if (std::optional<Effect> Read = getReadOf(Argument)) {
    Out.Write = Read->asWrite();
    Out.IsWritten |= isConverted(Argument, Param);
    if (C.Summary || getDirection(&Param) == ParamDirection::InOut)
      record(*Read);
  }
  C.Outputs.push_back(std::move(Out));
  C.Spans.emplace_back(Start, mark());
}

void EvaluationOrder::Planner::findLaterWrites(OutputArgument &Out,
                                               Mark CopiedIn) {
  for (unsigned Write : llvm::make_range(
           llvm::lower_bound(Writes, CopiedIn.Effects), Writes.end()))
    if (conflicts(CopiedIn.Effects - 1, Effects[Write]))
      Out.LaterWrites.push_back(Effects[Write]);
}

/// Lets \p Part name the indices among the arguments again, after the call.
void EvaluationOrder::Planner::keepIndices(const CallOperands &C,
                                           const WriteBack &Part) {
  auto Keep = [&](const AccessStep &Step) {
    if (Step.Kind != AccessStep::Computed)
      return;
    Plan.Moves[Step.Index] |= OrderPlan::Index;
    pin(C.Start, Operands.size());
  };
  llvm::for_each(Part.Path, Keep);
  for (const auto &[Own, Other] : Part.Guards) {
    Keep(Own);
    Keep(Other);
  }
}

/// Returns whether any argument is copied.
bool EvaluationOrder::Planner::planCopies(CallOperands &C,
                                          ArrayRef<Effect> Reached) {
  for (auto [Out, Span] : llvm::zip(C.Outputs, C.Spans))
    if (Out.Write &&
        (C.Summary || getDirection(Out.Param) == ParamDirection::InOut))
      findLaterWrites(Out, Span.second);
  planPrivateCopies(C.Callee, C.Outputs, Reached);
  if (C.Summary && For == Purpose::FinalPlan)
    Order.Shared.planCopies(C.Call, C.Callee, In, C.Outputs);

  bool Copies = false;
  for (auto [Out, Span] : llvm::zip(C.Outputs, C.Spans)) {
    if (Out.Hazard != OutputArgument::None ||
        (Out.Copy && Out.DiffersFromReference))
      Plan.Doubts.push_back(Out);
    if (!Out.Copy)
      continue;
    Copies = true;
    if (Out.Alias)
      Plan.Conflicts.push_back(
          {*Out.Write, *Out.Alias, /*IsAliasedOutput=*/true});
    pin(Span.first, Span.second.Operands);
    for (const WriteBack &Part : Out.Copy->WriteBacks)
      keepIndices(C, Part);
    Plan.Copies.try_emplace(Out.Place, Out);
  }
  return Copies;
}

void EvaluationOrder::Planner::addCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  const FunctionSummary *Summary =
      Callee->hasBody(Callee) ? &Order.summarize(*Callee) : nullptr;
  CallOperands C{Call, *Callee, Summary, mark()};
  auto [Object, Arguments] = splitCall(Call);
  bool ObjectIsValue = Object && addObject(C, *Object);
  for (auto [Param, Argument] :
       llvm::zip_equal(Callee->parameters(), Arguments)) {
    if (isCopyable(*Argument, *Param))
      addOutput(C, *Argument, *Param);
    else
      add(isPassedByReference(*Param) ? *Argument->IgnoreImpCasts()
                                      : *Argument);
  }

  // A subscript that is an l-value only names its element.
  SmallVector<Effect, 4> Own;
  if (Summary)
    addCalleeEffects(Call, *Summary, Own);
  else if (Call.isPRValue())
    addBodilessEffects(Call, Own);
  if (Summary && For == Purpose::Summary)
    Order.Shared.noteCall(Call, *Callee, In);
  if (Own.empty() && C.Outputs.empty())
    return;

  order(C.Start);
  // An object that is a value must not see what the operator writes either.
  if (ObjectIsValue && Operands.size() > C.Start.Operands) {
    const Operand &Left = Operands[C.Start.Operands];
    auto Changes = [&](const Effect &E) { return conflicts(Left.End - 1, E); };
    if (Left.E == Object && llvm::any_of(Own, Changes))
      move(Left, OrderPlan::Value);
  }
  bool Copies = planCopies(C, Summary ? Own : ArrayRef<Effect>());
  Operands.truncate(C.Start.Operands);

  for (const Effect &E : Own)
    record(E);
  for (const OutputArgument &Out : C.Outputs)
    if (Out.Write && Out.IsWritten)
      record(*Out.Write);
  if (Copies)
    moveSince(C.Start, Call, OrderPlan::Call);
  else
    pushOperand(Call, C.Start);
}

OrderPlan EvaluationOrder::plan(const Expr &Full, const FunctionDecl &In) {
  Planner P(*this, Planner::Purpose::FinalPlan, &In);
  P.addSequenced(Full);
  return std::move(P.Plan);
}

bool EvaluationOrder::summarizeInitializer(const Expr &Init) {
  Planner P(*this, Planner::Purpose::Summary);
  P.addSequenced(Init);
  return !P.Plan.Moves.empty();
}

static bool changesExecution(const Effect &E) {
  return E.Space == Effect::Execution && E.IsWrite;
}

bool EvaluationOrder::mayEnd(const Expr &Full) {
  Planner P(*this, Planner::Purpose::Effects);
  P.addSequenced(Full);
  return llvm::any_of(P.Effects, changesExecution);
}

bool EvaluationOrder::interfere(const Expr &A, const Expr &B) {
  Planner First(*this, Planner::Purpose::Effects);
  Planner Second(*this, Planner::Purpose::Effects);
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

/// What runs between a loop's body and its next iteration, or null.
static const Expr *getLoopTail(const Stmt &S) {
  if (const auto *For = dyn_cast<ForStmt>(&S))
    return For->getInc();
  const auto *Do = dyn_cast<DoStmt>(&S);
  return Do ? Do->getCond() : nullptr;
}

const FunctionSummary &
EvaluationOrder::summarize(const FunctionDecl &Definition) {
  ensureSufficientStack();
  auto [Entry, IsNew] = Summaries.try_emplace(&Definition);
  if (!IsNew)
    return *Entry->second;
  Entry->second = std::make_unique<FunctionSummary>();
  FunctionSummary &Summary = *Entry->second;

  Planner P(*this, Planner::Purpose::Summary, &Definition);
  llvm::SmallVector<const Expr *, 4> Tails;
  llvm::SmallDenseSet<std::pair<const VarDecl *, unsigned>, 8> Seen;
  forEachStatement(*Definition.getBody(), [&](const Stmt &S) {
    if (const auto *Full = dyn_cast<Expr>(&S))
      P.addSequenced(*Full);
    else
      addStatementEffects(S, P.Effects);
    if (const Expr *Tail = getLoopTail(S))
      Tails.push_back(Tail);
    Summary.HasMoves |= llvm::any_of(P.Effects, changesExecution) &&
                        llvm::is_contained(Tails, &S);
    for (const Effect &E : P.Effects)
      if ((E.isVisibleToCaller() || (E.IsWrite && isOutputParameter(E.Var))) &&
          Seen.insert({E.Var, (E.Space * 2) + E.IsWrite}).second)
        Summary.Effects.push_back({E.Space, E.IsWrite, E.Var});
    P.clear();
  });
  Summary.HasMoves |= !P.Plan.Moves.empty();
  Summarized.push_back(&Definition);
  return Summary;
}

} // namespace hlslspv
