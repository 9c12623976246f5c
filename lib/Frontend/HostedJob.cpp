#include "hlslspv/Frontend/HostedJob.h"

#include "Preprocess/Dialect.h"
#include "Preprocess/Includes.h"
#include "Preprocess/SourceFiles.h"
#include "Translation.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Basic/WarningGroups.h"
#include "hlslspv/Support/Stack.h"

#include "clang/Basic/TargetInfo.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"

using namespace clang;

namespace hlslspv {

using Arguments = std::vector<std::string>;

/// Loading a plugin overwrites the action that Clang was asked for, so that
/// only its command line still tells.
static bool wasGiven(const CompilerInstance &Compiler, StringRef Flag) {
  return llvm::is_contained(Compiler.getCodeGenOpts().CommandLineArgs, Flag);
}

static void translateTarget(const CompilerInstance &Compiler, Arguments &Ours) {
  llvm::Triple Triple(Compiler.getTargetOpts().Triple);
  ShaderProfile Profile;
  if (auto Stage = parseStageName(Triple.getEnvironmentName()))
    Profile.Stage = *Stage;
  Ours.push_back("-T" + Profile.str());
  if (!Triple.getOSVersion().empty())
    Ours.push_back(("-fspv-target-env=" + Triple.getOSName()).str());
  Ours.insert(Ours.end(), {"-E", Compiler.getTargetOpts().HLSLEntry});
}

static void translateCodeOptions(const CompilerInstance &Compiler,
                                 Arguments &Ours) {
  const CodeGenOptions &Code = Compiler.getCodeGenOpts();
  if (Code.OptimizationLevel == 0)
    Ours.emplace_back("-O0");
  if (Code.getDebugInfo() > llvm::codegenoptions::LocTrackingOnly)
    Ours.emplace_back("-Zi");
  if (wasGiven(Compiler, "-fnative-half-type"))
    Ours.emplace_back("-enable-16bit-types");
  for (StringRef Flag : Code.CommandLineArgs)
    if (Flag.consume_front("-std=hlsl") && !Flag.empty())
      Ours.insert(Ours.end(), {"-HV", Flag.str()});
}

static void translatePreprocessor(CompilerInstance &Compiler, Arguments &Ours,
                                  DiagnosticSink &Diags) {
  const PreprocessorOptions &Options = Compiler.getPreprocessorOpts();
  for (const auto &[Macro, IsUndefined] : Options.Macros)
    if (IsUndefined)
      Diags.report({}, diag::err_flag_refused, "-U", "use #undef");
    else
      Ours.insert(Ours.end(), {"-D", Macro});
  if (llvm::any_of(Options.Includes,
                   [](StringRef Name) { return Name != "hlsl.h"; }) ||
      !Options.MacroIncludes.empty())
    Diags.report({}, diag::err_flag_refused, "-include", "use #include");
  for (const auto &Folder : Compiler.getHeaderSearchOpts().UserEntries)
    Ours.insert(Ours.end(), {"-I", Folder.Path});
}

static void translateAction(const CompilerInstance &Compiler, Arguments &Ours,
                            DiagnosticSink &Diags) {
  const std::string &Output = Compiler.getFrontendOpts().OutputFile;
  if (wasGiven(Compiler, "-emit-llvm") || wasGiven(Compiler, "-emit-llvm-bc"))
    Diags.report({}, diag::err_flag_refused, "-emit-llvm",
                 "only SPIR-V is generated");
  else if (wasGiven(Compiler, "-ast-dump"))
    Ours.emplace_back("-ast-dump");
  else if (wasGiven(Compiler, "-E"))
    Ours.insert(Ours.end(), {"-P", "-Fi", Output});
  else if (wasGiven(Compiler, "-Eonly")) // Clang prints the rule of its -M.
    Ours.insert(Ours.end(), {"-P", "-Fi", ""});
  else if (Output.empty())
    Ours.emplace_back("-fsyntax-only");
  else
    Ours.insert(Ours.end(), {wasGiven(Compiler, "-S") ? "-Fc" : "-Fo", Output});
}

HostedJob::HostedJob(CompilerInstance &Compiler)
    : Compiler(Compiler), Diags(Compiler.getDiagnostics()) {}

bool HostedJob::readJob() {
  FrontendOptions &Frontend = Compiler.getFrontendOpts();
  Job.Input = Frontend.Inputs.front().getFile();
  if (Frontend.Inputs.front().getKind().getLanguage() != Language::HLSL) {
    Diags.report(Location(), diag::err_not_hlsl, Job.Input);
    return false;
  }
  Arguments Ours;
  translateTarget(Compiler, Ours);
  translateCodeOptions(Compiler, Ours);
  translatePreprocessor(Compiler, Ours, Diags);
  translateAction(Compiler, Ours, Diags);
  // A plugin's argument is one word, so -E=name is accepted for -E name.
  for (std::string Text : Frontend.PluginArgs[PluginName.str()]) {
    if (Text.starts_with("-E=") || Text.starts_with("-T="))
      Text.erase(2, 1);
    Ours.push_back(std::move(Text));
  }
  SmallVector<const char *> Texts;
  for (const std::string &Text : Ours)
    Texts.push_back(Text.c_str());
  std::optional<Invocation> Parsed =
      parseCommandLine(Texts, Compiler.getVirtualFileSystem(), Diags, Job);
  if (Parsed)
    Job = std::move(*Parsed);
  return Parsed.has_value();
}

void HostedJob::configureInstance() {
  Compiler.getLangOpts() = LangOptions();
  setLanguageOptions(Compiler.getLangOpts());
  // Only the sizes of types change, since Clang still uses its own target.
  static_cast<TransferrableTargetInfo &>(Compiler.getTarget()) =
      *createShaderTarget();

  PreprocessorOptions &Macros = Compiler.getPreprocessorOpts();
  Macros.UsePredefines = false;
  Macros.DisablePragmaDebugCrash = true;
  // The only system headers are built in, and no build tool could find them.
  Compiler.getDependencyOutputOpts().IncludeSystemHeaders = false;
  for (const std::string &Name : Job.OtherInputs)
    Compiler.getDependencyOutputOpts().ExtraDeps.emplace_back(Name,
                                                              EDK_DepFileEntry);

  Compiler.setVirtualFileSystem(createSourceFileSystem(
      Compiler.getVirtualFileSystemPtr(), Job.IgnoreIncludeCase));
  Compiler.setSourceManager(nullptr);
  Compiler.getDiagnostics().setSourceManager(nullptr);
  Compiler.createFileManager();
  Compiler.createSourceManager();

  // Clang has applied its -W flags to its own groups, and warned of others.
  DiagnosticsEngine &Engine = Diags.engine();
  Engine.setSuppressAllDiagnostics(true);
  applyWarningFlags(Diags, Compiler.getDiagnosticOpts().Warnings);
  Engine.setSuppressAllDiagnostics(false);
  if (Job.Messages.WarningsAreErrors)
    Engine.setWarningsAsErrors(true);
  if (Job.Messages.HideWarnings)
    Engine.setIgnoreAllWarnings(true);
}

std::unique_ptr<HostedJob> HostedJob::begin(CompilerInstance &Compiler) {
  auto Hosted = std::make_unique<HostedJob>(Compiler);
  if (!Hosted->readJob())
    return nullptr;
  Hosted->configureInstance();
  return Hosted;
}

void HostedJob::run() {
  Preprocessor &PP = Compiler.getPreprocessor();
  configurePreprocessor(PP, Compiler.getLangOpts(), Diags, Job);
  configureIncludes(PP, Diags, Job, Result);
  Host Caller{.Files = Compiler.getVirtualFileSystemPtr(),
              .TreeConsumer = &Compiler.getASTConsumer()};
  auto Run = [&] {
    Translation(Job, Caller, Diags, Result).run(PP, Compiler.getASTContext());
  };
  if (!CompilerThread::start(Run))
    Diags.report(Location(), diag::err_out_of_memory, Job.Input);
  llvm::append_range(Result.Dependencies, Job.OtherInputs);
  Result.Succeeded = !Diags.hasErrors();
}

void HostedJob::check() {
  Job.Wanted = Goal::Check;
  run();
}

void HostedJob::compile() {
  const MessageOptions &Messages = Job.Messages;
  if (!readsSource(Job.Wanted))
    return Diags.report(Location(), diag::err_not_one_job);
  if (Messages.ApplyFixes || Messages.Format != MessageFormat::Clang ||
      !Messages.VerifyPrefixes.empty() || !Job.Outputs.Messages.empty())
    return Diags.report(Location(), diag::err_host_messages);
  run();
  writeOutputs(Job, Result, llvm::outs(), llvm::errs(), Diags);
}

} // namespace hlslspv
