/// The passes that work on one function at a time. One that returns a bool says
/// whether it changed something that lets the others do more.
#pragma once

#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/Transforms/Pipeline.h"
#include "llvm/ADT/DenseMap.h"

namespace hlslspv::transforms {

/// What function passes share while one module pass runs.
struct Workspace {
  Workspace(ir::Module &M, PassContext &Ctx) : M(M), Ctx(Ctx) {}

  ir::Module &M;
  PassContext &Ctx;
  /// At -O0: variables and their stores stay, unless they hold resources.
  bool KeepsVariables = false;
  /// The instructions that unrolling has copied in the current function.
  size_t UnrollGrowth = 0;
  /// Whether a private global or a payload keeps the value that it starts with.
  llvm::DenseMap<const ir::Value *, bool> NeverWritten;
  /// The global that holds each constant table.
  llvm::DenseMap<const ir::Constant *, ir::GlobalVariable *> Tables;
};

/// Ensures: the only return, if any, ends the function's top block.
/// Before:  if c { return a }; ...; return b
/// After:   r = if c { a } else { ...; b }; return r
bool mergeReturns(Workspace &W, ir::Function &F);

/// Replaces a local struct, array or matrix that only constants index by a
/// variable for each part, and a struct that control flow yields by its
/// members.
bool splitAggregates(Workspace &W, ir::Function &F);

/// Replaces local variables by the values stored in them.
/// Ensures: a variable remains only if its address escapes, an array or matrix
///          in it has a run-time index, or it is large and written in parts.
bool promoteVariables(Workspace &W, ir::Function &F);

/// Computes what is known at compile time, and simplifies composites, algebra
/// and control flow. Specialization constants count as unknown.
bool fold(Workspace &W, ir::Function &F);
/// Folds \p First and what follows it in its block.
void foldFrom(Workspace &W, ir::Instruction *First);

/// Loads only those parts of a struct or array that are used.
/// Before: s = load p; x = extract s, 2
/// After:  x = load (chain p, 2)
bool narrowLoads(Workspace &W, ir::Function &F);

/// Reads the original instead of a local copy that is never changed. A copy of
/// a constant becomes a private global with an initializer.
/// Before: store v, (load p); x = load (chain v, i)
/// After:  x = load (chain p, i)
bool forwardCopies(Workspace &W, ir::Function &F);

/// Reuses a result that an enclosing block has already computed, loaded or
/// stored. Never moves an instruction, nor merges wave operations.
bool removeDuplicates(Workspace &W, ir::Function &F);

/// Removes the instructions, phis, vector components, stores to locals and
/// control flow that nothing observable depends on. A loop that may be waiting
/// for another invocation stays.
void removeDeadCode(Workspace &W, ir::Function &F);

/// Unrolls the loops that ask for it, and those in which a texture offset is
/// not yet constant. A loop stays if its end is unknown or past the limits.
bool unrollLoops(Workspace &W, ir::Function &F);
/// Whether \p I is an [unroll] loop, and the optimization level honors that.
bool asksForUnrolling(const Workspace &W, const ir::Instruction &I);

/// Repeats the passes above, but for `mergeReturns`, while one makes work for
/// another.
void simplify(Workspace &W, ir::Function &F);

/// Lets constants index every local that holds resources.
/// Before: t = load (chain v, i)
/// After:  t = switch i { 0: load (chain v, 0); default: load (chain v, 1) }
bool expandResourceIndices(Workspace &W, ir::Function &F);

/// Replaces a resource that a phi or select chooses by integers that say which
/// it is, and branches on them at each use. Reports a choice it cannot express.
bool expandResourceChoices(Workspace &W, ir::Function &F);

} // namespace hlslspv::transforms
