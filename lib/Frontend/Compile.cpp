/// Runs a job on the few parts of Clang that it needs. A `CompilerInstance`
/// would do the same, but takes longer to set up than a small shader to
/// compile.
#include "hlslspv/Frontend/Compile.h"

#include "Messages/Fixes.h"
#include "Messages/Messages.h"
#include "Messages/Sarif.h"
#include "Preprocess/Dialect.h"
#include "Preprocess/Includes.h"
#include "Preprocess/SourceFiles.h"
#include "Translation.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Support/Recovery.h"
#include "hlslspv/Support/Stack.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace hlslspv {
namespace {

LangOptions createLanguageOptions() {
  LangOptions Language;
  setLanguageOptions(Language);
  return Language;
}

/// Owns everything that one job allocates.
class Compilation {
public:
  Compilation(const Invocation &Job, const Host &Caller, CompileResult &Result)
      : Job(Job), Caller(Caller), Result(Result),
        MessageStream(Result.Messages),
        Messages(Job.Messages, MessageStream, Result.Diagnostics,
                 Caller.Consumer),
        Diags(Messages.diagnostics()),
        Files({Job.WorkingDirectory},
              createSourceFileSystem(Caller.Files, Job.IgnoreIncludeCase)),
        Sources(Diags.engine(), Files),
        Headers(HeaderOptions, Sources, Diags.engine(), Language, Target.get()),
        PP(MacroOptions, Diags.engine(), Language, Sources, Headers, NoModules),
        Steps(Job, Caller, Diags, Result) {
    MacroOptions.DisablePragmaDebugCrash = true;
    PP.Initialize(*Target);
    AST = llvm::makeIntrusiveRefCnt<ASTContext>(
        Language, Sources, PP.getIdentifierTable(), PP.getSelectorTable(),
        PP.getBuiltinInfo(), TU_Complete);
    AST->InitBuiltinTypes(*Target);
  }

  void run();

private:
  llvm::Error openInput();

  const Invocation &Job;
  const Host &Caller;
  CompileResult &Result;
  llvm::raw_string_ostream MessageStream;
  MessageEngine Messages;
  Diagnostics &Diags;
  FileManager Files;
  SourceManager Sources;
  LangOptions Language = createLanguageOptions();
  IntrusiveRefCntPtr<TargetInfo> Target = createShaderTarget();
  HeaderSearchOptions HeaderOptions;
  HeaderSearch Headers;
  PreprocessorOptions MacroOptions;
  TrivialModuleLoader NoModules;
  Preprocessor PP;
  IntrusiveRefCntPtr<ASTContext> AST;
  Translation Steps;
};

} // namespace

llvm::Error Compilation::openInput() {
  OptionalFileEntryRef File;
  if (Caller.Source) {
    StringRef Name = Job.Input == "-" ? "<stdin>" : StringRef(Job.Input);
    if (Name.empty() || llvm::sys::path::is_separator(Name.back()))
      return llvm::errorCodeToError(
          std::make_error_code(std::errc::is_a_directory));
    auto Text = decodeSource(
        llvm::MemoryBuffer::getMemBufferCopy(*Caller.Source, Name));
    if (!Text)
      return llvm::errorCodeToError(Text.getError());
    File = Files.getVirtualFileRef(Name, off_t((*Text)->getBufferSize()), 0);
    Sources.overrideFileContents(*File, std::move(*Text));
  } else if (llvm::Error Failure =
                 Files.getFileRef(Job.Input, /*OpenFile=*/true)
                     .moveInto(File)) {
    return Failure;
  }
  Sources.setMainFileID(Sources.createFileID(*File, {}, SrcMgr::C_User));
  return llvm::Error::success();
}

void Compilation::run() {
  DiagnosticConsumer &Consumer = *Diags.engine().getClient();
  Consumer.BeginSourceFile(Language, &PP);
  configurePreprocessor(PP, Language, Diags, Job, Caller.SeePreprocessorToken);
  for (const std::string &Name : Job.IgnoredInputs)
    Diags.report(Location(), diag::warn_extra_input, Name);
  if (!readsSource(Job.Wanted)) {
    Diags.report(Location(), diag::err_not_one_job);
  } else if (llvm::Error Failure = openInput()) {
    Diags.report(Location(), diag::err_cannot_read, Job.Input,
                 toString(std::move(Failure)));
  } else {
    configureIncludes(PP, Diags, Job, Result);
    if (Caller.BeforeReading)
      Caller.BeforeReading(PP);
    Steps.run(PP, *AST);
    PP.EndSourceFile();
  }
  llvm::append_range(Result.Dependencies, Job.OtherInputs);
  if (Job.Messages.ApplyFixes)
    Result.Fixes = applyFixes(Result.Diagnostics, Job, *Caller.Files, Diags);
  Consumer.EndSourceFile();
  if (Job.Messages.Format == MessageFormat::Sarif)
    Result.Messages = formatSarif(Result.Diagnostics);
  Result.Succeeded = Job.Messages.VerifyPrefixes.empty()
                         ? !Diags.hasErrors()
                         : Consumer.getNumErrors() == 0;
}

template <typename... Arguments>
static CompileResult describeFailure(const Invocation &Job, const Diag &Error,
                                     const Arguments &...Details) {
  CompileResult Result;
  llvm::raw_string_ostream OS(Result.Messages);
  MessageOptions Style{.Format = Job.Messages.Format};
  MessageEngine(Style, OS, Result.Diagnostics)
      .diagnostics()
      .report(Location(), Error, Details...);
  if (Style.Format == MessageFormat::Sarif)
    Result.Messages = formatSarif(Result.Diagnostics);
  return Result;
}

CompileResult describeLackOfMemory(const Invocation &Job) {
  CompileResult Result =
      describeFailure(Job, diag::err_out_of_memory, Job.Input);
  Result.RanOutOfMemory = true;
  return Result;
}

CompileResult compile(const Invocation &Job, const Host &Caller) {
  std::optional<CompileResult> Finished;
  auto Run = [&] {
    Reclaimable<CompileResult> Result;
    Reclaimable<Compilation> State(Job, Caller, *Result);
    State->run();
    Finished = std::move(*Result);
    if (Caller.IsLastJob)
      llvm::BuryPointer(State.release());
  };
  // That stands if there is no room for a thread.
  Interruption Cause = Interruption::OutOfMemory;
  auto Guarded = [&] { Cause = runRecoverably(Run, Caller.SurvivesCrashes); };
  if (Caller.IsOnCompilerStack)
    Guarded();
  else
    CompilerThread::start(Guarded);
  if (Cause == Interruption::OutOfMemory)
    return describeLackOfMemory(Job);
  if (Cause == Interruption::Crash)
    return describeFailure(Job, diag::err_crash, compilerVersion(),
                           Job.CommandLine);
  return std::move(*Finished);
}

} // namespace hlslspv
