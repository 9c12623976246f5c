/// Runs a job on a `CompilerInstance` that Clang or a Clang tool has made.
#pragma once

#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Frontend/Compile.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace hlslspv {

/// Our flags reach an instance as the arguments of the plugin with this name.
inline constexpr llvm::StringLiteral PluginName = "hlslspv";

/// The steps of a `FrontendAction`.
class HostedJob {
public:
  /// For `BeginInvocation`. Reads the job from Clang's options and ours, and
  /// has the instance make its preprocessor and types for HLSL. Returns null
  /// after an error.
  static std::unique_ptr<HostedJob> begin(clang::CompilerInstance &Compiler);

  explicit HostedJob(clang::CompilerInstance &Compiler);

  /// For `ExecuteAction`. Hands the checked tree to the instance's consumer.
  void check();
  /// Likewise, but goes on to the job's goal and writes its outputs.
  void compile();

private:
  bool readJob();
  void configureInstance();
  void run();

  clang::CompilerInstance &Compiler;
  Diagnostics Diags;
  Invocation Job;
  CompileResult Result;
};

} // namespace hlslspv
