/// Remembers what depends on a template's parameters, and derives the rest.

#include "hlslspv/Sema/Dependence.h"
#include "hlslspv/Sema/Context.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::sema {

struct DependenceState {
  llvm::DenseSet<const Decl *> Dependent;
  /// A subset of Dependent.
  llvm::DenseSet<const Decl *> TypeDependent;
  llvm::DenseMap<const Expr *, bool> Settled;
  /// Pairs of a struct and a base of it that is dependent.
  llvm::DenseSet<std::pair<const Decl *, const Decl *>> Bases;
};

static DependenceState &state(Context &Ctx) {
  return Ctx.state(Ctx.Dependences);
}

bool isDependentName(Context &Ctx, const IdentifierInfo *Name) {
  auto HasName = [&](const NamedDecl *D) { return D->getIdentifier() == Name; };
  auto IsMarked = [&](const NamedDecl *D) {
    return state(Ctx).Dependent.contains(D);
  };
  return llvm::any_of(getCurrentBindings(Ctx), HasName) ||
         llvm::any_of(lookupUnqualified(Ctx, Name), IsMarked);
}

void markDependent(Context &Ctx, const Decl *D) {
  state(Ctx).Dependent.insert(D);
}

void markTypeDependent(Context &Ctx, const Decl *D) {
  // To other templates, a specialization of a function or variable template is
  // as definite as the arguments that they name it with.
  if (D->getDeclContext()->isFileContext() && !isa<ParmVarDecl>(D))
    return;
  markDependent(Ctx, D);
  state(Ctx).TypeDependent.insert(D);
}

void setTypeDependent(Context &Ctx, const Expr *E, bool IsDependent) {
  state(Ctx).Settled[E] = IsDependent;
}

static bool hasDependentType(Context &Ctx, const ValueDecl &D) {
  const DependenceState &S = state(Ctx);
  const DeclContext *Owner = D.getDeclContext();
  // Only inside a struct template are its members' types still open.
  if (const auto *Record = dyn_cast<CXXRecordDecl>(Owner);
      Record &&
      !(S.Dependent.contains(Record) && Record->Encloses(Ctx.CurContext)))
    return false;
  return S.TypeDependent.contains(&D);
}

bool isTypeDependent(Context &Ctx, const Expr *E) {
  const DependenceState &S = state(Ctx);
  if (auto Known = S.Settled.find(E); Known != S.Settled.end())
    return Known->second;
  if (const auto *Reference = dyn_cast<DeclRefExpr>(E))
    return hasDependentType(Ctx, *Reference->getDecl());
  if (isa<CXXThisExpr>(E))
    return S.Dependent.contains(E->getType()->getAsCXXRecordDecl());
  return !isa<UnaryExprOrTypeTraitExpr>(E) &&
         llvm::any_of(E->children(), [&](const Stmt *Child) {
           return isTypeDependent(Ctx, cast<Expr>(Child));
         });
}

void markDependentBase(Context &Ctx, const CXXRecordDecl *Record,
                       const CXXRecordDecl *Base) {
  state(Ctx).Bases.insert(
      {Record->getCanonicalDecl(), Base->getCanonicalDecl()});
}

bool isDependentBase(Context &Ctx, const CXXRecordDecl *Record,
                     const CXXRecordDecl *Base) {
  return state(Ctx).Bases.contains(
      {Record->getCanonicalDecl(), Base->getCanonicalDecl()});
}

} // namespace hlslspv::sema
