/// The compiler's command.
#include "Forward.h"
#include "Tuning/Tuning.h"

#include "hlslspv/Batch/Batch.h"
#include "hlslspv/Frontend/Compile.h"
#include "hlslspv/Support/Disk.h"
#include "hlslspv/Support/Process.h"
#include "hlslspv/Support/Recovery.h"
#include "hlslspv/Support/Shell.h"
#include "hlslspv/Support/Stack.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/raw_ostream.h"

#include <cstdlib>

using namespace hlslspv;

static bool compileAndWrite(Invocation &Job, Host &Caller) {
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
  Job.Outputs.CleanUpOnSignal = true;
  if (!Job.Messages.Color)
    Job.Messages.Color =
        Job.Outputs.Messages.empty() && llvm::errs().has_colors();
  return writeOutputs(Job, compile(Job, Caller), llvm::outs(), llvm::errs());
}

static bool runJob(Invocation &Job, Host &Caller) {
  Caller.IsOnCompilerStack = true;
  bool Succeeded = false;
  auto Work = [&] { Succeeded = compileAndWrite(Job, Caller); };
  bool HasRun = false;
  if constexpr (IsTuned) {
    prepareHeapForOneJob();
    HasRun = callOnCompilerStack(Work);
  } else {
    fitHeapsToMemoryLimit();
    HasRun = CompilerThread::start(Work) != nullptr;
  }
  if (!HasRun)
    writeOutputs(Job, describeLackOfMemory(Job), llvm::outs(), llvm::errs());
  return Succeeded;
}

static bool run(const char *Program, llvm::ArrayRef<const char *> Args) {
  Host Caller{.Files = createDiskFileSystem(), .IsLastJob = true};
  std::optional<Invocation> Job =
      parseCommandLine(Args, *Caller.Files, llvm::errs());
  if (!Job)
    return false;
  switch (Job->Wanted) {
  case Goal::Help:
  case Goal::HiddenHelp:
    printHelp(llvm::outs(), Job->Wanted == Goal::HiddenHelp);
    return true;
  case Goal::Version:
    llvm::outs() << "hlslspv " << compilerVersion() << '\n';
    return true;
  case Goal::Batch:
    fitHeapsToMemoryLimit();
    if constexpr (IsTuned)
      prepareHeapForManyJobs();
    if (isNamedDXC(Program) && !Job->Batch.RealDXC)
      Job->Batch.RealDXC.emplace();
    return runBatch(Job->Batch,
                    llvm::sys::fs::getMainExecutable(
                        Program, reinterpret_cast<void *>(&runJob)),
                    llvm::outs(), llvm::errs());
  default:
    return runJob(*Job, Caller);
  }
}

static void announceCrash(void *Args) {
  llvm::errs() << "hlslspv: internal compiler error in version "
               << compilerVersion()
               << "; please report it with this command, and the file that it "
                  "writes when -P is added:\n  hlslspv";
  for (const char *Text : *static_cast<llvm::ArrayRef<const char *> *>(Args))
    printShellWord(llvm::errs() << ' ', Text);
  llvm::errs() << '\n';
}

static bool flushOutput() {
  llvm::outs().flush();
  std::error_code Failure = llvm::outs().error();
  llvm::outs().clear_error();
  if (Failure)
    llvm::errs() << "hlslspv: error: cannot write standard output: "
                 << Failure.message() << '\n';
  return !Failure;
}

int main(int Count, const char **Args) {
  installNewHandler();
  llvm::ArrayRef<const char *> Given(Args + 1, Args + Count);
  if (std::optional<int> Status = forwardToDXC(Args[0], Given))
    return *Status;
  // An output must not get the number of a closed stream, and its messages.
  if (llvm::sys::Process::FixupStandardFileDescriptors())
    return 1;
  llvm::sys::AddSignalHandler(announceCrash, &Given);
  surviveFileSizeLimit();
  bool Succeeded = run(Args[0], Given);
  const int Status = flushOutput() && Succeeded ? 0 : 1;
#ifndef __LLVM_INSTR_PROFILE_GENERATE // It writes its counts at the exit.
  if constexpr (IsTuned)
    std::_Exit(Status); // The libraries' destructors would only free memory.
#endif
  return Status;
}
