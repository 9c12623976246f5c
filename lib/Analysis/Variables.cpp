/// Finds local variables and parameters that are unused, or that hide another.
#include "Checks.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"
#include "hlslspv/Basic/Diagnostics/Suspicious.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"

using namespace clang;

namespace hlslspv::analysis {

/// The field or global variable that \p Var's name would otherwise mean.
static const NamedDecl *findHiddenOutside(const VarDecl &Var,
                                          const FunctionDecl &Function) {
  const SourceManager &Sources = Var.getASTContext().getSourceManager();
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  for (const DeclContext *Scope = Function.getParent(); Scope;
       Scope = Scope->getParent()) {
    if (Scope->isFunctionOrMethod())
      return nullptr;
    for (const NamedDecl *D :
         Scope->getRedeclContext()->lookup(Var.getDeclName())) {
      if (isa<FieldDecl>(D))
        return Method && Method->isInstance() ? D : nullptr;
      if (!isa<VarDecl>(D))
        return nullptr;
      if (Scope->isRecord() || Sources.isBeforeInTranslationUnit(
                                   D->getLocation(), Var.getLocation()))
        return D;
    }
  }
  return nullptr;
}

namespace {

class VariableChecker {
public:
  VariableChecker(const FunctionDecl &Function, Diagnostics &Diags)
      : Function(Function), Diags(Diags) {}

  void declare(const VarDecl &Var);
  void visit(const Stmt *S);

private:
  const FunctionDecl &Function;
  Diagnostics &Diags;
  /// The variables in scope, the innermost last.
  SmallVector<const VarDecl *, 16> Visible;
};

} // namespace

void VariableChecker::declare(const VarDecl &Var) {
  if (!Var.getIdentifier() || Var.isImplicit())
    return;
  if (!Var.isReferenced() && isa<ParmVarDecl>(Var))
    Diags.report(Var.getLocation(), diag::warn_unused_parameter) << &Var;
  else if (!Var.isReferenced() && !isObjectType(Var.getType()))
    Diags.report(Var.getLocation(), diag::warn_unused_variable) << &Var;

  if (Diags.isIgnored(Var.getLocation(), diag::warn_shadow))
    return;
  auto Local = llvm::find_if(llvm::reverse(Visible), [&](const VarDecl *Other) {
    return Other->getDeclName() == Var.getDeclName();
  });
  if (const NamedDecl *Hidden =
          Local != Visible.rend() ? *Local : findHiddenOutside(Var, Function)) {
    Diags.report(Var.getLocation(), diag::warn_shadow)
        << &Var << isa<FieldDecl>(Hidden);
    Diags.report(Hidden->getLocation(), diag::note_variable_declared) << Hidden;
  }
  Visible.push_back(&Var);
}

void VariableChecker::visit(const Stmt *S) {
  if (!S || isa<Expr>(S))
    return;
  if (const auto *Declaration = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declaration->decls())
      if (const auto *Var = dyn_cast<VarDecl>(D))
        declare(*Var);
    return;
  }
  const size_t Outer = Visible.size();
  for (const Stmt *Child : S->children()) {
    visit(Child);
    if (isa<IfStmt>(S))
      Visible.truncate(Outer);
  }
  Visible.truncate(Outer);
}

void checkVariables(const FunctionDecl &Function, Diagnostics &Diags) {
  auto IsOff = [&](const Diag &Warning) {
    return Diags.isIgnored(Function.getLocation(), Warning);
  };
  if ((IsOff(diag::warn_unused_variable) &&
       IsOff(diag::warn_unused_parameter) && IsOff(diag::warn_shadow)) ||
      isInstantiated(Function))
    return;
  VariableChecker Checker(Function, Diags);
  for (const ParmVarDecl *Param : Function.parameters())
    Checker.declare(*Param);
  Checker.visit(Function.getBody());
}

} // namespace hlslspv::analysis
