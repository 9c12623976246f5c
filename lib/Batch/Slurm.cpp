#include "Slurm.h"
#include "JobRunner.h"
#include "Schedule.h"
#include "Support.h"

#include "hlslspv/Support/Shell.h"
#include "hlslspv/Support/Subprocess.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace hlslspv::batch {
namespace {

/// The highest index that Slurm's default `MaxArraySize` allows.
constexpr unsigned DefaultMaxTask = 1000;

/// One call of `sbatch`. Its task T runs shard `Offset` + T.
struct JobArray {
  unsigned Offset;
  std::vector<unsigned> Tasks = {};
  /// For its script, logs and statuses.
  std::string Folder = {};

  std::string fileOf(unsigned Task, StringRef Extension) const {
    return formatv("{0}/shard-{1}.{2}", Folder, Task, Extension);
  }
};

class Submission {
public:
  Submission(const JobGraph &Graph, const BatchOptions &Opts, StringRef Program,
             raw_ostream &Out, raw_ostream &Errors)
      : Graph(Graph), Opts(Opts), Program(Program), Out(Out), Errors(Errors) {}

  Expected<bool> run();

private:
  std::vector<unsigned> findShardsWithWork() const;
  std::string script(unsigned Offset) const;
  Arguments sbatchArguments(const JobArray &Array) const;
  Expected<bool> submitAndWait(const JobArray &Array);
  void collect(const JobArray &Array);
  void summarize(size_t Submitted) const;

  const JobGraph &Graph;
  const BatchOptions &Opts;
  StringRef Program;
  raw_ostream &Out, &Errors;
  unsigned Succeeded = 0, Failed = 0;
  std::vector<unsigned> Unfinished;
};

} // namespace

std::vector<unsigned> Submission::findShardsWithWork() const {
  JobRunner Runner(Opts, Program, /*UseColor=*/false);
  std::vector<unsigned> Numbers;
  for (unsigned Number : seq_inclusive(1U, Opts.SlurmShards)) {
    Schedule Queue(Graph, {Number, Opts.SlurmShards});
    while (std::optional<Schedule::Task> Task = Queue.take()) {
      if (!Runner.isUpToDate(Task->Job)) {
        Numbers.push_back(Number);
        break;
      }
      Queue.finish(*Task, /*Succeeded=*/true);
    }
  }
  return Numbers;
}

/// A task that is killed, or whose node dies, leaves no status.
std::string Submission::script(unsigned Offset) const {
  Arguments Words = {Program.str(), "--batch", Opts.File, "--build-folder",
                     Opts.BuildFolder};
  if (Opts.Threads)
    append_values(Words, "-j", utostr(Opts.Threads));
  if (Opts.Rebuild)
    Words.emplace_back("--rebuild");
  if (Graph.isTrivial())
    Words.emplace_back("--independent-jobs");
  if (Opts.RealDXC)
    Words.push_back("--dxc=" + *Opts.RealDXC);
  append_range(Words, Opts.SharedArgs);
  append_range(Words, defineFlags(Opts.SharedDefines));
  return formatv(
      "#!/bin/sh\n{0} --shard \"$(({1} + SLURM_ARRAY_TASK_ID))/{2}\"\n"
      "status=$?\necho $status > \"shard-$SLURM_ARRAY_TASK_ID.status\"\n"
      "exit $status\n",
      joinShellWords(Words), Offset, Opts.SlurmShards);
}

/// As in "1-3,7", since Slurm limits the length of this list.
static std::string formatRanges(ArrayRef<unsigned> Numbers) {
  Arguments Ranges;
  while (!Numbers.empty()) {
    unsigned First = Numbers.consume_front(), Last = First;
    while (!Numbers.empty() && Numbers.front() == Last + 1)
      Last = Numbers.consume_front();
    Ranges.push_back(utostr(First) + (Last == First ? "" : "-" + utostr(Last)));
  }
  return join(Ranges, ",");
}

Arguments Submission::sbatchArguments(const JobArray &Array) const {
  Arguments Args = {"sbatch", "--job-name=hlslspv"};
  if (Opts.Threads)
    Args.push_back("--cpus-per-task=" + utostr(Opts.Threads));
  append_range(Args, Opts.SbatchArgs);
  append_values(Args, "--wait", "--array=" + formatRanges(Array.Tasks),
                "--chdir=" + Array.Folder, "--output=shard-%a.log",
                Array.Folder + "/shard.sh");
  return Args;
}

/// Other runs, on any machine, may be using \p Parent too.
static Expected<std::string> createOwnFolder(StringRef Parent) {
  for (uint64_t Number = sys::Process::getProcessId();; ++Number) {
    std::string Path = formatv("{0}/slurm-{1}", Parent, Number);
    std::error_code Failure =
        sys::fs::create_directory(Path, /*IgnoreExisting=*/false);
    if (!Failure)
      return Path;
    if (Failure != std::errc::file_exists)
      return cannotWrite(Path, Failure.message());
  }
}

/// Returns false if Slurm may take a smaller array instead.
Expected<bool> Submission::submitAndWait(const JobArray &Array) {
  if (Error Failure =
          writeFile(Array.Folder + "/shard.sh", script(Array.Offset)))
    return Failure;
  std::string Printed, Complaint;
  raw_string_ostream Complaints(Complaint);
  auto See = [&](StringRef Text) {
    Printed += Text;
    (Out << Text).flush();
  };
  Expected<int> Status =
      runProgram(sbatchArguments(Array), ".", See, Complaints);
  // Its status is also that of the tasks, so look for their number or traces.
  bool IsRefused =
      Status && *Status != 0 &&
      !Regex("^(Submitted batch job )?[0-9]+", Regex::Newline).match(Printed) &&
      none_of(Array.Tasks, [&](unsigned Task) {
        return sys::fs::exists(Array.fileOf(Task, "log")) ||
               sys::fs::exists(Array.fileOf(Task, "status"));
      });
  if (IsRefused && Array.Tasks.back() > 1 &&
      Regex("job array|MaxArraySize|MaxSubmitJob", Regex::IgnoreCase)
          .match(Complaint))
    return false;
  Errors << Complaint;
  if (!Status)
    return Status.takeError();
  if (IsRefused)
    return createStringError("sbatch refused the job array, with status " +
                             Twine(*Status));
  return true;
}

void Submission::collect(const JobArray &Array) {
  for (unsigned Task : Array.Tasks) {
    Errors << contentsOrNothing(Array.fileOf(Task, "log"));
    std::string Status = contentsOrNothing(Array.fileOf(Task, "status"));
    if (Status == "0\n")
      ++Succeeded;
    else if (Status == "1\n")
      ++Failed;
    else
      Unfinished.push_back(Array.Offset + Task);
  }
}

void Submission::summarize(size_t Submitted) const {
  if (!Unfinished.empty())
    Errors << formatv("hlslspv: error: shard{0} {1} did not finish; the same "
                      "command will do what is missing\n",
                      Unfinished.size() == 1 ? "" : "s",
                      formatRanges(Unfinished));
  Errors << formatv("hlslspv: {0} shard{1}: {2} succeeded, {3} up to date, {4} "
                    "with failed jobs, {5} unfinished\n",
                    Opts.SlurmShards, Opts.SlurmShards == 1 ? "" : "s",
                    Succeeded, Opts.SlurmShards - Submitted, Failed,
                    Unfinished.size());
}

Expected<bool> Submission::run() {
  const std::vector<unsigned> Numbers = findShardsWithWork();
  if (!Numbers.empty() && !sys::findProgramByName("sbatch"))
    return createStringError("--slurm needs 'sbatch', which is not on PATH");
  unsigned MaxTask = DefaultMaxTask;
  for (ArrayRef<unsigned> Left = Numbers; !Left.empty();) {
    // Where it can, a task has the number of its shard.
    JobArray Array{Left.back() <= MaxTask ? 0 : Left.front() - 1};
    for (unsigned Number : Left.take_while(
             [&](unsigned Number) { return Number - Array.Offset <= MaxTask; }))
      Array.Tasks.push_back(Number - Array.Offset);
    if (Error Failure =
            createOwnFolder(stateFolder(Opts)).moveInto(Array.Folder))
      return Failure;
    Expected<bool> HasRun = submitAndWait(Array);
    if (HasRun && *HasRun)
      collect(Array);
    // What stays behind does no harm.
    (void)sys::fs::remove_directories(Array.Folder);
    if (!HasRun)
      return HasRun.takeError();
    if (*HasRun)
      Left = Left.drop_front(Array.Tasks.size());
    else
      MaxTask = Array.Tasks.back() / 2;
  }
  summarize(Numbers.size());
  return Succeeded == Numbers.size();
}

Expected<bool> runOnSlurm(const JobGraph &Graph, const BatchOptions &Opts,
                          StringRef Program, raw_ostream &Out,
                          raw_ostream &Errors) {
  return Submission(Graph, Opts, Program, Out, Errors).run();
}

} // namespace hlslspv::batch
