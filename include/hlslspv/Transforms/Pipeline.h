/// The IR passes as a whole: what each is given, and how they are run.
#pragma once

#include "hlslspv/IR/Phase.h"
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
  /// Checks that each pass may run in the module's phase, and verifies the
  /// module after it; a failure names the pass.
  bool VerifyEach = false;
  /// If set, is called for each pass in place of running it, and must call
  /// `Run` once. This is where a caller times passes or dumps the module.
  llvm::function_ref<void(llvm::StringRef Name, llvm::function_ref<void()> Run)>
      AroundPass = nullptr;
};

/// The part of a pass's Requires and Ensures that is checked.
struct PassContract {
  /// The phases in which it may run.
  ir::Phase Earliest = ir::Phase::Lowered;
  ir::Phase Latest = ir::Phase::MemoryModelApplied;
  /// The phase that it takes the module to, if another.
  std::optional<ir::Phase> Ensures = {};
};

/// A pass reports what it cannot do through `PassContext::Diags`.
struct Pass {
  llvm::StringLiteral Name;
  void (*Run)(ir::Module &, PassContext &);
  PassContract Contract = {};
};

/// What `runPipeline` runs, in order. Some passes come more than once.
llvm::ArrayRef<Pass> pipelinePasses();

/// The function passes that those are made of, so that tests can run one alone.
llvm::ArrayRef<Pass> functionPasses();

/// Returns null if no pass has this name.
const Pass *findPass(llvm::StringRef Name);

/// Returns false if the pass, or a check of its contract, reported an error.
bool runPass(const Pass &P, ir::Module &M, PassContext &Ctx);

/// Takes a freshly lowered module to the form that the writer accepts. Stops
/// and returns false at the first pass that reports an error.
bool runPipeline(ir::Module &M, PassContext &Ctx);

} // namespace hlslspv
