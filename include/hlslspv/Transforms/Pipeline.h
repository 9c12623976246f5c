/// The IR passes as a whole: what each is given, and how they are run.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace hlslspv {

class DiagnosticSink;
struct Options;

namespace ir {
class Module;
} // namespace ir

/// What a pass needs besides the module.
struct PassContext {
  const Options &Opts;
  DiagnosticSink &Diags;
  /// Runs the IR verifier after each pass; a failure names the pass.
  bool VerifyEach = false;
  /// If set, is called for each pass in place of running it, and must call
  /// `Run` once. This is where a caller times passes or dumps the module.
  llvm::function_ref<void(llvm::StringRef Name, llvm::function_ref<void()> Run)>
      AroundPass = nullptr;
};

/// A pass reports what it cannot do through `PassContext::Diags`.
struct Pass {
  llvm::StringLiteral Name;
  void (*Run)(ir::Module &, PassContext &);
};

/// Every pass that can be run by name.
llvm::ArrayRef<Pass> registeredPasses();

/// Returns null if no pass has this name.
const Pass *findPass(llvm::StringRef Name);

/// Returns false if the pass, or the verifier after it, reported an error.
bool runPass(const Pass &P, ir::Module &M, PassContext &Ctx);

/// Takes a freshly lowered module to the form that the writer accepts. Stops
/// and returns false at the first pass that reports an error.
bool runPipeline(ir::Module &M, PassContext &Ctx);

} // namespace hlslspv
