#include "Slurm.h"
#include "JobRunner.h"
#include "Support.h"

#include "hlslspv/Basic/Shell.h"

#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace hlslspv::batch {
namespace {

class JobArray {
public:
  JobArray(const BatchOptions &Opts, StringRef Program)
      : Opts(Opts), Program(Program), Folder(stateFolder(Opts)) {}

  void findShardsWithWork(const JobList &Jobs);
  Error submitAndWait();
  bool report(raw_ostream &Errors) const;

private:
  std::string fileOf(unsigned Number, StringRef Extension) const {
    return formatv("{0}/shard-{1}.{2}", Folder, Number, Extension);
  }
  std::string script() const;
  Arguments sbatchArguments() const;

  const BatchOptions &Opts;
  StringRef Program;
  std::string Folder;
  std::vector<unsigned> Numbers;
};

} // namespace

void JobArray::findShardsWithWork(const JobList &Jobs) {
  JobRunner Runner(Opts, Program, /*UseColor=*/false);
  for (unsigned Number : seq_inclusive(1U, Opts.SlurmShards)) {
    Shard Part{Number, Opts.SlurmShards};
    if (!all_of(seq(Jobs.sizeOf(Part)), [&](uint64_t Nth) {
          return Runner.isUpToDate(Jobs[JobList::indexIn(Part, Nth)]);
        }))
      Numbers.push_back(Number);
  }
}

/// A task that is killed, or whose node dies, leaves no status.
std::string JobArray::script() const {
  Arguments Words = {Program.str(), "--batch", Opts.File, "--build-folder",
                     Opts.BuildFolder};
  if (Opts.Threads)
    append_values(Words, "-j", utostr(Opts.Threads));
  if (Opts.Rebuild)
    Words.emplace_back("--rebuild");
  append_range(Words, Opts.SharedArgs);
  return formatv(
      "#!/bin/sh\n{0} --shard \"$SLURM_ARRAY_TASK_ID/{1}\"\nstatus=$?\n"
      "echo $status > \"shard-$SLURM_ARRAY_TASK_ID.status\"\nexit $status\n",
      joinShellWords(Words), Opts.SlurmShards);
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

Arguments JobArray::sbatchArguments() const {
  Arguments Args = {"sbatch", "--job-name=hlslspv"};
  if (Opts.Threads)
    Args.push_back("--cpus-per-task=" + utostr(Opts.Threads));
  append_range(Args, Opts.SbatchArgs);
  append_values(Args, "--wait", "--array=" + formatRanges(Numbers),
                "--chdir=" + Folder, "--output=shard-%a.log",
                Folder + "/shard.sh");
  return Args;
}

Error JobArray::submitAndWait() {
  if (Numbers.empty())
    return Error::success();
  ErrorOr<std::string> Sbatch = sys::findProgramByName("sbatch");
  if (!Sbatch)
    return createStringError("--slurm needs 'sbatch', which is not on PATH");
  if (Error Failure = writeFile(Folder + "/shard.sh", script()))
    return Failure;
  for (unsigned Number : Numbers)
    for (StringRef Extension : {"log", "status"})
      if (std::error_code Failure = sys::fs::remove(fileOf(Number, Extension)))
        return createFileError(fileOf(Number, Extension), Failure);

  Arguments Args = sbatchArguments();
  std::string Reason;
  // Its status is also that of the tasks, which their own files tell better.
  if (sys::ExecuteAndWait(*Sbatch, to_vector_of<StringRef>(Args), std::nullopt,
                          {}, 0, 0, &Reason) < 0)
    return createStringError("sbatch did not finish: " + Reason);
  return Error::success();
}

static std::string contentsOrNothing(StringRef Path) {
  auto Bytes = MemoryBuffer::getFile(Path);
  return Bytes ? (*Bytes)->getBuffer().str() : "";
}

bool JobArray::report(raw_ostream &Errors) const {
  unsigned Succeeded = 0, Failed = 0;
  std::vector<unsigned> Unfinished;
  for (unsigned Number : Numbers) {
    Errors << contentsOrNothing(fileOf(Number, "log"));
    std::string Status = contentsOrNothing(fileOf(Number, "status"));
    if (Status == "0\n")
      ++Succeeded;
    else if (Status == "1\n")
      ++Failed;
    else
      Unfinished.push_back(Number);
  }
  if (!Unfinished.empty())
    Errors << formatv("hlslspv: error: shard{0} {1} did not finish; the same "
                      "command will do what is missing\n",
                      Unfinished.size() == 1 ? "" : "s",
                      formatRanges(Unfinished));
  Errors << formatv("hlslspv: {0} shard{1}: {2} succeeded, {3} up to date, {4} "
                    "with failed jobs, {5} unfinished\n",
                    Opts.SlurmShards, Opts.SlurmShards == 1 ? "" : "s",
                    Succeeded, Opts.SlurmShards - Numbers.size(), Failed,
                    Unfinished.size());
  return Succeeded == Numbers.size();
}

Expected<bool> runOnSlurm(const JobList &Jobs, const BatchOptions &Opts,
                          StringRef Program, raw_ostream &Errors) {
  JobArray Array(Opts, Program);
  Array.findShardsWithWork(Jobs);
  if (Error Failure = Array.submitAndWait())
    return Failure;
  return Array.report(Errors);
}

} // namespace hlslspv::batch
