/// Deals the jobs of a batch to threads, or only describes them.
#include "hlslspv/Batch/Batch.h"

#include "Progress.h"
#include "Slurm.h"
#include "Support.h"

#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Basic/Paths.h"
#include "hlslspv/Basic/Text.h"
#include "hlslspv/Frontend/OutputSet.h"
#include "hlslspv/Frontend/ToolDiagnostics.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/Threading.h"
#include "llvm/Support/thread.h"
#include <condition_variable>
#include <csignal>
#include <set>
#include <sys/resource.h>

using namespace llvm;

namespace hlslspv {
using namespace batch;
namespace {

std::atomic<bool> IsInterrupted;

/// Hands out the numbers below a count in order, and knows which are done.
class Tickets {
public:
  explicit Tickets(uint64_t Count) : Count(Count) {}

  std::optional<uint64_t> take() {
    std::scoped_lock Lock(Mutex);
    if (Next == Count || IsInterrupted)
      return std::nullopt;
    Running.insert(Next);
    return Next++;
  }
  void finish(uint64_t Ticket) {
    std::scoped_lock Lock(Mutex);
    Running.erase(Ticket);
    Finished.notify_all();
  }
  void waitForEarlier(uint64_t Ticket) {
    std::unique_lock Lock(Mutex);
    Finished.wait(Lock, [&] { return *Running.begin() == Ticket; });
  }

private:
  uint64_t Count, Next = 0;
  std::set<uint64_t> Running;
  std::mutex Mutex;
  std::condition_variable Finished;
};

} // namespace

static bool readsReflection(const Command &Job) {
  return any_of(Job.Args, [](StringRef Text) {
    return Text.starts_with("-fvk-stage-io-link");
  });
}

/// Under `ulimit -v`, as clusters set it, half is left for the heap. A thread
/// that finds no room for its stack would end the process.
static uint64_t countThreads(const BatchOptions &Opts) {
  rlimit Space{RLIM_INFINITY, RLIM_INFINITY};
  getrlimit(RLIMIT_AS, &Space);
  return std::clamp<uint64_t>(
      Space.rlim_cur / 2 / limits::StackBytes, 1,
      hardware_concurrency(Opts.Threads).compute_thread_count());
}

static bool runHere(const JobList &Jobs, const BatchOptions &Opts,
                    StringRef Program, raw_ostream &Out, raw_ostream &Errors) {
  uint64_t Count = Jobs.sizeOf(Opts.Part);
  JobRunner Runner(Opts, Program, Errors.has_colors());
  Progress Shown(Count, Out, Errors);
  Tickets Queue(Count);
  auto Work = [&] {
    while (std::optional<uint64_t> Ticket = Queue.take()) {
      Command Job = Jobs[JobList::indexIn(Opts.Part, *Ticket)];
      if (readsReflection(Job))
        Queue.waitForEarlier(*Ticket);
      Shown.add(Runner.run(Job));
      Queue.finish(*Ticket);
    }
  };
  // After Ctrl-C or a closed pipe, running jobs get to finish, so that none
  // leaves a temporary file behind.
  sys::SetInterruptFunction([] { IsInterrupted = true; });
  std::signal(SIGPIPE, [](int) { IsInterrupted = true; });
  std::vector<thread> Workers(std::min(Count, countThreads(Opts)));
  for (thread &Worker : Workers)
    Worker = thread(std::optional(limits::StackBytes), Work);
  for (thread &Worker : Workers)
    Worker.join();
  return Shown.summarize(Opts.Part);
}

/// An editor needs one command for a file, so each entry gives its first.
static std::string formatCompileCommands(const JobList &Jobs,
                                         StringRef Program) {
  json::Array Entries;
  for (uint64_t Index : Jobs.firstJobs()) {
    Command Job = Jobs[Index];
    std::optional<Invocation> Parsed =
        parseJob(Job, *vfs::getRealFileSystem(), nulls());
    if (!Parsed)
      continue;
    Job.Args.insert(Job.Args.begin(), Program.str());
    Entries.push_back(
        json::Object{{"directory", toUTF8(Job.Folder)},
                     {"file", toUTF8(absolutePath(Job.Folder, Parsed->Input))},
                     {"arguments", json::Array(map_range(Job.Args, toUTF8))}});
  }
  return formatv("{0:2}\n", json::Value(std::move(Entries)));
}

static Expected<bool> run(const BatchOptions &Opts, StringRef Program,
                          raw_ostream &Out, raw_ostream &Errors) {
  Expected<JobList> Jobs = JobList::read(Opts);
  if (!Jobs)
    return Jobs.takeError();
  if (Opts.ListJobs) {
    for (uint64_t Nth : seq(Jobs->sizeOf(Opts.Part)))
      Out << (*Jobs)[JobList::indexIn(Opts.Part, Nth)].forShell() << '\n';
    return true;
  }
  if (!Opts.CompileCommands.empty()) {
    ToolDiagnostics Diags(Errors);
    Invocation Writing{.Outputs = {.CleanUpOnSignal = true}};
    OutputSet Files(Writing, Diags);
    Files.protectInput(Opts.File);
    Files.add(Opts.CompileCommands,
              [&] { return formatCompileCommands(*Jobs, Program); });
    return Files.commit(Out);
  }
  if (Error Failure = createFolder(stateFolder(Opts)))
    return Failure;
  if (Opts.SlurmShards)
    return runOnSlurm(*Jobs, Opts, Program, Errors);
  return runHere(*Jobs, Opts, Program, Out, Errors);
}

bool runBatch(const BatchOptions &Opts, StringRef Program, raw_ostream &Out,
              raw_ostream &Errors) {
  bool Succeeded = false;
  if (Error Failure = run(Opts, Program, Out, Errors).moveInto(Succeeded))
    Errors << "hlslspv: error: " << toString(std::move(Failure)) << '\n';
  return Succeeded;
}

} // namespace hlslspv
