/// Takes the place of Clang's own compilation, once Clang has loaded us.
#include "hlslspv/Frontend/HostedJob.h"

#include "clang/AST/ASTConsumer.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

using namespace clang;

namespace hlslspv {
namespace {

class PluginAction final : public PluginASTAction {
  ActionType getActionType() override { return ReplaceAction; }

  bool ParseArgs(const CompilerInstance &,
                 const std::vector<std::string> &) override {
    return true;
  }

  bool BeginInvocation(CompilerInstance &Compiler) override {
    Job = HostedJob::begin(Compiler);
    return Job != nullptr;
  }

  std::unique_ptr<ASTConsumer> CreateASTConsumer(CompilerInstance &,
                                                 StringRef) override {
    return std::make_unique<ASTConsumer>();
  }

  void ExecuteAction() override { Job->compile(); }

  std::unique_ptr<HostedJob> Job;
};

const FrontendPluginRegistry::Add<PluginAction>
    Registration(PluginName, "Compiles HLSL to SPIR-V");

} // namespace
} // namespace hlslspv
