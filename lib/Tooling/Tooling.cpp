#include "hlslspv/Tooling.h"

#include "hlslspv/Frontend/HostedJob.h"

#include "clang/AST/ASTConsumer.h"
#include "llvm/Support/Path.h"

using namespace clang;
using namespace clang::tooling;

namespace hlslspv {

SyntaxAction::SyntaxAction() = default;
SyntaxAction::~SyntaxAction() = default;

bool SyntaxAction::BeginInvocation(CompilerInstance &Compiler) {
  Job = HostedJob::begin(Compiler);
  return Job != nullptr;
}

std::unique_ptr<ASTConsumer> SyntaxAction::CreateASTConsumer(CompilerInstance &,
                                                             StringRef) {
  return std::make_unique<ASTConsumer>();
}

void SyntaxAction::ExecuteAction() { Job->check(); }

/// A tool hands each command to Clang's driver, so DXC's flags travel as
/// arguments of the plugin.
static CommandLineArguments toClangCommand(const CommandLineArguments &Command,
                                           StringRef File) {
  if (llvm::sys::path::filename(Command.front()).starts_with("clang") &&
      llvm::any_of(Command, [](StringRef Text) {
        return Text.starts_with("-fplugin=");
      }))
    return combineAdjusters(getClangStripDependencyFileAdjuster(),
                            getClangSyntaxOnlyAdjuster())(Command, File);
  CommandLineArguments Clang{"clang", "--target=spirv-unknown-vulkan-library",
                             "-fsyntax-only", "-xhlsl", File.str()};
  for (const std::string &Text : llvm::drop_begin(Command))
    Clang.insert(Clang.end(), {"-Xclang", ("-plugin-arg-" + PluginName).str(),
                               "-Xclang", Text});
  return Clang;
}

void acceptShaderCommands(ClangTool &Tool) {
  Tool.clearArgumentsAdjusters();
  Tool.appendArgumentsAdjuster(toClangCommand);
}

} // namespace hlslspv
