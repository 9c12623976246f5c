/// A check of one's own: finds texture samples with implicit derivatives inside
/// loops. Run it as `find-samples-in-loops -p <build folder> <shader>...`.
#include "hlslspv/Tooling.h"

#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Tooling/CommonOptionsParser.h"

using namespace clang;
using namespace clang::ast_matchers;

namespace {

class Check final : public hlslspv::SyntaxAction,
                    public MatchFinder::MatchCallback {
  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    Finder.addMatcher(
        callExpr(callee(functionDecl(hasAnyName("Sample", "SampleBias"))),
                 hasAncestor(stmt(anyOf(forStmt(), whileStmt(), doStmt()))))
            .bind("call"),
        this);
    return Finder.newASTConsumer();
  }

  void run(const MatchFinder::MatchResult &Match) override {
    const auto *Call = Match.Nodes.getNodeAs<CallExpr>("call");
    DiagnosticsEngine &Diags = Match.Context->getDiagnostics();
    unsigned Id = Diags.getCustomDiagID(DiagnosticsEngine::Warning,
                                        "%0 in a loop; consider 'SampleGrad'");
    Diags.Report(Call->getBeginLoc(), Id)
        << Call->getDirectCallee() << Call->getSourceRange();
  }

  MatchFinder Finder;
};

} // namespace

int main(int Count, const char **Args) {
  llvm::cl::OptionCategory Category("find-samples-in-loops");
  auto Options = tooling::CommonOptionsParser::create(Count, Args, Category);
  if (!Options) {
    llvm::errs() << toString(Options.takeError());
    return 1;
  }
  tooling::ClangTool Tool(Options->getCompilations(),
                          Options->getSourcePathList());
  hlslspv::acceptShaderCommands(Tool);
  return Tool.run(tooling::newFrontendActionFactory<Check>().get());
}
