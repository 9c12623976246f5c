/// Orders the initializers of statics.
#include "hlslspv/AST/Statics.h"

#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/Support/Stack.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace hlslspv {

static bool isFromTemplate(const NamedDecl *D) {
  const auto *Var = dyn_cast<VarDecl>(D);
  if (!Var || !Var->isFileVarDecl())
    return false;
  for (const DeclContext *Scope = Var->getDeclContext(); Scope->isRecord();
       Scope = Scope->getParent())
    if (const auto *Record = dyn_cast<ClassTemplateSpecializationDecl>(Scope);
        Record && !Record->isExplicitSpecialization())
      return true;
  // No scope lists the instance of a variable template.
  return !Var->getLexicalDeclContext()->containsDecl(
      const_cast<VarDecl *>(Var));
}

static bool isInitializedOnDemand(const NamedDecl *D) {
  const auto *Var = dyn_cast<VarDecl>(D);
  return isFromTemplate(D) || (Var && Var->isStaticDataMember() &&
                               Var->getType().isConstant(D->getASTContext()));
}

/// A member may get its initializer after its struct. A constant value is
/// there from the start.
static SourceLocation getDefinitionLoc(const NamedDecl &D) {
  const auto *Var = dyn_cast<VarDecl>(&D);
  const Expr *Init =
      Var && Var->isStaticDataMember() ? Var->getInit() : nullptr;
  return Init && Init->getBeginLoc().isValid() && !evaluateConstant(*Init)
             ? Init->getBeginLoc()
             : D.getLocation();
}

static void collectNames(const Stmt *S,
                         SmallVectorImpl<const NamedDecl *> &Names) {
  if (!S)
    return;
  if (const auto *Ref = dyn_cast<DeclRefExpr>(S))
    Names.push_back(Ref->getDecl());
  else if (const auto *Member = dyn_cast<MemberExpr>(S))
    Names.push_back(Member->getMemberDecl());
  else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(S))
    collectNames(Default->getExpr(), Names);
  for (const Stmt *Child : S->children())
    collectNames(Child, Names);
}

namespace {
struct DemandOrder {
  llvm::SmallPtrSet<const NamedDecl *, 8> OnDemand;
  llvm::SmallPtrSet<const Decl *, 16> Seen;
  SmallVector<const NamedDecl *> Placed;

  /// Places the variable \p D after what it demands. A function only passes
  /// demands on.
  void place(const NamedDecl *D) {
    ensureSufficientStack();
    if (!Seen.insert(D->getCanonicalDecl()).second)
      return;
    SmallVector<const NamedDecl *> Names;
    if (const auto *Var = dyn_cast<VarDecl>(D))
      collectNames(Var->getInit(), Names);
    else
      collectNames(D->getBody(), Names);
    for (const NamedDecl *Named : Names)
      if (isa<FunctionDecl>(Named) || OnDemand.contains(Named))
        place(Named);
    if (!isa<FunctionDecl>(D))
      Placed.push_back(D);
  }
};
} // namespace

void sortForInitialization(MutableArrayRef<const NamedDecl *> Globals) {
  DemandOrder Order;
  llvm::DenseMap<const NamedDecl *, SourceLocation> Locs;
  for (const NamedDecl *D : Globals) {
    Locs[D] = getDefinitionLoc(*D);
    if (isInitializedOnDemand(D))
      Order.OnDemand.insert(D);
  }
  llvm::stable_sort(Globals, [&](const NamedDecl *A, const NamedDecl *B) {
    return A->getASTContext().getSourceManager().isBeforeInTranslationUnit(
        Locs.lookup(A), Locs.lookup(B));
  });
  if (Order.OnDemand.empty())
    return;
  for (const NamedDecl *D : Globals)
    if (!isFromTemplate(D))
      Order.place(D);
  for (const NamedDecl *D : Globals)
    Order.place(D);
  llvm::copy(Order.Placed, Globals.begin());
}

} // namespace hlslspv
