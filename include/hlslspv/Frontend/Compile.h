/// The compiler as one function, which every tool calls.
#pragma once

#include "hlslspv/Frontend/Invocation.h"
#include "hlslspv/Frontend/Message.h"
#include "hlslspv/Parse/Parse.h"

#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace clang {
class ASTConsumer;
class DiagnosticConsumer;
} // namespace clang

namespace hlslspv {

namespace ir {
class Module;
} // namespace ir

/// What the caller lends to one compilation. Callbacks may run on the
/// compilation's own thread, while the caller waits.
struct Host {
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files;
  /// The input's bytes, if they are not to be read from `Files`.
  std::optional<llvm::StringRef> Source;
  /// Takes the diagnostics, in place of `CompileResult::Messages`.
  clang::DiagnosticConsumer *Consumer = nullptr;
  /// The place to add callbacks to the preprocessor, or a completion point.
  llvm::function_ref<void(clang::Preprocessor &)> BeforeReading;
  /// Sees every token that Clang's preprocessor reads: all those of directives,
  /// but not all of plain text. Use this and not `setTokenWatcher`, which the
  /// compiler needs for itself.
  TokenHandler SeePreprocessorToken;
  /// As `ParseHooks::SeeToken`.
  TokenHandler SeeParserToken;
  /// Asked once all is preprocessed. If not, the job ends there without a
  /// module.
  llvm::function_ref<bool()> ShouldParse;
  /// Sees the tree as it was written, even after errors.
  llvm::function_ref<void(clang::Preprocessor &, clang::ASTContext &)>
      AfterParsing;
  /// Gets the declarations as they are parsed.
  clang::ASTConsumer *TreeConsumer = nullptr;
  CompletionHandler Complete;
  ReferenceHandler Refer;
  /// Sees the module that is about to be written.
  llvm::function_ref<void(const ir::Module &)> AfterTransforming;
  /// Skips freeing memory, for a process that is about to end.
  bool IsLastJob = false;
  /// Turns a crash into an error of this job, whose memory is then lost. It
  /// takes the process's signal handlers while the job runs.
  bool SurvivesCrashes = false;
  /// The caller runs on a stack from Support/Stack.h, so the compilation needs
  /// no thread of its own.
  bool IsOnCompilerStack = false;
};

/// The new text of a source file.
struct FixedFile {
  std::string Path;
  std::string Text;
};

struct CompileResult {
  bool Succeeded = false;
  bool RanOutOfMemory = false;
  std::vector<uint32_t> Words;
  /// What a goal other than the module makes.
  std::string Text;
  std::string Reflection; ///< If `OutputOptions::Reflection` is set.
  std::string HostHeader; ///< If `OutputOptions::HostHeader` is set.
  std::string Layout;     ///< If `OutputOptions::PrintLayout` is set.
  /// The input and its includes, named as they were found, and then the
  /// invocation's `OtherInputs`.
  std::vector<std::string> Dependencies;
  std::vector<FixedFile> Fixes;
  std::vector<Message> Diagnostics;
  /// The same, in the invocation's format.
  std::string Messages;
  /// What -ftime-report and -fspv-print-all show.
  std::string Log;
};

/// Runs one job. It prints and writes nothing and keeps no state, so threads
/// may call it at once.
CompileResult compile(const Invocation &Job, const Host &Caller);

/// Sees the name and the bytes of an output.
using OutputObserver =
    llvm::function_ref<void(llvm::StringRef Name, llvm::StringRef Bytes)>;

/// The result of \p Job when memory is short.
CompileResult describeLackOfMemory(const Invocation &Job);

/// The Make rule of -M, from `CompileResult::Dependencies`.
std::string formatRule(const Invocation &Job,
                       llvm::ArrayRef<std::string> Dependencies);

/// Writes the files that \p Job names: all of them, or after any failure none
/// but its messages. Returns whether the job and the writing succeeded.
bool writeOutputs(const Invocation &Job, const CompileResult &Result,
                  llvm::raw_ostream &Out, llvm::raw_ostream &Errors,
                  OutputObserver Observe = {});
/// Likewise, but \p Diags hears of what cannot be written.
bool writeOutputs(const Invocation &Job, const CompileResult &Result,
                  llvm::raw_ostream &Out, llvm::raw_ostream &Errors,
                  DiagnosticSink &Diags, OutputObserver Observe = {});

} // namespace hlslspv
