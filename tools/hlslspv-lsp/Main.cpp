/// The language server's command.
#include "hlslspv/Frontend/Invocation.h"
#include "hlslspv/Server/Server.h"
#include "hlslspv/Support/Recovery.h"

#include "llvm/Support/CommandLine.h"
#include "llvm/Support/raw_ostream.h"

namespace cl = llvm::cl;

int main(int Count, const char **Args) {
  hlslspv::installNewHandler();
  cl::OptionCategory Category("Server options");
  cl::opt<std::string> CommandsFolder(
      "compile-commands-dir", cl::value_desc("folder"), cl::cat(Category),
      cl::desc("Take compile_commands.json from this folder"));
  cl::opt<bool> UseStdio("stdio", cl::cat(Category),
                         cl::desc("The default, which some clients ask for"));
  cl::HideUnrelatedOptions(Category);
  cl::SetVersionPrinter([](llvm::raw_ostream &OS) {
    OS << "hlslspv-lsp " << hlslspv::compilerVersion() << '\n';
  });
  cl::ParseCommandLineOptions(
      Count, Args, "An HLSL language server on standard input and output\n");
  return hlslspv::runLanguageServer(stdin, llvm::outs(), {CommandsFolder}) ? 0
                                                                           : 1;
}
