/// Copying of instructions and blocks.
#pragma once

#include "hlslspv/IR/Module.h"
#include "llvm/ADT/DenseMap.h"

namespace hlslspv::ir {

/// Copies instructions, replacing each operand and each exit's target by what
/// it is mapped to, if anything. Whatever is copied is mapped to its copy, phis
/// too.
class Cloner {
public:
  explicit Cloner(Module &M) : M(M) {}

  void map(const Value *From, Value *To) { Map[From] = To; }
  /// What \p V is mapped to, or else \p V.
  Value *lookup(Value *V) const { return Map.lookup_or(V, V); }

  /// A copy of \p I and all nested in it, in no block.
  Instruction *clone(const Instruction &I);
  /// A copy of an instruction that has no blocks, with the same operands.
  static Instruction *copy(Module &M, const Instruction &I);
  /// Copies the instructions of \p From, whose parameters the caller maps, to
  /// before \p Before (null: the end) in \p To.
  void cloneInto(const Block &From, Block &To, Instruction *Before = nullptr);

private:
  ControlInst *cloneControl(const ControlInst &Control);

  Module &M;
  llvm::DenseMap<const Value *, Value *> Map;
};

} // namespace hlslspv::ir
