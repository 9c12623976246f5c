/// Where pointers point, and what is done through them.
#pragma once

#include "FunctionPasses.h"

namespace hlslspv::transforms {

/// An array with more scalars and vectors than this is not copied part by part.
inline constexpr uint64_t MaxSplitParts = 1024;

inline bool isAggregate(const ir::Type *Ty) {
  return Ty->isStruct() || Ty->isAnyArray();
}

/// The number of scalars, vectors and resources in a type.
uint64_t countParts(const ir::Type *Ty);

/// What is left of a pointer without its access chains.
ir::Value *rootOf(ir::Value *Pointer);

/// The indices that lead from `rootOf(Pointer)` to \p Pointer.
llvm::SmallVector<ir::Value *, 4> indicesOf(ir::Value *Pointer);

/// \p Index if it is a constant that selects a part of \p Composite.
std::optional<uint32_t> constantIndex(const ir::Value *Index,
                                      const ir::Type *Composite);

/// The parameter that an operand of a call sets.
inline ir::Parameter *parameterFor(const ir::Use &Argument) {
  assert(Argument.user()->op() == ir::Op::OpFunctionCall &&
         Argument.index() != 0 && "the operand is no argument");
  return llvm::cast<ir::Function>(Argument.user()->operand(0))
      ->param(Argument.index() - 1);
}

/// Whether no other invocation can write the variable \p Root.
bool isOwnMemory(ir::Value *Root);

/// The function's local variables.
llvm::SmallVector<ir::Instruction *, 16> variablesOf(const ir::Function &F);

/// Whether a local has to stay as the source has it.
bool isKept(const Workspace &W, const ir::Value &Variable);

/// All that is done with a pointer and with the access chains into it.
struct Accesses {
  explicit Accesses(ir::Value *Pointer) { collect(Pointer); }

  llvm::SmallVector<ir::Instruction *, 8> Chains; ///< Each after its base.
  llvm::SmallVector<ir::Instruction *, 8> Loads;
  llvm::SmallVector<ir::Instruction *, 8> Stores;
  llvm::SmallVector<ir::Instruction *, 2> Others;
  /// Those that the calls among `Others` pass it to.
  llvm::SmallVector<ir::Parameter *, 2> Parameters;

  /// Whether only loads and stores reach the memory, at places that are known
  /// but for the component of a vector.
  bool areStatic() const;

private:
  void collect(ir::Value *Pointer);
};

/// The initializer of \p Root if it is a private global that nothing writes.
ir::Constant *tableContents(Workspace &W, ir::Value *Root);

/// Whether every load of \p Pointer gives the same value.
bool isReadOnly(Workspace &W, ir::Value *Pointer);

/// Makes an access chain or an extract start from \p Part, which is what its
/// first index selects. Erases it if it has no other index.
void skipFirstIndex(ir::Instruction &Selection, ir::Value *Part);

/// Gives an access chain the storage class and layout of its base.
void retypeChain(ir::Module &M, ir::Instruction &Chain);

/// Replaces a pointer by one that may have another storage class.
void replacePointer(ir::Module &M, ir::Value *Old, ir::Value *New);

} // namespace hlslspv::transforms
