/// Turns a command line into an `Invocation`.
#include "FlagReader.h"
#include "SplitCommandLine.h"

#include "hlslspv/Frontend/Invocation.h"
#include "hlslspv/Frontend/ToolDiagnostics.h"
#include "hlslspv/Support/Shell.h"

#include "clang/Basic/CharInfo.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"

using llvm::StringRef;
using llvm::opt::Arg;

namespace hlslspv {

std::string Invocation::resolve(StringRef Path) const {
  llvm::SmallString<128> Resolved(Path);
  if (!WorkingDirectory.empty() && Path != "-")
    llvm::sys::path::make_absolute(WorkingDirectory, Resolved);
  return std::string(Resolved);
}

std::vector<StringRef> Invocation::outputNames() const {
  // With -M, the module is only the target of the rule.
  std::vector<StringRef> Names = {Wanted == Goal::Dependencies ? StringRef()
                                                               : Outputs.Module,
                                  Outputs.Disassembly,
                                  Outputs.Array,
                                  Outputs.Reflection,
                                  Outputs.HostHeader,
                                  Outputs.Dependencies,
                                  Outputs.Messages};
  llvm::erase(Names, "");
  return Names;
}

static std::string withExtension(StringRef Path, StringRef Extension) {
  llvm::SmallString<128> Result(Path);
  llvm::sys::path::replace_extension(Result, Extension);
  return std::string(Result);
}

static void reportUnusableFlags(const FlagReader &Flags,
                                const FlagTable &Table) {
  for (const Arg *A : Flags.Args.filtered(OPT_RefusedGroup))
    Flags.Diags.report({}, diag::err_flag_refused, FlagReader::name(*A),
                       Table.getOptionHelpText(A->getOption().getID()));
  if (Flags.has(OPT_ignore_unknown))
    return;
  constexpr unsigned MostTypos = 2;
  for (const Arg *A : Flags.Args.filtered(OPT_UNKNOWN)) {
    std::string Nearest;
    bool IsNear = Table.findNearest(A->getValue(), Nearest) <= MostTypos;
    Flags.Diags.report({}, diag::err_flag_unknown, A->getValue(), IsNear,
                       Nearest);
  }
}

static bool namesModuleOutput(const FlagReader &Flags) {
  return Flags.Args.hasArgNoClaim(OPT_Fo, OPT_Fc, OPT_Fh, OPT_Fre, OPT_Fhost,
                                  OPT_print_layout);
}

static Goal readGoal(const FlagReader &Flags, bool ReturnsModule = false) {
  constexpr std::pair<FlagId, Goal> ByPriority[] = {
      {OPT_help, Goal::Help},          {OPT_help_hidden, Goal::HiddenHelp},
      {OPT_version, Goal::Version},    {OPT_batch, Goal::Batch},
      {OPT_P, Goal::Preprocess},       {OPT_Po, Goal::Preprocess},
      {OPT_M, Goal::Dependencies},     {OPT_ast_dump, Goal::DumpAST},
      {OPT_fsyntax_only, Goal::Check}, {OPT_fixit, Goal::Check},
      {OPT_emit_hlsl, Goal::EmitHLSL}, {OPT_emit_ir, Goal::EmitIR}};
  for (auto [Id, Target] : ByPriority)
    if (Flags.has(Id))
      return Target;
  // DXC's -fcgl makes a module, which the IR must not take the place of.
  bool WantsModule = ReturnsModule || namesModuleOutput(Flags);
  return Flags.has(OPT_fcgl) && !WantsModule ? Goal::EmitIR : Goal::Module;
}

/// The file named right after `-Po`, if another one is the input.
static const Arg *findPreprocessedName(const FlagReader &Flags) {
  const Arg *Po = Flags.last(OPT_Po);
  if (Po && !Flags.has(OPT_Fi) && Flags.Args.hasMultipleArgs(OPT_INPUT))
    for (const Arg *A : Flags.Args.filtered(OPT_INPUT))
      if (A->getIndex() == Po->getIndex() + 1)
        return A;
  return nullptr;
}

static void readInput(const FlagReader &Flags, Invocation &Job) {
  const Arg *Output = findPreprocessedName(Flags);
  for (const Arg *A : Flags.Args.filtered(OPT_INPUT))
    if (A != Output)
      Job.IgnoredInputs.emplace_back(A->getValue());
  if (!Job.IgnoredInputs.empty()) {
    Job.Input = Job.IgnoredInputs.back();
    Job.IgnoredInputs.pop_back();
  }
  if (Job.Input.empty())
    Flags.Diags.report({}, diag::err_no_input);
  else if (!Flags.has(OPT_T) && lowers(Job.Wanted))
    Flags.Diags.report({}, diag::err_no_profile);

  llvm::append_range(Job.Defines, Flags.Args.getAllArgValues(OPT_D));
  llvm::append_range(Job.IncludeFolders, Flags.Args.getAllArgValues(OPT_I));
  Job.IgnoreLineDirectives = Flags.has(OPT_ignore_line_directives);
  Job.IgnoreIncludeCase = Flags.has(OPT_ignore_include_case);
  Job.LegacyMacroExpansion = Flags.has(OPT_legacy_macros);
  const Arg *Encoding = Flags.last(OPT_encoding);
  if (Job.Outputs.AllowsWideText)
    Flags.choose(Encoding, Job.Outputs.WideText,
                 {{"utf8", false},
                  {"wide", true},
                  {sizeof(wchar_t) == 2 ? "utf16" : "utf32", true}});
  else if (Encoding &&
           !StringRef(Encoding->getValue()).equals_insensitive("utf8"))
    Flags.reject(*Encoding, "utf8; files in UTF-16 or UTF-32 are recognized by "
                            "their byte order mark");
}

static void readMessages(const FlagReader &Flags, MessageOptions &Messages) {
  Messages.Warnings = Flags.Args.getAllArgValues(OPT_W);
  Messages.WarningsAreErrors = Flags.has(OPT_WX);
  Messages.HideWarnings = Flags.has(OPT_no_warnings);
  Messages.ShowGroups =
      Flags.Args.hasFlag(OPT_show_option, OPT_no_show_option, true);
  Messages.ParseableFixes = Flags.has(OPT_parseable_fixits);
  Messages.ApplyFixes = Flags.has(OPT_fixit);
  Flags.choose(Flags.last(OPT_diagnostics_color_EQ), Messages.Color,
               {{"auto", std::nullopt}, {"always", true}, {"never", false}});
  Flags.choose(Flags.last(OPT_diagnostics_format), Messages.Format,
               {{"clang", MessageFormat::Clang},
                {"msvc", MessageFormat::MSVC},
                {"msvc-fallback", MessageFormat::MSVC},
                {"vi", MessageFormat::Vi},
                {"sarif", MessageFormat::Sarif}});
  Messages.VerifyPrefixes = Flags.Args.getAllArgValues(OPT_verify_EQ);
  if (Flags.has(OPT_verify))
    Messages.VerifyPrefixes.emplace_back("expected");
  if (!Messages.VerifyPrefixes.empty() || Messages.ApplyFixes)
    Messages.ErrorLimit = 0;
  if (const Arg *A = Flags.last(OPT_error_limit))
    Messages.ErrorLimit = Flags.number(*A);
}

static void readModuleOutputs(const FlagReader &Flags, Invocation &Job) {
  OutputOptions &Outputs = Job.Outputs;
  Flags.read(OPT_Fo, Outputs.Module);
  Flags.read(OPT_Fc, Outputs.Disassembly);
  Flags.read(OPT_Fh, Outputs.Array);
  Flags.read(OPT_Fre, Outputs.Reflection);
  Flags.read(OPT_Fhost, Outputs.HostHeader);
  Outputs.PrintLayout = Flags.has(OPT_print_layout);
  bool Describes = !Outputs.Reflection.empty() || !Outputs.HostHeader.empty() ||
                   Outputs.PrintLayout;
  Job.Opts.Layout.DescribeUnused = Describes;
  if (Outputs.Module.empty() && Outputs.Disassembly.empty() &&
      Outputs.Array.empty() && !Describes &&
      Job.Messages.VerifyPrefixes.empty())
    Outputs.Disassembly = "-";

  Outputs.ArrayName = "g_" + Job.Opts.EntryPoint;
  Flags.read(OPT_Vn, Outputs.ArrayName);
  Flags.require(OPT_Vn, Flags.has(OPT_Fh), "-Fh");
  if (Flags.has(OPT_Vn) && !clang::isValidAsciiIdentifier(Outputs.ArrayName))
    Flags.reject(*Flags.last(OPT_Vn), "a C identifier");
  std::ranges::replace_if(
      Outputs.ArrayName, [](char C) { return !llvm::isAlnum(C); }, '_');
}

static void readOutputs(const FlagReader &Flags, Invocation &Job) {
  OutputOptions &Outputs = Job.Outputs;
  if (Job.Wanted == Goal::Module) {
    readModuleOutputs(Flags, Job);
  } else if (Job.Wanted == Goal::Preprocess) {
    Outputs.Module = Job.Input == "-" ? "-" : withExtension(Job.Input, "i");
    if (const Arg *A = findPreprocessedName(Flags))
      Outputs.Module = A->getValue();
    Flags.read(OPT_Fi, Outputs.Module);
  } else if (Job.Wanted != Goal::Check) {
    Outputs.Module = "-";
    if (Job.Wanted != Goal::DumpAST) // As in DXC.
      Flags.read(OPT_Fo, Outputs.Module);
  }
  if (Flags.has(OPT_MD))
    Outputs.Dependencies = withExtension(Job.Input, "d");
  else if (Job.Wanted == Goal::Dependencies)
    Outputs.Dependencies = "-";
  Flags.read(OPT_MF, Outputs.Dependencies);
  Outputs.RuleTargets = Flags.Args.getAllArgValues(OPT_MT);
  Outputs.PhonyRules = Flags.has(OPT_MP);
  for (FlagId Id : {OPT_MT, OPT_MP})
    Flags.require(Id, !Outputs.Dependencies.empty(), "-M, -MD or -MF");
  Flags.read(OPT_Fe, Outputs.Messages);
  Outputs.PrintIncludes = Flags.has(OPT_H);
}

static void readLinkedStage(Invocation &Job, llvm::vfs::FileSystem &Files,
                            DiagnosticSink &Diags) {
  StageIOOptions &StageIO = Job.Opts.StageIO;
  if (StageIO.LinkFile.empty())
    return;
  Job.OtherInputs.push_back(StageIO.LinkFile);
  if (auto Buffer = Files.getBufferForFile(Job.resolve(StageIO.LinkFile)))
    StageIO.LinkReflection = (*Buffer)->getBuffer();
  else
    Diags.report({}, diag::err_cannot_read, StageIO.LinkFile,
                 Buffer.getError().message());
}

static void readBatch(const FlagReader &Flags,
                      llvm::ArrayRef<StringRef> ResponseFiles,
                      llvm::vfs::FileSystem &Files, Invocation &Job) {
  llvm::SmallString<128> Folder(Job.WorkingDirectory);
  if (std::error_code Failure = Files.makeAbsolute(Folder))
    return Flags.Diags.report({}, diag::err_cannot_read, ".",
                              Failure.message());
  Job.Batch = readBatchFlags(Flags, ResponseFiles, Folder);
}

static void readArguments(llvm::ArrayRef<const char *> Given,
                          llvm::vfs::FileSystem &Files, DiagnosticSink &Diags,
                          Invocation &Job) {
  SplitCommandLine Line(Given, Files, Job.WorkingDirectory, Diags);
  FlagReader Flags{Line.Args, Diags};
  Job.Wanted = readGoal(Flags, Job.Outputs.ReturnsModule);
  if (isQuestion(Job.Wanted))
    return;
  if (Line.MissingCount)
    Diags.report({}, diag::err_flag_missing_value,
                 Line.Texts[Line.MissingIndex], Line.MissingCount);
  reportUnusableFlags(Flags, Line.Table);
  if (Diags.hasErrors())
    return;
  if (Job.Wanted == Goal::Batch)
    return readBatch(Flags, Line.ResponseFiles.getArrayRef(), Files, Job);
  for (const Arg *A : Flags.Args.filtered(OPT_BatchGroup))
    Diags.report({}, diag::err_flag_needs, FlagReader::name(*A), "--batch");
  readInput(Flags, Job);
  readCodeFlags(Flags, Job.Opts);
  if (Flags.has(OPT_fcgl) && Job.Wanted == Goal::Module)
    Job.Opts.Optimization.Level = 0;
  readMessages(Flags, Job.Messages);
  readOutputs(Flags, Job);
  Job.Validate = !Flags.has(OPT_Vd);
  for (StringRef Name : Line.ResponseFiles)
    Job.OtherInputs.emplace_back(Name);
  llvm::append_range(Job.OtherInputs,
                     Flags.Args.getAllArgValues(OPT_depfile_entry));
  readLinkedStage(Job, Files, Diags);
  // A library's caller or the language server may have named it.
  if (!Flags.has(OPT_INPUT))
    Line.Texts.push_back(Job.Input.c_str());
  llvm::raw_string_ostream OS(Job.CommandLine);
  for (const char *Text : Line.Texts)
    printShellWord(OS << ' ', Text);
}

JobOutline outlineJob(llvm::ArrayRef<const char *> Args,
                      llvm::vfs::FileSystem &Files,
                      StringRef WorkingDirectory) {
  ToolDiagnostics Diags(llvm::nulls());
  SplitCommandLine Line(Args, Files, WorkingDirectory, Diags);
  FlagReader Flags{Line.Args, Diags};
  Invocation Job{.Wanted = readGoal(Flags),
                 .Outputs = {.AllowsWideText = true}};
  readInput(Flags, Job);
  readOutputs(Flags, Job);
  JobOutline Outline{.Input = Job.Input,
                     .HasSpirvFlag = Flags.has(OPT_spirv),
                     .WideText = Job.Outputs.WideText};
  Flags.read(OPT_stage_io_link, Outline.LinkFile);
  for (StringRef Name : Job.outputNames())
    Outline.Outputs.emplace_back(Name);
  return Outline;
}

JobOwner findJobOwner(llvm::ArrayRef<const char *> Args,
                      llvm::vfs::FileSystem &Files) {
  ToolDiagnostics Diags(llvm::nulls());
  SplitCommandLine Line(Args, Files, "", Diags);
  FlagReader Flags{Line.Args, Diags};
  if (Flags.has(OPT_spirv) || Flags.has(OPT_batch) || Diags.hasErrors())
    return JobOwner::Ours;
  return isQuestion(readGoal(Flags)) ? JobOwner::Either : JobOwner::DXC;
}

std::optional<Invocation> parseCommandLine(llvm::ArrayRef<const char *> Args,
                                           llvm::vfs::FileSystem &Files,
                                           llvm::raw_ostream &Errors,
                                           Invocation Defaults) {
  ToolDiagnostics Diags(Errors);
  return parseCommandLine(Args, Files, Diags, std::move(Defaults));
}

std::optional<Invocation> parseCommandLine(llvm::ArrayRef<const char *> Args,
                                           llvm::vfs::FileSystem &Files,
                                           DiagnosticSink &Diags,
                                           Invocation Defaults) {
  readArguments(Args, Files, Diags, Defaults);
  if (Diags.hasErrors())
    return std::nullopt;
  return Defaults;
}

} // namespace hlslspv
