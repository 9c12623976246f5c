#include "JobRunner.h"
#include "Support.h"

#include "hlslspv/Frontend/RealDXC.h"
#include "hlslspv/Support/Paths.h"
#include "hlslspv/Support/Recovery.h"
#include "hlslspv/Support/Stack.h"
#include "hlslspv/Support/Subprocess.h"

#include "llvm/Support/Path.h"

using namespace llvm;

namespace hlslspv::batch {

std::string stateFolder(const BatchOptions &Opts) {
  return absolutePath(Opts.BuildFolder,
                      sys::path::filename(Opts.File).str() + ".state");
}

JobRunner::JobRunner(const BatchOptions &Opts, StringRef Program, bool UseColor)
    : Program(Program), Rebuild(Opts.Rebuild), UseColor(UseColor),
      Finished(stateFolder(Opts), Program, Files) {}

std::optional<Invocation> parseJob(const Command &Job, vfs::FileSystem &Files,
                                   raw_ostream &Errors) {
  return parseCommandLine(Job.pointers(), Files, Errors,
                          {.WorkingDirectory = Job.Folder});
}

static Arguments outputPaths(const Invocation &Job) {
  Arguments Paths;
  for (StringRef Name : Job.outputNames())
    if (Name != "-")
      Paths.push_back(absolutePath(Job.WorkingDirectory, Name));
  return Paths;
}

/// Whether all that the job gives is in files, so that it can be skipped.
static bool onlyWritesFiles(const Invocation &Job) {
  return !outputPaths(Job).empty() && !is_contained(Job.outputNames(), "-") &&
         !Job.Outputs.PrintLayout && !Job.Outputs.PrintIncludes &&
         !Job.Opts.Developer.TimeReport && !Job.Opts.Developer.PrintAll;
}

static Error createFolders(StringRef Folder, ArrayRef<std::string> Outputs) {
  for (StringRef Name : Outputs)
    if (Error Failure =
            createFolder(sys::path::parent_path(absolutePath(Folder, Name))))
      return Failure;
  return Error::success();
}

bool JobRunner::isUpToDate(const Command &Job, const Invocation &Parsed) {
  return !Rebuild && onlyWritesFiles(Parsed) &&
         Finished.isUpToDate(Job, outputPaths(Parsed));
}

bool JobRunner::isUpToDate(const Command &Job) {
  if (!Job.Fault.empty() || Job.RealDXC)
    return false;
  JobFiles Seen(Files, Job.Folder);
  std::optional<Invocation> Parsed = parseJob(Job, Seen, nulls());
  return Parsed && isUpToDate(Job, *Parsed);
}

std::optional<Outcome>
JobRunner::compileAndWrite(const Command &Job, const Invocation &Parsed,
                           JobFiles &Seen, raw_ostream &Out,
                           raw_ostream &Errors, OutputObserver Observe) {
  Host Caller{
      .Files = &Seen, .SurvivesCrashes = true, .IsOnCompilerStack = true};
  bool WasShared = false, Succeeded = false;
  CompileResult Result =
      Job.HasRelatives
          ? Results.compile(Parsed, Caller, Job.familyKey(), WasShared)
          : compile(Parsed, Caller);
  shrinkStack();
  std::string Messages;
  auto Write = [&] {
    raw_string_ostream OS(Messages);
    Succeeded = writeOutputs(Parsed, Result, Out, OS, Observe);
  };
  if (Result.RanOutOfMemory || runRecoverably(Write) != Interruption::None)
    return std::nullopt;
  Errors << Messages;
  if (!Succeeded)
    return Outcome::Failed;
  return WasShared ? Outcome::Shared : Outcome::Compiled;
}

Expected<Outcome> JobRunner::build(const Command &Job, const Invocation &Parsed,
                                   JobFiles &Seen, raw_ostream &Out,
                                   raw_ostream &Errors) {
  if (!readsSource(Parsed.Wanted) || Parsed.Input == "-" ||
      Parsed.Messages.ApplyFixes)
    return createStringError(
        "a job of a batch must compile a file, and cannot use -fixit");
  Arguments Outputs = outputPaths(Parsed);
  if (Error Failure = createFolders(Job.Folder, Outputs))
    return Failure;
  if (isUpToDate(Job, Parsed))
    return Outcome::UpToDate;

  StringMap<std::string> Written;
  auto Observe = [&](StringRef Name, StringRef Bytes) {
    Written[absolutePath(Job.Folder, Name)] = digestOf(Bytes);
  };
  auto Attempt = [&]([[maybe_unused]] auto Lock) {
    return compileAndWrite(Job, Parsed, Seen, Out, Errors, Observe);
  };
  std::optional<Outcome> Result = Attempt(std::shared_lock(Memory));
  // Another job may have been the greedy one.
  if (!Result)
    Result = Attempt(std::unique_lock(Memory));
  if (!Result)
    writeOutputs(Parsed, describeLackOfMemory(Parsed), Out, Errors);
  if (!Result || Result == Outcome::Failed)
    return Outcome::Failed;
  if (onlyWritesFiles(Parsed))
    if (Error Failure = Finished.record(Job, Seen.seen(), Outputs, Written))
      return Failure;
  return *Result;
}

/// It leaves no record, since only DXC knows which files it has read.
static Expected<Outcome> passToDXC(const Command &Job, StringRef Program,
                                   raw_ostream &Out, raw_ostream &Errors) {
  Arguments Words(1);
  if (Error Failure = locateRealDXC(*Job.RealDXC, Program).moveInto(Words[0]))
    return Failure;
  append_range(Words, Job.Args);
  JobOutline Outline =
      outlineJob(Job.pointers(), *vfs::getRealFileSystem(), Job.Folder);
  if (Error Failure = createFolders(Job.Folder, Outline.Outputs))
    return Failure;
  Expected<int> Status = runProgram(
      Words, Job.Folder, [&](StringRef Text) { Out << Text; }, Errors);
  if (!Status)
    return Status.takeError();
  return *Status == 0 ? Outcome::Compiled : Outcome::Failed;
}

JobReport JobRunner::run(const Command &Job) {
  JobReport Report;
  raw_string_ostream Out(Report.Printed), Errors(Report.Messages);
  Arguments Outputs;
  auto Run = [&]() -> Expected<Outcome> {
    if (!Job.Fault.empty())
      return createStringError(Job.Fault);
    if (Job.RealDXC)
      return passToDXC(Job, Program, Out, Errors);
    for (StringRef Path : Job.GeneratedInputs)
      Files.forget(Path);
    auto Seen = makeIntrusiveRefCnt<JobFiles>(Files, Job.Folder);
    std::optional<Invocation> Parsed = parseJob(Job, *Seen, Errors);
    if (!Parsed)
      return Outcome::Failed;
    Parsed->Messages.Color = Parsed->Messages.Color.value_or(
        UseColor && Parsed->Outputs.Messages.empty());
    Outputs = outputPaths(*Parsed);
    return build(Job, *Parsed, *Seen, Out, Errors);
  };
  if (Error Failure = Run().moveInto(Report.Result))
    Errors << "hlslspv: error: " << toString(std::move(Failure)) << '\n';
  if (Report.Result == Outcome::Failed)
    Report.Messages.insert(0, "FAILED: " + Job.forShell() + "\n");
  else if (!Report.Messages.empty())
    Report.Messages.insert(
        0,
        "For " + (Outputs.empty() ? Job.forShell() : Outputs.front()) + ":\n");
  return Report;
}

} // namespace hlslspv::batch
