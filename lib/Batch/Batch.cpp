/// Deals the jobs of a batch to threads, or only describes them.
#include "hlslspv/Batch/Batch.h"

#include "Progress.h"
#include "Schedule.h"
#include "Slurm.h"
#include "Support.h"

#include "hlslspv/Basic/Text.h"
#include "hlslspv/Frontend/OutputSet.h"
#include "hlslspv/Frontend/ToolDiagnostics.h"
#include "hlslspv/Support/Paths.h"
#include "hlslspv/Support/Process.h"
#include "hlslspv/Support/Recovery.h"
#include "hlslspv/Support/Stack.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Threading.h"

#include <atomic>

using namespace llvm;

namespace hlslspv {
using namespace batch;

static std::atomic<bool> IsInterrupted;

/// Under a limit on memory, as clusters set it, stacks take at most a quarter.
static uint64_t countThreads(const BatchOptions &Opts) {
  return std::clamp<uint64_t>(
      memoryLimit().value_or(UINT64_MAX) / 4 / initialStackBytes(), 1,
      hardware_concurrency(Opts.Threads).compute_thread_count());
}

static bool runHere(const JobGraph &Graph, const BatchOptions &Opts,
                    StringRef Program, raw_ostream &Out, raw_ostream &Errors) {
  uint64_t Count = Graph.jobs().sizeOf(Opts.Part);
  JobRunner Runner(Opts, Program, Errors.has_colors());
  Progress Shown(Count, Out, Errors);
  Schedule Queue(Graph, Opts.Part);
  auto Work = [&] {
    while (std::optional<Schedule::Task> Task = Queue.take()) {
      if (IsInterrupted)
        return Queue.stop();
      JobReport Report = Runner.run(Task->Job);
      bool Succeeded = Report.Result != Outcome::Failed;
      if (!Task->IsBorrowed)
        Shown.add(Report);
      else if (!Succeeded)
        Shown.mention(Report);
      Queue.finish(*Task, Succeeded);
    }
  };
  // After Ctrl-C or a closed pipe, running jobs get to finish, so that none
  // leaves a temporary file behind.
  setInterruptHandler([] { IsInterrupted = true; });
  std::vector<std::unique_ptr<CompilerThread>> Workers(
      std::min(Count, countThreads(Opts)));
  // Those that find room share all the work.
  for (std::unique_ptr<CompilerThread> &Worker : Workers)
    Worker = CompilerThread::start(Work);
  if (Count != 0 && none_of(Workers, [](auto &Worker) { return bool(Worker); }))
    Errors << OutOfMemoryMessage;
  Workers.clear();
  return Shown.summarize(Opts.Part);
}

/// In an order in which they can run.
static void listJobs(const JobGraph &Graph, Shard Part, raw_ostream &Out) {
  Schedule Queue(Graph, Part);
  while (std::optional<Schedule::Task> Task = Queue.take()) {
    if (!Task->IsBorrowed)
      Out << Task->Job.forShell() << '\n';
    Queue.finish(*Task, /*Succeeded=*/true);
  }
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
  if (!Opts.CompileCommands.empty()) {
    ToolDiagnostics Diags(Errors);
    Invocation Writing{.Outputs = {.CleanUpOnSignal = true}};
    OutputSet Files(Writing, Diags);
    Files.protectInput(Opts.File);
    Files.add(Opts.CompileCommands,
              [&] { return formatCompileCommands(*Jobs, Program); });
    return Files.commit(Out);
  }
  JobGraph Graph(*Jobs, Opts);
  if (Opts.ListJobs) {
    listJobs(Graph, Opts.Part, Out);
    return true;
  }
  if (Error Failure = createFolder(stateFolder(Opts)))
    return Failure;
  if (Opts.SlurmShards)
    return runOnSlurm(Graph, Opts, Program, Out, Errors);
  return runHere(Graph, Opts, Program, Out, Errors);
}

bool runBatch(const BatchOptions &Opts, StringRef Program, raw_ostream &Out,
              raw_ostream &Errors) {
  bool Succeeded = false;
  if (Error Failure = run(Opts, Program, Out, Errors).moveInto(Succeeded))
    Errors << "hlslspv: error: " << toString(std::move(Failure)) << '\n';
  return Succeeded;
}

} // namespace hlslspv
