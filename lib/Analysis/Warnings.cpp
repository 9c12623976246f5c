/// Chooses the functions to check, and runs the analyses that are turned on.
#include "hlslspv/Analysis/Warnings.h"

#include "Checks.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/Analysis/EvaluationOrder.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;
using namespace hlslspv::analysis;

namespace hlslspv {

using FunctionSet = llvm::SetVector<const FunctionDecl *>;

static void addMainFileFunctions(const DeclContext &Scope,
                                 const SourceManager &Sources,
                                 FunctionSet &Functions) {
  for (const Decl *D : Scope.decls()) {
    const auto *Function = dyn_cast<FunctionDecl>(D);
    if (isa<NamespaceDecl, HLSLBufferDecl, CXXRecordDecl>(D))
      addMainFileFunctions(*cast<DeclContext>(D), Sources, Functions);
    else if (Function && Function->doesThisDeclarationHaveABody() &&
             Sources.isWrittenInMainFile(
                 Sources.getExpansionLoc(D->getLocation())))
      Functions.insert(Function);
  }
}

static void forEachNode(const Stmt &S,
                        llvm::function_ref<void(const Stmt &)> Visit) {
  Visit(S);
  for (const Stmt *Child : S.children())
    if (Child)
      forEachNode(*Child, Visit);
}

/// Reports a conflict only if both sides are known to name one object.
static bool reportConflict(OrderConflict Conflict, Diagnostics &Diags) {
  auto &[First, Second, IsAliasedOutput] = Conflict;
  if (First.Space == Effect::Execution || First.Space != Second.Space ||
      First.Var != Second.Var || (First.Space == Effect::Memory && !First.Var))
    return false;
  if (!First.IsWrite)
    std::swap(First, Second);
  const Expr &Other = *Second.Cause;
  Diags.report(First.Cause->getExprLoc(), IsAliasedOutput
                                              ? diag::warn_aliased_output
                                              : diag::warn_eval_order)
      << (First.Var ? First.Var->getName() : "this") << Second.IsWrite
      << First.Cause->getSourceRange();
  Diags.report(Other.getExprLoc(), diag::note_other_access)
      << Second.IsWrite << (isa<CallExpr>(Other) && Other.isPRValue())
      << Other.getSourceRange();
  return true;
}

static void checkOrder(const FunctionDecl &Function, EvaluationOrder &Order,
                       Diagnostics &Diags) {
  forEachStatement(*Function.getBody(), [&](const Stmt &S) {
    if (const auto *Full = dyn_cast<Expr>(&S))
      for (const OrderConflict &Conflict :
           Order.plan(*Full, Function).Conflicts)
        if (reportConflict(Conflict, Diags))
          break;
  });
}

void warnOfLikelyMistakes(const TranslationUnitDecl &Unit, Diagnostics &Diags,
                          const Options &Opts) {
  if (Diags.engine().getIgnoreAllWarnings())
    return;
  SmallVector<EntryFunction, 1> Entries = findEntryFunctions(Unit, Opts);
  FunctionSet Functions;
  addMainFileFunctions(Unit, Unit.getASTContext().getSourceManager(),
                       Functions);
  llvm::SmallPtrSet<const FunctionDecl *, 4> Stages;
  for (const EntryFunction &Entry : Entries)
    for (const FunctionDecl *Root : {Entry.Function, Entry.PatchConstant})
      if (Root) {
        Functions.insert(Root);
        if (Entry.Stage != ShaderStage::Library)
          Stages.insert(Root);
      }

  EvaluationOrder Order(Opts.Language);
  bool NeedsUniformFlow = false;
  for (size_t Next = 0; Next != Functions.size(); ++Next) {
    const FunctionDecl &Function = *Functions[Next];
    const bool ChecksConversions = wantsConversionChecks(Function, Diags);
    forEachNode(*Function.getBody(), [&](const Stmt &S) {
      checkForm(S, Function, Diags);
      if (ChecksConversions)
        checkConversions(S, Diags);
      const auto *Call = dyn_cast<CallExpr>(&S);
      if (!Call)
        return;
      const FunctionDecl *Callee = Call->getDirectCallee();
      if (Callee->hasBody(Callee))
        Functions.insert(Callee);
      else if (const Diag *Warning = getDivergenceWarning(*Callee))
        NeedsUniformFlow |= !Diags.isIgnored(Call->getExprLoc(), *Warning);
    });
    checkVariables(Function, Diags);
    checkInitialization(Function, Stages.contains(&Function), Diags);
    if (!Diags.isIgnored(Function.getLocation(), diag::warn_eval_order))
      checkOrder(Function, Order, Diags);
  }
  if (NeedsUniformFlow)
    for (const EntryFunction &Entry : Entries)
      checkDivergence(Entry, Diags, Opts);
}

} // namespace hlslspv
