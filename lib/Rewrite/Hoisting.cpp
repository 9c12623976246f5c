/// Runs the steps of hoisting on the functions that need them.
#include "hlslspv/Rewrite/Hoisting.h"

#include "Passes.h"
#include "hlslspv/AST/EntryPoints.h"
#include "hlslspv/AST/Verifier.h"
#include "hlslspv/Analysis/EvaluationOrder.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"
#include "hlslspv/Basic/Limits.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv {

namespace {
struct Pass {
  llvm::StringLiteral Name;
  bool (*Run)(FunctionDecl &, EvaluationOrder &, Diagnostics &);
};
} // namespace

static constexpr Pass Pipeline[] = {
    {"open-headers", rewrite::openHeaders},
    {"hoist-operands", rewrite::hoistOperands}, // Needs a statement in front.
};

/// A static is initialized for its side effects even if nothing names it.
static void addStatics(const DeclContext &Scope, EvaluationOrder &Order) {
  for (const Decl *D : Scope.decls()) {
    if (isa<NamespaceDecl, HLSLBufferDecl, CXXRecordDecl>(D))
      addStatics(*cast<DeclContext>(D), Order);
    else if (const auto *Var = dyn_cast<VarDecl>(D); Var && Var->hasInit())
      Order.statics().insert(Var);
  }
}

static void summarizeProgram(const TranslationUnitDecl &Unit,
                             const Options &Opts, EvaluationOrder &Order) {
  for (const EntryFunction &Entry : findEntryFunctions(Unit, Opts)) {
    Order.summarize(*Entry.Function);
    if (Entry.PatchConstant)
      Order.summarize(*Entry.PatchConstant);
  }
  addStatics(Unit, Order);
  // An initializer may name further statics.
  for (size_t I = 0; I != Order.statics().size(); ++I) {
    auto &Static = const_cast<VarDecl &>(*Order.statics()[I]);
    if (Order.summarizeInitializer(*Static.getInit()))
      Order.summarize(rewrite::outlineInitializer(Static));
  }
}

/// The first statement in \p S for which there is no \p Room left, or null. One
/// that holds others counts by its condition.
static const Stmt *findExcess(const Stmt *S, unsigned &Room) {
  while (const auto *Label = dyn_cast_if_present<SwitchCase>(S))
    S = Label->getSubStmt();
  if (!S)
    return nullptr;
  if (isa<Expr, DeclStmt>(S) || S->children().empty())
    return Room-- == 0 ? S : nullptr;
  for (const Stmt *Child : S->children())
    if (const Stmt *Excess = findExcess(Child, Room))
      return Excess;
  return nullptr;
}

/// Lowering counts a function once for each stage that it serves, but would
/// take seconds and much memory to reach the limit.
static bool fitsInModule(const EvaluationOrder &Order, Diagnostics &Diags) {
  unsigned Room = limits::ModuleStatements;
  for (const FunctionDecl *Function : Order.functions())
    if (const Stmt *Excess = findExcess(Function->getBody(), Room)) {
      Diags.report(Excess->getBeginLoc(), diag::err_too_many_statements)
          << limits::ModuleStatements;
      return false;
    }
  return true;
}

void hoistSideEffects(TranslationUnitDecl &Unit, Diagnostics &Diags,
                      const Options &Opts) {
  EvaluationOrder Order(Opts.Language);
  summarizeProgram(Unit, Opts, Order);
  if (!fitsInModule(Order, Diags))
    return;
  for (const FunctionDecl *Function : Order.functions()) {
    auto Verify = [&](StringRef After) {
      return !Opts.Developer.VerifyEach ||
             verifyFunction(*Function, Diags, After);
    };
    if (!Verify("check") || !Order.summarize(*Function).HasMoves)
      continue;
    for (const Pass &P : Pipeline) {
      if (!P.Run(const_cast<FunctionDecl &>(*Function), Order, Diags)) {
        reportInvalidTree(Diags, Function->getLocation(), P.Name,
                          "a new node does not fit its place");
        return;
      }
      if (!Verify(P.Name))
        return;
    }
  }
}

} // namespace hlslspv
