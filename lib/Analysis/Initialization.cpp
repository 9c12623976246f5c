/// Finds reads of what was not written, and outputs that are not written.
///
/// A slot is marked while it is unwritten. To avoid false alarms, what may
/// write it clears the mark: a call that takes the variable as `inout` or as
/// its object, or a store to some element.
#include "Checks.h"
#include "FlowWalker.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/MapVector.h"

using namespace clang;

namespace hlslspv::analysis {

/// Resources have errors of their own, and an empty struct has no value.
static bool holdsNumbers(QualType T) {
  return hasOnlyNumericLeaves(T) && getFlattenedCount(T) != 0;
}

namespace {

class InitializationChecker final : public FlowWalker {
public:
  InitializationChecker(const FunctionDecl &Function, Diagnostics &Diags)
      : Function(Function), Diags(Diags) {}

  void run(bool IsStage);

private:
  /// The first suspect use of a variable.
  struct Finding {
    SourceRange Range;
    bool IsCertain = false;
    bool IsReturn = false;
  };

  void startPass() override {
    Findings.clear();
    Returned.reset();
  }
  /// What the thread computes from here on does not show.
  void visitDiscard() override { State.Variables.clear(); }
  bool visitExpr(const Expr &E) override;
  void visitVariable(const VarDecl &Var) override;
  void visitReturn(const Expr *Value, SourceLocation Loc) override;

  void markUnwritten(const VarDecl &Var);
  void note(const VarDecl &Var, const Finding &New);
  void read(const Expr &Place);
  void write(const Expr &Place);
  void visitAssignment(const Expr &E, const Expr &Place);
  void visitCall(const CallExpr &Call);
  bool reportMembers(const VarDecl &Var, QualType T,
                     llvm::function_ref<bool(SlotMask)> IsUnwritten);
  bool reportOutput(const VarDecl &Var, bool IsStage);

  const FunctionDecl &Function;
  Diagnostics &Diags;
  SmallVector<const ParmVarDecl *, 4> Outputs;
  llvm::MapVector<const VarDecl *, Finding> Findings;
  /// The slots that any statement writes.
  llvm::SmallDenseMap<const VarDecl *, SlotMask> Written;
  /// The variable that each `return` names; null if there is no such one.
  std::optional<const VarDecl *> Returned;
  const VarDecl *Initializing = nullptr;
  /// The argument being visited.
  const Expr *Passed = nullptr;
  /// The last variable that was read while certainly unwritten.
  const VarDecl *LastGarbage = nullptr;
};

} // namespace

void InitializationChecker::markUnwritten(const VarDecl &Var) {
  if (isEmptyArray(Var.getType()))
    return;
  SlotMask All = getAllSlots(Var.getType());
  State.Variables[&Var] = {All, All};
  Written.try_emplace(&Var);
}

void InitializationChecker::note(const VarDecl &Var, const Finding &New) {
  auto [Entry, IsNew] = Findings.try_emplace(&Var, New);
  if (New.IsCertain && !Entry->second.IsCertain)
    Entry->second = New;
}

void InitializationChecker::read(const Expr &Place) {
  if (IsSkipped)
    return;
  const VarDecl *Var = getAccessedVariable(Place);
  if (Var && Var == Initializing)
    note(*Var, {Place.getSourceRange(), /*IsCertain=*/true});
  auto Entry = State.Variables.find(Var);
  if (Entry == State.Variables.end())
    return;
  SlotMask Slots = spreadToRoot(Place, getAllSlots(Place.getType()));
  bool IsCertain = (Slots & ~Entry->second.OnEveryPath) == 0;
  // A struct is often copied before all of its members are needed.
  SlotMask Doubtful = Slots & Entry->second.OnSomePath;
  bool IsNumeric = static_cast<bool>(getShape(Place.getType()));
  if ((IsNumeric ? Doubtful == 0 : Doubtful != Slots) ||
      !holdsNumbers(Place.getType()))
    return;
  // With no null pointer, an array or a struct may just fill an unused
  // parameter.
  IsCertain &= IsNumeric || &Place != Passed;
  note(*Var, {Place.getSourceRange(), IsCertain});
  if (IsCertain)
    LastGarbage = Var;
}

void InitializationChecker::write(const Expr &Place) {
  auto Entry = State.Variables.find(getAccessedVariable(Place));
  if (Entry == State.Variables.end())
    return;
  SlotMask Slots = spreadToRoot(Place, getAllSlots(Place.getType()));
  Written[Entry->first] |= Slots;
  Entry->second.OnEveryPath &= ~Slots;
  if ((Entry->second.OnSomePath &= ~Slots) == 0)
    State.Variables.erase(Entry);
}

/// `sum = sum + x` leaves an unwritten `sum` as it is, even in a loop.
void InitializationChecker::visitAssignment(const Expr &E, const Expr &Place) {
  LastGarbage = nullptr;
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  if (Binary)
    visitExpr(*Binary->getRHS());
  visitExpr(Place);
  if (!Binary || Binary->isCompoundAssignmentOp())
    read(Place);
  if (LastGarbage != getAccessedVariable(Place))
    write(Place);
}

void InitializationChecker::visitCall(const CallExpr &Call) {
  auto [Object, Arguments] = splitCall(Call);
  if (Object)
    visitExpr(*Object);
  for (const Expr *Argument : Arguments) {
    Passed = Argument->IgnoreImpCasts();
    visitExpr(*Argument);
  }
  if (Object && Object->isLValue())
    write(*Object);
  for (const Expr *Argument : Arguments)
    if (Argument->isLValue())
      write(*Argument);
}

bool InitializationChecker::visitExpr(const Expr &E) {
  if (State.Variables.empty() && !Initializing)
    return false;
  if (const auto *Call = dyn_cast<CallExpr>(&E)) {
    visitCall(*Call);
  } else if (const Expr *Place = getAssignedPlace(E)) {
    visitAssignment(E, *Place);
  } else if (const auto *Choice = dyn_cast<ConditionalOperator>(&E)) {
    walkChoice(*Choice->getCond(), Choice->getTrueExpr(),
               Choice->getFalseExpr());
  } else {
    for (const Stmt *Child : E.children())
      visitExpr(*cast<Expr>(Child));
    if (const auto *Cast = dyn_cast<CastExpr>(&E);
        Cast && Cast->getCastKind() == CK_LValueToRValue)
      read(*Cast->getSubExpr());
  }
  return false;
}

void InitializationChecker::visitVariable(const VarDecl &Var) {
  if (!Var.hasInit())
    return markUnwritten(Var);
  Initializing = &Var;
  visitExpr(*Var.getInit());
  Initializing = nullptr;
}

void InitializationChecker::visitReturn(const Expr *Value, SourceLocation Loc) {
  if (Value) {
    visitExpr(*Value);
    const auto *Ref = dyn_cast<DeclRefExpr>(Value->IgnoreParenLValueCasts());
    const auto *Var = Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
    Returned = Returned.value_or(Var) == Var ? Var : nullptr;
  }
  for (const ParmVarDecl *Param : Outputs)
    if (State.Variables.contains(Param))
      note(*Param, {Loc, /*IsCertain=*/false, /*IsReturn=*/true});
}

/// Reports the first member of the struct \p T that nothing writes.
bool InitializationChecker::reportMembers(
    const VarDecl &Var, QualType T,
    llvm::function_ref<bool(SlotMask)> IsUnwritten) {
  const CXXRecordDecl *Struct = getStruct(T);
  return Struct && llvm::any_of(Struct->fields(), [&](const FieldDecl *Field) {
           auto IsUnwrittenHere = [&](SlotMask Own) {
             return IsUnwritten(spreadSlots(*Field, Own));
           };
           if (!getSemantic(Field))
             return reportMembers(Var, Field->getType(), IsUnwrittenHere);
           if (!IsUnwrittenHere(getAllSlots(Field->getType())))
             return false;
           Diags.report(Var.getLocation(), diag::warn_stage_output_unwritten)
               << getSemantic(Field)->Spelling << Field << &Var;
           return true;
         });
}

bool InitializationChecker::reportOutput(const VarDecl &Var, bool IsStage) {
  auto Entry = Written.find(&Var);
  if (Entry == Written.end() || Findings.lookup(&Var).IsCertain)
    return false;
  if (Entry->second == 0 && isa<ParmVarDecl>(Var)) {
    const bool IsScalar = Var.getType().getNonReferenceType()->isScalarType();
    Diags.report(Var.getLocation(), IsScalar
                                        ? diag::warn_output_unwritten
                                        : diag::warn_composite_output_unwritten)
        << &Var;
    return true;
  }
  return IsStage && reportMembers(Var, Var.getType(), [&](SlotMask Slots) {
           return (Slots & Entry->second) == 0;
         });
}

void InitializationChecker::run(bool IsStage) {
  for (const ParmVarDecl *Param : Function.parameters())
    if (getDirection(Param) == ParamDirection::Out &&
        !isPassedByReference(*Param) && holdsNumbers(Param->getType()) &&
        !hasAttribute(Param, AttrKind::MaybeUnused)) {
      Outputs.push_back(Param);
      markUnwritten(*Param);
    }
  if (!walkFunction(*Function.getBody()))
    return;
  for (const ParmVarDecl *Param : Outputs)
    if (State.Variables.contains(Param) && reportOutput(*Param, IsStage))
      Findings.erase(Param);
  if (const VarDecl *Result = Returned.value_or(nullptr);
      IsStage && Result && !isa<ParmVarDecl>(Result))
    reportOutput(*Result, IsStage);

  for (const auto &[Var, Found] : Findings) {
    const Diag &Doubt =
        Found.IsReturn ? diag::warn_output_skipped : diag::warn_maybe_unwritten;
    Diags.report(Found.Range.getBegin(),
                 Found.IsCertain ? diag::warn_read_unwritten : Doubt)
        << Var << Found.Range;
    Diags.report(Var->getLocation(), diag::note_variable_declared) << Var;
  }
}

void checkInitialization(const FunctionDecl &Function, bool IsStage,
                         Diagnostics &Diags) {
  InitializationChecker(Function, Diags).run(IsStage);
}

} // namespace hlslspv::analysis
