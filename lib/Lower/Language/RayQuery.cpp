/// Moves a RayQuery between variables and functions without copying it.
#include "RayQuery.h"

#include "Expr.h"
#include "Function.h"
#include "LoadStore.h"
#include "Type.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Objects.h"

#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace hlslspv::lower {

bool isRayQuery(QualType T) { return objectInfo(T).is(ObjectKind::RayQuery); }

/// \p E without the casts from a query to a query, which would load it.
/// `RayQuery<F>()` is one too.
static const Expr *withoutCasts(const Expr &E) {
  const Expr *Bare = E.IgnoreParens();
  const auto *Cast = dyn_cast<CastExpr>(Bare);
  return Cast && isRayQuery(Cast->getSubExpr()->getType())
             ? withoutCasts(*Cast->getSubExpr())
             : Bare;
}

ir::Value *lowerQueryAddress(FunctionContext &Ctx, const Expr &E) {
  return materialize(Ctx, lowerExpr(Ctx, *withoutCasts(E)));
}

bool tryLowerQueryName(FunctionContext &Ctx, const VarDecl &Variable) {
  const Expr *Init = Variable.getInit();
  const bool IsResult = Ctx.Locals.contains(&Variable);
  if (Init && IsResult) {
    lowerQueryResult(Ctx, *Init);
  } else if (Init) {
    const EvalInfo Query = EvalInfo::pointer(lowerQueryAddress(Ctx, *Init));
    Ctx.Locals[&Variable] = Query.asMaybeShared();
  }
  return Init || IsResult;
}

/// Whether \p E is a call or `RayQuery<F>()`.
static bool isNewQuery(const Expr &E) {
  return isa<CallExpr, InitListExpr>(withoutCasts(E));
}

/// The one local that \p Definition returns, or null if it returns only new
/// queries. Nothing if neither holds.
static std::optional<const VarDecl *>
findReturnedQuery(const FunctionDecl &Definition) {
  llvm::SmallSetVector<const VarDecl *, 2> Sources;
  bool AreAllOwn = true;
  forEachStatement(*Definition.getBody(), [&](const Stmt &S) {
    const auto *Return = dyn_cast<ReturnStmt>(&S);
    const Expr *Result = Return ? Return->getRetValue() : nullptr;
    if (!Result)
      return;
    const auto *Name = dyn_cast<DeclRefExpr>(withoutCasts(*Result));
    const auto *Local = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
    Sources.insert(Local);
    AreAllOwn &= Local
                     ? Local->isLocalVarDecl() && !Local->isStaticLocal() &&
                           (!Local->hasInit() || isNewQuery(*Local->getInit()))
                     : isNewQuery(*Result);
  });
  if (!AreAllOwn || Sources.size() != 1)
    return std::nullopt;
  return Sources.front();
}

bool makesQueryInPlace(const FunctionDecl &Definition) {
  return isRayQuery(Definition.getReturnType()) &&
         findReturnedQuery(Definition);
}

void addQueryResult(FunctionContext &Ctx, const FunctionDecl &Definition) {
  ir::Value *Result = Ctx.Fn.addParam(
      Ctx.M,
      Ctx.M.pointerType(lowerType(Ctx.Mod, Definition.getReturnType()),
                        spv::StorageClass::Function),
      "result");
  if (const VarDecl *Local = findReturnedQuery(Definition).value_or(nullptr))
    Ctx.Locals[Local] = EvalInfo::pointer(Result).asMaybeShared();
}

void lowerQueryResult(FunctionContext &Ctx, const Expr &E) {
  // A local is there already, and a fresh query needs no code.
  const auto *Call = dyn_cast<CallExpr>(withoutCasts(E));
  if (!Call)
    return;
  ir::Value *Result = Ctx.Fn.params().back();
  const EvalInfo Query = lowerCall(Ctx, *Call, Result);
  // The copy is reported later, if anything reads it.
  if (Query.value() != Result)
    store(Ctx, EvalInfo::pointer(Result), load(Ctx, Query));
}

} // namespace hlslspv::lower
