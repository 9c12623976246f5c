/// Finds barriers and derivatives that only some threads may reach.
///
/// A slot is marked if it may differ between the threads of a group, or between
/// the pixels of a quad. To avoid false alarms, statics, groupshared variables
/// and the results of wave reductions are taken to be the same in all.
#include "Checks.h"
#include "FlowWalker.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Support/Stack.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"

#include <map>

using namespace clang;

namespace hlslspv::analysis {

/// Pairs of a function and the marks of its arguments, for one entry point.
static constexpr size_t MaxContexts = 2048;

const Diag *getDivergenceWarning(const FunctionDecl &Builtin) {
  const BuiltinRow *Row = builtinRow(Builtin);
  if (!Row || !Row->has(BuiltinRow::Convergent) ||
      Row->has(BuiltinRow::Subgroup))
    return nullptr;
  if (!Row->has(BuiltinRow::Writes))
    return &diag::warn_divergent_derivative;
  return Row->has(BuiltinRow::WaitsForGroup) ? &diag::warn_divergent_barrier
                                             : nullptr;
}

static bool needsAllThreads(const CallExpr &Call) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  if (!getDivergenceWarning(Callee))
    return false;
  const BuiltinRow &Row = *builtinRow(Callee);
  if (!Row.has(BuiltinRow::WaitsForGroup))
    return true;
  const std::optional<unsigned> Flags =
      Row.Signature.find(OperandRole::Semantics, /*Object=*/nullptr);
  return !Flags ||
         (evaluateInteger(*Call.getArg(*Flags)).value_or(0) & GroupSync) != 0;
}

/// Whether a built-in gives each thread its own result, given whether they
/// disagree on its arguments.
static bool resultVaries(const FunctionDecl &Callee, bool ArgumentsVary) {
  const BuiltinRow *Row = builtinRow(Callee);
  if (!Row)
    return ArgumentsVary;
  if (!Row->has(BuiltinRow::Subgroup))
    return ArgumentsVary || Row->has(BuiltinRow::Writes);
  return Row->has(BuiltinRow::PerLane);
}

static SlotMask allIf(bool Varies, QualType T) {
  return Varies ? getAllSlots(T) : 0;
}

namespace {

/// The marks of a call's object, then of each argument.
using CallMarks = SmallVector<SlotMask, 6>;

struct Summary {
  SlotMask Result = 0;
  CallMarks AfterCall;
  /// The calls in it, and in its callees, that need all threads: one for each
  /// kind of warning.
  llvm::SmallDenseMap<const Diag *, const CallExpr *, 2> Sensitive;
};

struct Program {
  const Summary &summarize(const FunctionDecl &Function, CallMarks Arguments);

  Diagnostics &Diags;
  bool ShortCircuits;
  /// A thread's ID divided by this much may be the same in the whole group.
  uint64_t GroupStride = UINT64_MAX;
  std::map<std::pair<const FunctionDecl *, CallMarks>, Summary> Summaries;
  llvm::SmallPtrSet<const Expr *, 4> Reported;
};

class DivergenceWalker final : public FlowWalker {
public:
  DivergenceWalker(Program &P, Summary &Out) : P(P), Out(Out) {}

  void run(const FunctionDecl &Function, ArrayRef<SlotMask> Arguments) {
    mark(nullptr, Arguments.front());
    for (auto [Param, Slots] :
         llvm::zip(Function.parameters(), Arguments.drop_front()))
      mark(Param, Slots);
    walkFunction(*Function.getBody());
    Out.AfterCall.push_back(marksOf(nullptr));
    for (const ParmVarDecl *Param : Function.parameters())
      Out.AfterCall.push_back(marksOf(Param));
  }

private:
  bool visitExpr(const Expr &E) override {
    SlotMask Value = evaluate(E);
    Seen |= Value;
    return Value != 0;
  }
  void visitVariable(const VarDecl &Var) override {
    mark(&Var, Var.hasInit() ? evaluate(*Var.getInit()) : 0);
  }
  void visitReturn(const Expr *Value, SourceLocation) override {
    if (Value)
      Out.Result |= evaluate(*Value) | allIf(isSplit(), Value->getType());
  }

  bool isSplit() const { return State.Split != nullptr; }
  SlotMask marksOf(const VarDecl *Var) const {
    return State.Variables.lookup(Var).OnSomePath;
  }
  void mark(const VarDecl *Var, SlotMask Slots) {
    Slots &= ~LastSlot;
    if (Slots != 0)
      State.Variables[Var].OnSomePath = Slots;
    else
      State.Variables.erase(Var);
  }

  SlotMask evaluate(const Expr &E);
  SlotMask evaluateChoice(const Expr &Condition, const Expr *IfTrue,
                          const Expr *IfFalse, QualType T);
  SlotMask evaluateBinary(const BinaryOperator &E);
  SlotMask evaluateList(const InitListExpr &List);
  SlotMask evaluateCall(const CallExpr &Call);
  bool undoesThreadID(const BinaryOperator &E) const;
  void store(const Expr &Place, SlotMask Value);
  void reach(const CallExpr &Call, const CallExpr &Sensitive);

  Program &P;
  Summary &Out;
  /// The marks of the conditions and arms walked in the current choice.
  SlotMask Seen = 0;
};

} // namespace

const Summary &Program::summarize(const FunctionDecl &Function,
                                  CallMarks Arguments) {
  ensureSufficientStack();
  auto [Entry, IsNew] = Summaries.try_emplace({&Function, Arguments});
  if (IsNew && Summaries.size() <= MaxContexts) {
    Summary Made;
    DivergenceWalker(*this, Made).run(Function, Arguments);
    Entry->second = std::move(Made);
  }
  return Entry->second;
}

void DivergenceWalker::store(const Expr &Place, SlotMask Value) {
  const VarDecl *Var = getAccessedVariable(Place);
  if (Var ? !Var->hasLocalStorage() : !isa<CXXThisExpr>(getAccessRoot(Place)))
    return;
  SlotMask All = getAllSlots(Place.getType());
  bool KeepsOthers = false;
  for (const Expr *Step = &Place; Step; Step = getAccessBase(*Step))
    KeepsOthers |= isa<ArraySubscriptExpr>(Step);
  SlotMask Replaced = KeepsOthers ? 0 : spreadToRoot(Place, All);
  mark(Var, (marksOf(Var) & ~Replaced) |
                spreadToRoot(Place, isSplit() ? All : Value));
}

/// \p Call is \p Sensitive, or leads to it.
void DivergenceWalker::reach(const CallExpr &Call, const CallExpr &Sensitive) {
  if (IsSkipped)
    return;
  const FunctionDecl *Builtin = Sensitive.getDirectCallee();
  const Diag *Warning = getDivergenceWarning(*Builtin);
  if (!isSplit()) {
    Out.Sensitive.try_emplace(Warning, &Sensitive);
    return;
  }
  if (P.Diags.isIgnored(Call.getExprLoc(), *Warning) ||
      !P.Reported.insert(State.Split).second)
    return;
  P.Diags.report(Call.getExprLoc(), *Warning)
      << Builtin->getName() << Call.getSourceRange();
  P.Diags.report(State.Split->getExprLoc(), diag::note_divergent_condition)
      << State.Split->getSourceRange();
  if (&Call != &Sensitive)
    P.Diags.report(Sensitive.getExprLoc(), diag::note_reached_call)
        << Builtin->getName();
}

SlotMask DivergenceWalker::evaluateCall(const CallExpr &Call) {
  auto [Object, Arguments] = splitCall(Call);
  CallMarks Before{Object ? evaluate(*Object) : 0};
  for (const Expr *Argument : Arguments)
    Before.push_back(evaluate(*Argument));

  const FunctionDecl *Callee = Call.getDirectCallee();
  if (!Callee->hasBody(Callee)) {
    if (needsAllThreads(Call))
      reach(Call, Call);
    bool Varies = resultVaries(
        *Callee, llvm::any_of(Before, [](SlotMask M) { return M != 0; }));
    for (auto [Param, Argument] : llvm::zip(Callee->parameters(), Arguments))
      if (getDirection(Param) != ParamDirection::In)
        store(*Argument, allIf(Varies, Argument->getType()));
    return allIf(Varies, Call.getType());
  }

  const Summary &Does = P.summarize(*Callee, Before);
  for (const Diag *Warning :
       {&diag::warn_divergent_barrier, &diag::warn_divergent_derivative})
    if (const CallExpr *Sensitive = Does.Sensitive.lookup(Warning))
      reach(Call, *Sensitive);
  if (Does.AfterCall.empty())
    return 0;
  if (Object && Does.AfterCall.front() != Before.front())
    store(*Object, Does.AfterCall.front());
  for (auto [Param, Argument, After] : llvm::zip(
           Callee->parameters(), Arguments, llvm::drop_begin(Does.AfterCall)))
    if (getDirection(Param) != ParamDirection::In)
      store(*Argument, After & getAllSlots(Argument->getType()));
  return Does.Result;
}

SlotMask DivergenceWalker::evaluateChoice(const Expr &Condition,
                                          const Expr *IfTrue,
                                          const Expr *IfFalse, QualType T) {
  SlotMask Outer = std::exchange(Seen, 0);
  walkChoice(Condition, IfTrue, IfFalse);
  return allIf(std::exchange(Seen, Outer) != 0, T);
}

bool DivergenceWalker::undoesThreadID(const BinaryOperator &E) const {
  if ((E.getOpcode() != BO_Div && E.getOpcode() != BO_Shr &&
       E.getOpcode() != BO_And) ||
      P.GroupStride == UINT64_MAX || isFloat(getShape(E.getType()).Element))
    return false;
  std::optional<ConstantValue> Right = evaluateConstant(*E.getRHS());
  if (!Right)
    return false;
  uint64_t Divisor = Right->front().bits();
  if (E.getOpcode() == BO_Shr)
    Divisor = uint64_t{1} << (Divisor & 63);
  else if (E.getOpcode() == BO_And)
    Divisor &= -Divisor;
  return Divisor >= P.GroupStride;
}

SlotMask DivergenceWalker::evaluateBinary(const BinaryOperator &E) {
  if (E.isLogicalOp() && P.ShortCircuits)
    return evaluateChoice(*E.getLHS(), E.getRHS(), nullptr, E.getType());
  SlotMask Left = evaluate(*E.getLHS());
  SlotMask Right = evaluate(*E.getRHS());
  SlotMask Value =
      E.getOpcode() == BO_Assign || E.isCommaOp() ? Right : Left | Right;
  if (E.isAssignmentOp())
    store(*E.getLHS(), Value);
  return Value != 0 && undoesThreadID(E) ? 0 : Value;
}

/// Elements line up with slots unless an array or a matrix shares some.
SlotMask DivergenceWalker::evaluateList(const InitListExpr &List) {
  SlotMask Value = 0;
  unsigned Next = 0;
  for (const Expr *Element : List.inits()) {
    Value |= evaluate(*Element) << std::min(Next, 63U);
    Next += std::popcount(getAllSlots(Element->getType()));
  }
  return std::cmp_equal(Next, std::popcount(getAllSlots(List.getType())))
             ? Value
             : allIf(Value != 0, List.getType());
}

SlotMask DivergenceWalker::evaluate(const Expr &E) {
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&E))
    return isa<VarDecl>(Ref->getDecl()) ? marksOf(cast<VarDecl>(Ref->getDecl()))
                                        : 0;
  if (isa<CXXThisExpr>(E))
    return marksOf(nullptr);
  if (const Expr *Base = getAccessBase(E)) {
    SlotMask Value = selectFromBase(E, evaluate(*Base));
    const auto *Element = dyn_cast<ArraySubscriptExpr>(&E);
    return Value |
           allIf(Element && evaluate(*Element->getRHS()) != 0, E.getType());
  }
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return evaluateCall(*Call);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return evaluateBinary(*Binary);
  if (const auto *List = dyn_cast<InitListExpr>(&E))
    return evaluateList(*List);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E);
      Choice && P.ShortCircuits)
    return evaluateChoice(*Choice->getCond(), Choice->getTrueExpr(),
                          Choice->getFalseExpr(), E.getType());
  SlotMask Value = 0;
  for (const Stmt *Child : E.children()) {
    const Expr &Operand = *cast<Expr>(Child);
    SlotMask Own = evaluate(Operand);
    // A truncation keeps its first components, and a splat fills all.
    if (Own != 0)
      Value |= getAllSlots(Operand.getType()) == 1
                   ? getAllSlots(E.getType())
                   : getAllSlots(E.getType()) & Own;
  }
  if (const Expr *Counter = getAssignedPlace(E))
    store(*Counter, Value);
  return Value;
}

/// The marks of an entry point's input. \p ThreadID has those of a thread's ID.
static SlotMask getInputMarks(const DeclaratorDecl &Input, ShaderStage Stage,
                              SlotMask ThreadID) {
  if (hasAttribute(&Input, AttrKind::NoInterpolation) ||
      hasAttribute(&Input, AttrKind::Uniform))
    return 0;
  QualType T = Input.getType();
  if (const CXXRecordDecl *Struct = getStruct(T)) {
    SlotMask Slots = 0;
    for (const FieldDecl *Field : Struct->fields())
      Slots |= spreadSlots(*Field, getInputMarks(*Field, Stage, ThreadID));
    return Slots;
  }
  if (Stage == ShaderStage::Pixel)
    return allIf(isFloat(getShape(T).Element), T);
  StringRef Semantic = getSemantic(&Input).value_or(SemanticAnnotation()).Name;
  if (Semantic.equals_insensitive("SV_DispatchThreadID") ||
      Semantic.equals_insensitive("SV_GroupThreadID"))
    return ThreadID & getAllSlots(T);
  return allIf(ThreadID != 0 && Semantic.equals_insensitive("SV_GroupIndex"),
               T);
}

void checkDivergence(const EntryFunction &Entry, Diagnostics &Diags,
                     const Options &Opts) {
  Program P{Diags, Opts.Language.Version >= HLSLVersion::HLSL2021};
  SlotMask ThreadID = 0;
  if (const Attribute *Size =
          getAttribute(Entry.Function, AttrKind::NumThreads))
    for (unsigned Axis = 0; Axis != Size->size(); ++Axis)
      if (Size->integer(Axis) > 1) {
        ThreadID |= SlotMask{1} << Axis;
        P.GroupStride = std::min<uint64_t>(P.GroupStride, Size->integer(Axis));
      }
  if (ThreadID == 0 && Entry.Stage != ShaderStage::Pixel)
    return;
  CallMarks Inputs{0};
  for (const ParmVarDecl *Param : Entry.Function->parameters())
    Inputs.push_back(getDirection(Param) == ParamDirection::Out
                         ? 0
                         : getInputMarks(*Param, Entry.Stage, ThreadID));
  P.summarize(*Entry.Function, Inputs);
}

} // namespace hlslspv::analysis
