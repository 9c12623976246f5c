/// The C interface, on `compile()`.
#include "hlslspv/hlslspv.h"

#include "hlslspv/Frontend/CallbackFileSystem.h"
#include "hlslspv/Frontend/Compile.h"
#include "hlslspv/Frontend/ToolDiagnostics.h"
#include "hlslspv/Support/Recovery.h"

#include <atomic>

using namespace hlslspv;

namespace {

/// A result, with what it points to.
class OwnedResult : public HlslspvResult {
public:
  explicit OwnedResult(CompileResult Result)
      : HlslspvResult(), Owned(std::move(Result)) {
    for (const Message &M : Owned.Diagnostics)
      add(M);
    for (const std::string &Path : Owned.Dependencies)
      Paths.push_back(Path.c_str());
    Owned.Messages.insert(0, Owned.Log);
    Succeeded = Owned.Succeeded;
    Words = Owned.Words.data();
    WordCount = Owned.Words.size();
    Text = Owned.Text.c_str();
    Reflection = Owned.Reflection.c_str();
    Diagnostics = List.data();
    DiagnosticCount = List.size();
    Messages = Owned.Messages.c_str();
    Dependencies = Paths.data();
    DependencyCount = Paths.size();
  }

private:
  void add(const Message &M) {
    List.push_back({M.Level == Severity::Note      ? HlslspvNote
                    : M.Level == Severity::Warning ? HlslspvWarning
                                                   : HlslspvError,
                    M.Text.c_str(), M.Group.c_str(), M.Span.File.c_str(),
                    M.Span.Line, M.Span.Column});
    for (const Message &Note : M.Notes)
      add(Note);
  }

  CompileResult Owned;
  std::vector<HlslspvDiagnostic> List;
  std::vector<const char *> Paths;
};

/// For when not even a result can be allocated.
constexpr HlslspvDiagnostic NoMemoryError{HlslspvError, "out of memory", "",
                                          ""};
constexpr HlslspvResult NoMemory{.Text = "",
                                 .Reflection = "",
                                 .Diagnostics = &NoMemoryError,
                                 .DiagnosticCount = 1,
                                 .Messages = OutOfMemoryMessage};

std::atomic<bool> RecoversFromCrashes;

} // namespace

static llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
createFileSystem(const HlslspvRequest &Request) {
  if (!Request.ReadFile)
    return llvm::vfs::getRealFileSystem();
  return createCallbackFileSystem(
      [&Request](llvm::StringRef Path) -> std::optional<std::string> {
        size_t Size = 0;
        if (const char *Bytes =
                Request.ReadFile(Request.Context, Path.str().c_str(), &Size))
          return std::string(Bytes, Size);
        return std::nullopt;
      });
}

static CompileResult answer(const HlslspvRequest &Request) {
  Host Caller{.Files = createFileSystem(Request),
              .SurvivesCrashes = RecoversFromCrashes};
  Invocation Defaults;
  if (Request.Source) {
    Caller.Source.emplace(Request.Source, Request.SourceSize);
    Defaults.Input = "shader.hlsl";
  }
  if (Request.Path)
    Defaults.Input = Request.Path;

  CompileResult Refusal;
  llvm::raw_string_ostream Errors(Refusal.Messages);
  ToolDiagnostics Diags(Errors);
  std::optional<Invocation> Job =
      parseCommandLine({Request.Arguments, Request.ArgumentCount},
                       *Caller.Files, Diags, std::move(Defaults));
  if (!Job) {
    Refusal.Diagnostics = Diags.messages();
    return Refusal;
  }
  if (Request.Reflect) {
    Job->Outputs.Reflection = "-";
    Job->Opts.Layout.DescribeUnused = true;
  }
  return compile(*Job, Caller);
}

const HlslspvResult *hlslspvCompile(const HlslspvRequest *Request) {
  const HlslspvResult *Result = &NoMemory;
  runRecoverably([&] { Result = new OwnedResult(answer(*Request)); });
  return Result;
}

void hlslspvSetCrashRecovery(bool IsEnabled) {
  RecoversFromCrashes = IsEnabled;
}

void hlslspvFree(const HlslspvResult *Result) {
  if (Result != &NoMemory)
    delete static_cast<const OwnedResult *>(Result);
}
