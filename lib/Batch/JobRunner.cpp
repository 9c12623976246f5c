#include "JobRunner.h"
#include "Support.h"

#include "hlslspv/Basic/Paths.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hlslspv::batch {

std::string stateFolder(const BatchOptions &Opts) {
  return absolutePath(Opts.BuildFolder,
                      sys::path::filename(Opts.File).str() + ".state");
}

JobRunner::JobRunner(const BatchOptions &Opts, StringRef Program, bool UseColor)
    : BatchFile(Opts.File), Rebuild(Opts.Rebuild), UseColor(UseColor),
      Finished(stateFolder(Opts), Program, Files) {}

std::optional<Invocation> parseJob(const Command &Job, vfs::FileSystem &Files,
                                   raw_ostream &Errors) {
  auto Args = map_to_vector(
      Job.Args, [](const std::string &Text) { return Text.c_str(); });
  return parseCommandLine(Args, Files, Errors,
                          {.WorkingDirectory = Job.Folder});
}

static std::array<StringRef, 7> outputNames(const Invocation &Job) {
  const OutputOptions &Named = Job.Outputs;
  return {Named.Module,     Named.Disassembly,  Named.Array,   Named.Reflection,
          Named.HostHeader, Named.Dependencies, Named.Messages};
}

static Arguments outputPaths(const Invocation &Job) {
  Arguments Paths;
  for (StringRef Name : outputNames(Job))
    if (!Name.empty() && Name != "-")
      Paths.push_back(absolutePath(Job.WorkingDirectory, Name));
  return Paths;
}

/// Whether all that the job gives is in files, so that it can be skipped.
static bool onlyWritesFiles(const Invocation &Job) {
  return !outputPaths(Job).empty() && !is_contained(outputNames(Job), "-") &&
         !Job.Outputs.PrintLayout && !Job.Outputs.PrintIncludes &&
         !Job.Opts.Developer.TimeReport && !Job.Opts.Developer.PrintAll;
}

Error JobRunner::prepareOutputs(ArrayRef<std::string> Outputs) {
  for (StringRef Path : Outputs) {
    if (sys::fs::equivalent(Path, BatchFile))
      return cannotWrite(Path, "it is the batch file");
    // Jobs may reach one folder by different paths.
    StringRef Folder = sys::path::parent_path(Path);
    sys::fs::UniqueID Id;
    if (Error Failure = createFolder(Folder))
      return Failure;
    if (std::error_code Failure = sys::fs::getUniqueID(Folder, Id))
      return cannotWrite(Path, Failure.message());
    uint64_t Place =
        hash_combine(Id.getDevice(), Id.getFile(), sys::path::filename(Path));
    std::scoped_lock Lock(ClaimMutex);
    // The two highest values are not keys of a DenseSet.
    if (!Claimed.insert(Place >> 1).second && Path != "/dev/null")
      return cannotWrite(Path, "another output of the batch goes there too");
  }
  return Error::success();
}

bool JobRunner::isUpToDate(const Command &Job, const Invocation &Parsed) {
  return !Rebuild && onlyWritesFiles(Parsed) &&
         Finished.isUpToDate(Job, outputPaths(Parsed));
}

bool JobRunner::isUpToDate(const Command &Job) {
  JobFiles Seen(Files, Job.Folder);
  std::optional<Invocation> Parsed = parseJob(Job, Seen, nulls());
  return Parsed && isUpToDate(Job, *Parsed);
}

Expected<Outcome> JobRunner::build(const Command &Job, const Invocation &Parsed,
                                   JobFiles &Seen, raw_ostream &Out,
                                   raw_ostream &Errors) {
  if (Parsed.Target < Goal::Dependencies || Parsed.Input == "-" ||
      Parsed.Messages.ApplyFixes)
    return createStringError(
        "a job of a batch must compile a file, and cannot use -fixit");
  Arguments Outputs = outputPaths(Parsed);
  if (Error Failure = prepareOutputs(Outputs))
    return Failure;
  if (isUpToDate(Job, Parsed))
    return Outcome::UpToDate;

  Host Caller{.Files = &Seen, .SurvivesCrashes = true, .HasLargeStack = true};
  bool WasShared = false;
  CompileResult Result =
      Job.HasRelatives
          ? Results.compile(Parsed, Caller, Job.familyKey(), WasShared)
          : compile(Parsed, Caller);
  if (!writeOutputs(Parsed, Result, Out, Errors))
    return Outcome::Failed;
  if (onlyWritesFiles(Parsed))
    if (Error Failure = Finished.record(Job, Seen.seen(), Outputs))
      return Failure;
  return WasShared ? Outcome::Shared : Outcome::Compiled;
}

JobReport JobRunner::run(const Command &Job) {
  JobReport Report;
  raw_string_ostream Out(Report.Printed), Errors(Report.Messages);
  auto Seen = makeIntrusiveRefCnt<JobFiles>(Files, Job.Folder);
  std::optional<Invocation> Parsed = parseJob(Job, *Seen, Errors);
  if (Parsed) {
    Parsed->Messages.Color = Parsed->Messages.Color.value_or(
        UseColor && Parsed->Outputs.Messages.empty());
    if (Error Failure =
            build(Job, *Parsed, *Seen, Out, Errors).moveInto(Report.Result))
      Errors << "hlslspv: error: " << toString(std::move(Failure)) << '\n';
  }
  if (!Parsed || Report.Result == Outcome::Failed) {
    Report.Messages.insert(0, "FAILED: " + Job.forShell() + "\n");
  } else if (!Report.Messages.empty()) {
    Arguments Outputs = outputPaths(*Parsed);
    Report.Messages.insert(
        0,
        "For " + (Outputs.empty() ? Job.forShell() : Outputs.front()) + ":\n");
  }
  return Report;
}

} // namespace hlslspv::batch
