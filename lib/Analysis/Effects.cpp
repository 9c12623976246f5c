/// Finds the storage behind l-values and built-ins, and where two overlap.
#include "hlslspv/Analysis/Effects.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Swizzle.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv {

bool Effect::isVisibleToCaller() const {
  return Space != Variable || !Var->hasLocalStorage();
}

const VarDecl *getGlobalResource(const Expr &Handle) {
  const VarDecl *Var = getAccessedVariable(*Handle.IgnoreParenImpCasts());
  return Var && isUniform(*Var) && isResourceType(Handle.getType()) ? Var
                                                                    : nullptr;
}

std::optional<Effect> getReadOf(const Expr &Place) {
  const Expr &Root = getAccessRoot(Place);
  auto Read = [&](Effect::SpaceKind Space, const VarDecl *Var) {
    return Effect{Space, /*IsWrite=*/false, Var, &Place, &Place};
  };
  if (const auto *Ref = dyn_cast<DeclRefExpr>(&Root)) {
    const auto *Var = dyn_cast<VarDecl>(Ref->getDecl());
    if (const auto *Param = dyn_cast_if_present<ParmVarDecl>(Var);
        Param && isPassedByReference(*Param))
      return Read(Effect::Indirect, Var);
    if (!Var || Var->getType().isConstQualified() || isUniform(*Var))
      return std::nullopt;
    return Read(Effect::Variable, Var);
  }
  if (isa<CXXThisExpr>(Root))
    return Read(Effect::Indirect, nullptr);
  if (const auto *Call = dyn_cast<CallExpr>(&Root);
      Call && Call->isGLValue() &&
      builtinEffects(*Call->getDirectCallee()).Reads)
    return Read(Effect::Memory, getGlobalResource(*splitCall(*Call).Object));
  const Expr *Target = getAssignedPlace(Root);
  std::optional<Effect> Whole = Target ? getReadOf(*Target) : std::nullopt;
  if (Whole)
    Whole->Place = nullptr;
  return Whole;
}

/// The fields, subscripts and swizzles of \p Place, from its root outward.
static SmallVector<const Expr *, 8> getSteps(const Expr *Place) {
  SmallVector<const Expr *, 8> Steps;
  for (; Place; Place = getAccessBase(*Place))
    if (isa<MemberExpr, ArraySubscriptExpr, ExtVectorElementExpr,
            CXXOperatorCallExpr>(Place))
      Steps.push_back(Place);
  std::ranges::reverse(Steps);
  return Steps;
}

static std::optional<int64_t> getConstantIndex(const Expr &Step) {
  if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(&Step))
    return evaluateInteger(*Call->getArg(1));
  return evaluateInteger(*cast<ArraySubscriptExpr>(Step).getRHS());
}

/// Whether two parts of one object have nothing in common.
static bool areDisjoint(const Expr *A, const Expr *B) {
  for (auto [X, Y] : llvm::zip(getSteps(A), getSteps(B))) {
    if (X->getStmtClass() != Y->getStmtClass())
      return false;
    if (const auto *Components = dyn_cast<ExtVectorElementExpr>(X)) {
      Swizzle Other = getSwizzle(*cast<ExtVectorElementExpr>(Y));
      return llvm::none_of(getSwizzle(*Components).Indices, [&](unsigned I) {
        return llvm::is_contained(Other.Indices, I);
      });
    }
    if (const auto *Member = dyn_cast<MemberExpr>(X)) {
      if (Member->getMemberDecl() != cast<MemberExpr>(Y)->getMemberDecl())
        return true;
    } else if (std::optional<int64_t> I = getConstantIndex(*X);
               I && getConstantIndex(*Y).value_or(*I) != *I) {
      return true;
    }
  }
  return false;
}

static bool isSharedWithOtherInvocations(const Effect &E) {
  return E.Space != Effect::Variable || isOutputParameter(E.Var) ||
         hasAttribute(E.Var, AttrKind::GroupShared);
}

bool mayOverlap(const Effect &A, const Effect &B) {
  if (A.Space < B.Space)
    return mayOverlap(B, A);
  bool SameRoot = A.Space == B.Space && A.Var == B.Var;
  switch (A.Space) {
  case Effect::Execution:
    return SameRoot || (A.IsWrite && isSharedWithOtherInvocations(B));
  case Effect::Indirect:
    if (!SameRoot)
      return B.isVisibleToCaller();
    break;
  case Effect::Memory:
    if (B.Space == Effect::Memory && (!A.Var || !B.Var))
      return true;
    break;
  case Effect::Variable:
    break;
  }
  return SameRoot && !areDisjoint(A.Place, B.Place);
}

/// Nothing says what an inline SPIR-V instruction does. One that gives no value
/// is there for its effect.
static BuiltinEffects getEffects(const FunctionDecl &Callee) {
  if (isBuiltin(Callee))
    return builtinEffects(Callee);
  return {.Reads = true,
          .Writes = Callee.getReturnType()->isVoidType() ||
                    llvm::any_of(Callee.parameters(), isReferenceParameter),
          .Convergent = true,
          .MayFault = true};
}

void addBodilessEffects(const CallExpr &Call,
                        SmallVectorImpl<Effect> &Effects) {
  const FunctionDecl &Callee = *Call.getDirectCallee();
  BuiltinEffects Does = getEffects(Callee);
  auto Add = [&](Effect::SpaceKind Space, bool IsWrite,
                 const VarDecl *Var = nullptr) {
    Effects.push_back({Space, IsWrite, Var, nullptr, &Call});
  };
  if (Does.Convergent)
    Add(Effect::Execution, /*IsWrite=*/false);
  if (!Does.Reads && !Does.Writes)
    return;

  bool HasTarget = false;
  auto AddPlace = [&](const Expr &Place) {
    HasTarget = isBuiltin(Callee);
    if (std::optional<Effect> Read = getReadOf(Place))
      Effects.push_back(
          {Read->Space, Does.Writes, Read->Var, Read->Place, &Call});
  };
  auto [Object, Arguments] = splitCall(Call);
  if (Object && Object->isPRValue())
    return Add(Effect::Memory, Does.Writes, getGlobalResource(*Object));
  if (Object)
    AddPlace(*Object);
  for (auto [Param, Argument] : llvm::zip(Callee.parameters(), Arguments))
    if (isReferenceParameter(Param))
      AddPlace(*Argument);
  if (!HasTarget)
    Add(Does.MayFault && !Does.Writes ? Effect::Memory : Effect::Execution,
        Does.Writes);
}

} // namespace hlslspv
