/// Spells l-values as paths, and collects those of a function.
#include "hlslspv/Analysis/Footprint.h"
#include "hlslspv/Support/Stack.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Swizzle.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv {

static AccessStep constantStep(int64_t Value) {
  return {.Kind = AccessStep::Constant, .Value = Value};
}

static AccessStep indexStep(const Expr &Index) {
  if (std::optional<int64_t> Known = evaluateInteger(Index))
    return constantStep(*Known);
  // A texel's coordinate may be a vector.
  return getShape(Index.getType()).isScalar()
             ? AccessStep{.Kind = AccessStep::Computed, .Index = &Index}
             : AccessStep{};
}

static const Type *getObjectType(const CallExpr &Call) {
  const Expr *Object = splitCall(Call).Object;
  return Object ? Object->getType()->getCanonicalTypeUnqualified().getTypePtr()
                : nullptr;
}

/// The parameter whose value \p E is, or null.
static const ParmVarDecl *getValueParameter(const Expr &E) {
  const auto *Ref = dyn_cast<DeclRefExpr>(E.IgnoreParenImpCasts());
  const auto *Param = Ref ? dyn_cast<ParmVarDecl>(Ref->getDecl()) : nullptr;
  return Param && getDirection(Param) == ParamDirection::In &&
                 !isPassedByReference(*Param)
             ? Param
             : nullptr;
}

static AccessList accessesThroughSwizzle(const ExtVectorElementExpr &E,
                                         Access Inner) {
  SmallVector<unsigned, 4> Chosen = getSwizzle(E).Indices;
  if (!Inner.Path.empty()) {
    AccessStep Step = Inner.Path.front();
    if (Step.Kind == AccessStep::Constant &&
        static_cast<uint64_t>(Step.Value) < Chosen.size())
      Chosen = {Chosen[Step.Value]};
    else
      Inner.IsCertain = false;
  }
  Shape Base = getShape(E.getBase()->getType());
  AccessList All;
  for (unsigned Component : Chosen) {
    Inner.Path.clear();
    if (Base.isMatrix())
      Inner.Path.push_back(constantStep(Component / Base.Columns));
    if (!Base.isScalar())
      Inner.Path.push_back(constantStep(Component % Base.Columns));
    All.append(accessesThrough(*E.getBase(), Inner));
  }
  return All;
}

AccessList accessesThrough(const Expr &Place, Access Inner) {
  auto Prepend = [&](AccessStep Step) {
    Inner.Path.insert(Inner.Path.begin(), Step);
  };
  if (const auto *Components = dyn_cast<ExtVectorElementExpr>(&Place))
    return accessesThroughSwizzle(*Components, std::move(Inner));
  if (const auto *Member = dyn_cast<MemberExpr>(&Place))
    Prepend({AccessStep::Field, dyn_cast<FieldDecl>(Member->getMemberDecl())});
  else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Place))
    Prepend(indexStep(*Element->getRHS()));
  else if (const auto *Cast = dyn_cast<CastExpr>(&Place))
    // A path cannot name a base, only the whole struct.
    Inner.IsCertain &=
        Cast->getCastKind() != CK_DerivedToBase || !Inner.Path.empty();
  const Expr *Base = getAccessBase(Place);
  if (const Expr *Whole = Base ? Base : getAssignedPlace(Place))
    return accessesThrough(*Whole, std::move(Inner));

  std::optional<Effect> Root = getReadOf(Place);
  if (!Root)
    return {};
  Inner.Space = Root->Space;
  Inner.Var = Root->Var;
  if (const auto *Call = dyn_cast<CallExpr>(&Place)) {
    Inner.Object = getObjectType(*Call);
    Inner.Handle = getValueParameter(*splitCall(*Call).Object);
    ArrayRef<const Expr *> Indices = splitCall(*Call).Arguments;
    Prepend(Indices.size() == 1 ? indexStep(*Indices.front()) : AccessStep{});
  }
  return {std::move(Inner)};
}

AccessList accessesOf(const Effect &E) {
  Access Whole{E.Space, E.Var, nullptr, {}, E.IsWrite, /*IsCertain=*/false};
  if (E.Place)
    return accessesThrough(*E.Place, Whole);
  if (const auto *Call = dyn_cast_if_present<CallExpr>(E.Cause))
    Whole.Object = getObjectType(*Call);
  return {Whole};
}

const Expr *getRoute(const CallExpr &Call, const Access &Inner) {
  auto [Object, Arguments] = splitCall(Call);
  const auto *Param = dyn_cast_if_present<ParmVarDecl>(Inner.Var);
  if (!Param)
    return Inner.Space == Effect::Indirect ? Object : nullptr;
  // What cannot be copied is a reference, though it is written as a value.
  const Expr *Argument = Arguments[Param->getFunctionScopeIndex()];
  return Argument->isGLValue() ? Argument : Argument->IgnoreImpCasts();
}

static const ParmVarDecl *getIndexParameter(const Expr &Index) {
  const ParmVarDecl *Param = getValueParameter(Index);
  if (!Param)
    return nullptr;
  // Other conversions than of the sign could change the value.
  auto IsWord = [](QualType T) {
    return getShape(T) == Shape::scalar(ScalarKind::Int) ||
           getShape(T) == Shape::scalar(ScalarKind::UInt);
  };
  return IsWord(Param->getType()) && IsWord(Index.getType()) ? Param : nullptr;
}

Access withArguments(const CallExpr &Call, Access Inner) {
  auto ArgumentFor = [&](const ParmVarDecl *Param) -> const Expr & {
    return *splitCall(Call).Arguments[Param->getFunctionScopeIndex()];
  };
  for (AccessStep &Step : Inner.Path)
    if (Step.Kind == AccessStep::Computed)
      Step = indexStep(ArgumentFor(getIndexParameter(*Step.Index)));
  if (Inner.Handle) {
    Inner.Var = getGlobalResource(ArgumentFor(Inner.Handle));
    Inner.Handle = getValueParameter(ArgumentFor(Inner.Handle));
  }
  return Inner;
}

bool areDisjoint(ArrayRef<AccessStep> A, ArrayRef<AccessStep> B) {
  return llvm::any_of(llvm::zip(A, B), [](auto Pair) {
    auto [X, Y] = Pair;
    return X.Kind == Y.Kind && X.Kind <= AccessStep::Constant && X != Y;
  });
}

namespace {

class FootprintBuilder {
public:
  explicit FootprintBuilder(Footprints &Callees) : Callees(Callees) {}

  void addStatement(const Stmt *S);
  std::vector<Access> finish();

private:
  void addExpr(const Expr &E);
  void addAssignment(const Expr &E, bool IsOutermost);
  void addCall(const CallExpr &Call);
  void add(const AccessList &Accesses);
  void addPlace(const Expr &Place, bool IsWrite) {
    add(accessesThrough(Place, {.IsWrite = IsWrite}));
  }

  Footprints &Callees;
  std::vector<Access> Found;
  /// The parameters that are values, and are written.
  llvm::SmallPtrSet<const VarDecl *, 4> Changed;
  unsigned Now = 0;
  bool IsConditional = false;
  bool MayHaveReturned = false;
};

} // namespace

void FootprintBuilder::add(const AccessList &Accesses) {
  for (Access A : Accesses) {
    if (!Effect{A.Space, A.IsWrite, A.Var}.isVisibleToCaller() &&
        !isOutputParameter(A.Var)) {
      if (A.IsWrite)
        Changed.insert(A.Var);
      continue;
    }
    A.IsCertain &= !IsConditional && !MayHaveReturned;
    A.First = A.Last = Now;
    Found.push_back(std::move(A));
  }
}

static bool synchronizes(const FunctionDecl &Callee) {
  const BuiltinRow *Row = builtinRow(Callee);
  return Row && (Row->has(BuiltinRow::WaitsForGroup) ||
                 Row->rule() == OperandRule::AtomicDestination);
}

void FootprintBuilder::addCall(const CallExpr &Call) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  bool HasBody = Callee->hasBody(Callee);
  for (auto [Param, Argument] :
       llvm::zip_equal(Callee->parameters(), splitCall(Call).Arguments))
    if (isOutputParameter(Param) && (HasBody ? isConverted(*Argument, *Param)
                                             : !isReferenceParameter(Param))) {
      if (getDirection(Param) == ParamDirection::InOut)
        addPlace(*Argument, /*IsWrite=*/false);
      addPlace(*Argument, /*IsWrite=*/true);
    }
  if (!HasBody) {
    SmallVector<Effect, 2> Effects;
    if (Call.isPRValue())
      addBodilessEffects(Call, Effects);
    for (const Effect &E : Effects) {
      AccessList Made = accessesOf(E);
      for (Access &A : Made)
        A.Synchronizes = A.IsWrite && synchronizes(*Callee);
      add(Made);
    }
    return;
  }
  for (const Access &Inner : Callees.of(*Callee)) {
    Access Outer = withArguments(Call, Inner);
    const Expr *Route = getRoute(Call, Inner);
    const auto *Param = dyn_cast_if_present<ParmVarDecl>(Inner.Var);
    if (Param && isConverted(*Route, *Param))
      Outer.Path.clear();
    add(Route ? accessesThrough(*Route, Outer) : AccessList{Outer});
  }
}

/// Only the outermost store is sure to follow all else in its statement.
void FootprintBuilder::addAssignment(const Expr &E, bool IsOutermost) {
  for (const Stmt *Child : E.children())
    addExpr(*cast<Expr>(Child));
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  if (!Binary || Binary->isCompoundAssignmentOp())
    addPlace(*getAssignedPlace(E), /*IsWrite=*/false);
  Now += IsOutermost;
  addPlace(*getAssignedPlace(E), /*IsWrite=*/true);
}

void FootprintBuilder::addExpr(const Expr &E) {
  if (getAssignedPlace(E))
    return addAssignment(E, /*IsOutermost=*/false);
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&E))
    return addExpr(*Default->getExpr());
  const auto *Binary = dyn_cast<BinaryOperator>(&E);
  bool Chooses =
      isa<ConditionalOperator>(E) || (Binary && Binary->isLogicalOp());
  {
    llvm::SaveAndRestore Outer(IsConditional);
    for (const Stmt *Child : E.children()) {
      addExpr(*cast<Expr>(Child));
      IsConditional |= Chooses;
    }
  }
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    addCall(*Call);
  else if (const auto *Cast = dyn_cast<CastExpr>(&E);
           Cast && Cast->getCastKind() == CK_LValueToRValue)
    addPlace(*Cast->getSubExpr(), /*IsWrite=*/false);
}

void FootprintBuilder::addStatement(const Stmt *S) {
  if (!S)
    return;
  unsigned Start = ++Now;
  if (const auto *E = dyn_cast<Expr>(S))
    return getAssignedPlace(*E) ? addAssignment(*E, /*IsOutermost=*/true)
                                : addExpr(*E);
  if (isDiscard(S))
    add({{.Space = Effect::Execution, .IsWrite = true}});
  bool IsLoop = isa<ForStmt, WhileStmt, DoStmt>(S);
  size_t Before = Found.size();
  llvm::SaveAndRestore Outer(IsConditional, IsConditional || IsLoop);
  for (const Stmt *Child : S->children()) {
    addStatement(Child);
    IsConditional |= isa<IfStmt, SwitchStmt>(S);
  }
  MayHaveReturned |= isa<ReturnStmt>(S);
  if (IsLoop)
    for (Access &A : llvm::drop_begin(Found, Before))
      std::tie(A.First, A.Last) = std::pair(Start, Now);
}

/// Merges equal accesses, and forgets the indices that a caller cannot know.
std::vector<Access> FootprintBuilder::finish() {
  // Past this many, paths are dropped, so that a call's cost is bounded.
  constexpr size_t MaxPaths = 256;
  std::vector<Access> Merged;
  llvm::SmallDenseMap<const ParmVarDecl *, const Expr *> FirstUse;
  for (Access &A : Found) {
    for (AccessStep &Step : A.Path) {
      if (Step.Kind != AccessStep::Computed)
        continue;
      const ParmVarDecl *Param = getIndexParameter(*Step.Index);
      if (Param && !Changed.contains(Param))
        Step.Index = FirstUse.try_emplace(Param, Step.Index).first->second;
      else
        Step = {};
    }
    if (Changed.contains(A.Handle))
      A.Handle = nullptr;
    auto Key = [](const Access &B) {
      return std::tie(B.Space, B.Var, B.Object, B.Handle, B.IsWrite,
                      B.Synchronizes, B.Path);
    };
    auto IsSame = [&](const Access &B) { return Key(A) == Key(B); };
    if (Merged.size() >= MaxPaths && llvm::none_of(Merged, IsSame)) {
      A.Path.clear();
      A.IsCertain = false;
    }
    auto Same = llvm::find_if(Merged, IsSame);
    if (Same == Merged.end()) {
      Merged.push_back(std::move(A));
      continue;
    }
    Same->IsCertain |= A.IsCertain;
    Same->First = std::min(Same->First, A.First);
    Same->Last = std::max(Same->Last, A.Last);
  }
  return Merged;
}

ArrayRef<Access> Footprints::of(const FunctionDecl &Definition) {
  // A recursive call sees an empty one, but the checker refuses those.
  auto [Entry, IsNew] = Known.try_emplace(&Definition);
  if (IsNew) {
    ensureSufficientStack();
    FootprintBuilder Builder(*this);
    Builder.addStatement(Definition.getBody());
    Entry->second = Builder.finish();
  }
  return Entry->second;
}

} // namespace hlslspv
