/// Runs the steps of hoisting on the functions that need them.
#include "hlslspv/Rewrite/Hoisting.h"

#include "Passes.h"
#include "hlslspv/AST/EntryPoints.h"
#include "hlslspv/AST/Verifier.h"
#include "hlslspv/Analysis/EvaluationOrder.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv {

namespace {
struct Pass {
  llvm::StringLiteral Name;
  bool (*Run)(FunctionDecl &, EvaluationOrder &);
};
} // namespace

static constexpr Pass Pipeline[] = {
    {"open-headers", rewrite::openHeaders},
    {"hoist-operands", rewrite::hoistOperands}, // Needs a statement in front.
};

/// A static is initialized for its side effects even if nothing names it.
static void addStatics(const DeclContext &Scope, EvaluationOrder &Order) {
  for (const Decl *D : Scope.decls()) {
    if (isa<NamespaceDecl, HLSLBufferDecl>(D))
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
    if (Order.hasMoves(Static.getInit()))
      Order.summarize(rewrite::outlineInitializer(Static));
  }
}

void hoistSideEffects(TranslationUnitDecl &Unit, Diagnostics &Diags,
                      const Options &Opts) {
  EvaluationOrder Order(Opts.Language);
  summarizeProgram(Unit, Opts, Order);
  for (const FunctionDecl *Function : Order.functions()) {
    auto Verify = [&](StringRef After) {
      return !Opts.Developer.VerifyEach ||
             verifyFunction(*Function, Diags, After);
    };
    if (!Verify("check") || !Order.summarize(*Function).HasMoves)
      continue;
    for (const Pass &P : Pipeline) {
      if (!P.Run(const_cast<FunctionDecl &>(*Function), Order)) {
        Diags.report(Function->getLocation(), diag::err_invalid_ast)
            << P.Name << "a new node does not fit its place";
        return;
      }
      if (!Verify(P.Name))
        return;
    }
  }
}

} // namespace hlslspv
