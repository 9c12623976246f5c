/// Adds instructions to a module at an insertion point.
#pragma once

#include "hlslspv/IR/Module.h"

namespace hlslspv::ir {

/// A cheap, copyable cursor. Types and constants come from the module. Methods
/// that return a `Value` may return a constant or an operand and add nothing,
/// so check what came back before setting a flag on it; those that return an
/// `Instruction` always add one.
class ModuleBuilder {
public:
  explicit ModuleBuilder(Module &M) : M(&M) {}
  /// Inserts before \p Position, with its location.
  ModuleBuilder(Module &M, Instruction *Position) : M(&M) {
    setInsertBefore(Position);
    Where = Position->Where;
  }

  Module &module() const { return *M; }

  //===--- Position ---===//

  Block *block() const { return Current; }
  /// The instruction that new ones come before; null at the block's end.
  Instruction *position() const { return Before; }
  Function *function() const { return Current->function(); }
  void setInsertPoint(Block *B, Instruction *Position = nullptr) {
    Current = B;
    Before = Position;
  }
  void setInsertBefore(Instruction *I) { setInsertPoint(I->block(), I); }
  void setInsertAfter(Instruction *I) { setInsertPoint(I->block(), I->next()); }
  /// Whether the insertion point follows a terminator.
  bool isTerminated() const { return !Before && Current->terminator(); }

  /// Given to each new instruction.
  DebugLoc Where;
  ValueFlags Flags;
  void setLocation(Location Loc) { Where.Loc = Loc; }

  //===--- Any instruction ---===//

  Instruction *emit(Op Opcode, const Type *Ty,
                    llvm::ArrayRef<Value *> Operands = {});
  Instruction *emit(GLSLstd450 Inst, const Type *Ty,
                    llvm::ArrayRef<Value *> Operands) {
    return emit(glsl(Inst), Ty, Operands);
  }
  /// An instruction without a result.
  Instruction *emitVoid(Op Opcode, llvm::ArrayRef<Value *> Operands = {}) {
    return emit(Opcode, M->voidType(), Operands);
  }
  /// The result has the type of the first operand.
  Instruction *unary(Op Opcode, Value *V) { return emit(Opcode, V->type(), V); }
  Instruction *binary(Op Opcode, Value *Left, Value *Right) {
    return emit(Opcode, Left->type(), {Left, Right});
  }
  /// The result is a bool for each component.
  Instruction *compare(Op Opcode, Value *Left, Value *Right);
  /// An instruction of a set other than GLSL.std.450.
  Instruction *extInst(llvm::StringRef Set, uint32_t Number, const Type *Ty,
                       llvm::ArrayRef<Value *> Operands);
  Instruction *call(Function *Callee, llvm::ArrayRef<Value *> Arguments = {});
  /// Puts an instruction made elsewhere at the insertion point, unchanged.
  void insert(Instruction *I) { Current->insert(Before, I); }

  //===--- Memory ---===//

  /// A local variable, placed at the start of the function's top block.
  Instruction *variable(const Type *ValueType, llvm::StringRef Name = {});
  Instruction *load(Value *Pointer);
  Instruction *store(Value *Pointer, Value *V);
  /// Keeps the storage class and layout rule. Indices into structs are
  /// constants.
  Value *accessChain(Value *Base, llvm::ArrayRef<Value *> Indices);
  /// A pointer to part \p Index of the composite that \p Base points to.
  Value *memberPointer(Value *Base, unsigned Index);
  Instruction *bufferData(Value *Handle);
  Instruction *bufferCounter(Value *Handle);

  //===--- Composites; constant operands give constants ---===//

  Value *extract(Value *Composite, llvm::ArrayRef<uint32_t> Indices);
  /// \p Composite with \p Part in place of what \p Indices select.
  Value *insert(Value *Composite, Value *Part,
                llvm::ArrayRef<uint32_t> Indices);
  /// A single part of type \p Ty is returned as it is.
  Value *construct(const Type *Ty, llvm::ArrayRef<Value *> Parts);
  /// Components of two vectors; a single index gives a scalar.
  Value *shuffle(Value *First, Value *Second, llvm::ArrayRef<uint32_t> Indices);
  /// Components of a vector or scalar.
  Value *swizzle(Value *V, llvm::ArrayRef<uint32_t> Indices);
  /// \p Scalar in every component of a scalar, vector, matrix or array.
  Value *splat(const Type *Ty, Value *Scalar);
  /// Valid in every version of SPIR-V: a scalar condition is widened for
  /// vectors, and other composites are selected part by part.
  Value *select(Value *Condition, Value *IfTrue, Value *IfFalse);
  /// \p V itself if it has the type.
  Value *bitcast(const Type *Ty, Value *V);

  //===--- Control flow ---===//

  // These leave the insertion point after the new instruction, and its blocks
  // empty: the caller fills and terminates each.
  IfInst *createIf(Value *Condition);
  LoopInst *createLoop();
  SwitchInst *createSwitch(Value *Selector);

  /// A whole if. Each callback runs with the insertion point in its block,
  /// which gets an exit_if unless the callback terminates it. \p Else may be
  /// null.
  IfInst *ifThen(Value *Condition, llvm::function_ref<void()> Then,
                 llvm::function_ref<void()> Else = {});
  /// A whole if that yields what the callbacks return.
  Value *ifValue(Value *Condition, llvm::function_ref<Value *()> Then,
                 llvm::function_ref<Value *()> Else);
  /// A whole `for (uint i = 0; i < Count; ++i)`; the callback is given i.
  LoopInst *countedLoop(Value *Count, llvm::function_ref<void(Value *)> Body);
  /// `if Condition { exit_if } else { break }`, in a loop without results.
  IfInst *breakUnless(Value *Condition);

  ExitInst *exit(Op Opcode, ControlInst *Target,
                 llvm::ArrayRef<Value *> Operands = {});
  // These target the nearest enclosing instruction of the right kind.
  ExitInst *exitSwitch(llvm::ArrayRef<Value *> Values = {});
  ExitInst *fallthrough(llvm::ArrayRef<Value *> Values = {});
  ExitInst *breakLoop(llvm::ArrayRef<Value *> Values = {});
  ExitInst *continueLoop(llvm::ArrayRef<Value *> Values = {});
  ExitInst *nextIteration(llvm::ArrayRef<Value *> Values = {});
  ExitInst *breakIf(Value *Condition, llvm::ArrayRef<Value *> NextValues = {},
                    llvm::ArrayRef<Value *> Results = {});
  /// OpReturnValue, or OpReturn if \p V is null.
  Instruction *ret(Value *V = nullptr);
  Instruction *unreachable() { return emitVoid(Op::OpUnreachable); }

private:
  template <typename T> T *place(T *I);
  ControlInst *enclosing(Op Opcode) const;

  Module *M;
  Block *Current = nullptr;
  Instruction *Before = nullptr;
};

} // namespace hlslspv::ir
