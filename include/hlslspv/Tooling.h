/// Runs Clang tools, such as AST matchers, on HLSL.
#pragma once

#include "clang/Frontend/FrontendAction.h"
#include "clang/Tooling/Tooling.h"

namespace hlslspv {

class HostedJob;

/// Parses and checks a shader. As with Clang's own actions, a subclass gets the
/// tree by overriding `CreateASTConsumer`.
class LLVM_ATTRIBUTE_VISIBILITY_DEFAULT SyntaxAction
    : public clang::ASTFrontendAction {
public:
  SyntaxAction();
  ~SyntaxAction() override;

protected:
  bool BeginInvocation(clang::CompilerInstance &Compiler) override;
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Compiler,
                    llvm::StringRef File) override;
  void ExecuteAction() override;

private:
  std::unique_ptr<HostedJob> Job;
};

/// Makes \p Tool understand the commands of `hlslspv` and `dxc` in its
/// compilation database. Those of a Clang with our plugin work too.
LLVM_ATTRIBUTE_VISIBILITY_DEFAULT void
acceptShaderCommands(clang::tooling::ClangTool &Tool);

} // namespace hlslspv
