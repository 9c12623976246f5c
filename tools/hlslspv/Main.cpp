/// The compiler's command.
#include "hlslspv/Frontend/Compile.h"

#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"

using namespace hlslspv;

static bool runJob(Invocation &Job, Host &Caller) {
  std::unique_ptr<llvm::MemoryBuffer> Piped;
  if (Job.Input == "-") {
    auto Read = llvm::MemoryBuffer::getSTDIN();
    if (!Read) {
      llvm::errs() << "hlslspv: error: cannot read standard input: "
                   << Read.getError().message() << '\n';
      return false;
    }
    Piped = std::move(*Read);
    Caller.Source = Piped->getBuffer();
  }
  if (!Job.Messages.Color)
    Job.Messages.Color =
        Job.Outputs.Messages.empty() && llvm::errs().has_colors();
  return writeOutputs(Job, compile(Job, Caller), llvm::outs(), llvm::errs());
}

static bool run(llvm::ArrayRef<const char *> Args) {
  Host Caller{.Files = llvm::vfs::getRealFileSystem(), .IsLastJob = true};
  std::optional<Invocation> Job =
      parseCommandLine(Args, *Caller.Files, llvm::errs());
  if (!Job)
    return false;
  switch (Job->Target) {
  case Goal::Help:
  case Goal::HiddenHelp:
    printHelp(llvm::outs(), Job->Target == Goal::HiddenHelp);
    return true;
  case Goal::Version:
    llvm::outs() << "hlslspv " << compilerVersion() << '\n';
    return true;
  default:
    return runJob(*Job, Caller);
  }
}

int main(int Count, const char **Args) {
  return run({Args + 1, Args + Count}) ? 0 : 1;
}
