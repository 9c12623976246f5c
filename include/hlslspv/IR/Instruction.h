/// Instructions, blocks and structured control flow.
///
/// Rules, which the verifier checks:
///  - A block is a list of instructions that run in order. Its last one, and no
///    other, is a terminator.
///  - An instruction is its own result. Control instructions (if, loop, switch)
///    own their blocks and yield any number of results, which are `Phi`s.
///  - A value is visible after its definition, in its block and in the blocks
///    nested in that. So a loop's continuing block sees nothing of the body.
///  - Values pass between blocks only as the operands of an edge, which set the
///    `Phi`s of its destination:
///
///      edge            operands           destination
///      loop            values             the body's parameters
///      switch          selector, values   the cases' parameters, oldest first
///      exit_if         values             the if's results
///      exit_switch     values             the switch's results
///      fallthrough     values             the next case's parameters
///      break           values             the loop's results
///      continue        values             the continuing block's parameters
///      next_iteration  values             the body's parameters
///      break_if        condition, values  the body's parameters (if false),
///                                         then the loop's results (if true)
///
///  - exit_if ends a block of its own if, and fallthrough a case's own block.
///    exit_switch may cross ifs. break and continue are in the body, and may
///    cross ifs and switches but no loop. A continuing block ends in
///    next_iteration or break_if, and nothing else leaves it.
///  - OpVariable is only in a function's top block, and has no initializer.
///
/// Phase.h has the rules that hold only before or after some pass.
#pragma once

#include "hlslspv/IR/Value.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/simple_ilist.h"

namespace hlslspv::ir {

class Block;
class ControlInst;
class Function;
class Module;

/// A function or a pair of braces in the source. Made with `Module::make`.
struct Scope {
  const Scope *Parent = nullptr; ///< Null for a function.
  Location Loc = {};
  llvm::StringRef Name = {}; ///< Of a function.
  /// A function's result type, then its parameters' types.
  llvm::ArrayRef<const Type *> Signature = {};
};

/// Where an instruction comes from.
struct DebugLoc {
  Location Loc = {};
  const Scope *InScope = nullptr;
  /// The call that was inlined to bring it here. Made with `Module::make`.
  const DebugLoc *InlinedAt = nullptr;
};

/// Made by `Module::createInstruction` or a ModuleBuilder.
class Instruction : public Value, public llvm::ilist_node<Instruction> {
public:
  Op op() const { return Opcode; }
  void setOp(Op O) {
    assert(!isControl(Opcode) && !isExit(Opcode) && !isControl(O) &&
           !isExit(O) && "these opcodes have classes of their own");
    Opcode = O;
  }
  bool isTerminator() const { return ir::isTerminator(Opcode); }
  Effects effects() const { return effectsOf(Opcode); }

  unsigned numOperands() const { return NumOperands; }
  Value *operand(unsigned Index) const { return operandUses()[Index].get(); }
  /// The word of an operand that is a `Literal`.
  uint32_t literal(unsigned Index) const {
    return cast<Literal>(operand(Index))->word();
  }
  llvm::MutableArrayRef<Use> operandUses() const {
    return {Operands, NumOperands};
  }
  /// A range of `Value *`.
  auto operands() const {
    return llvm::map_range(operandUses(), [](const Use &U) { return U.get(); });
  }
  /// A copy of the operands from \p First on.
  llvm::SmallVector<Value *, 8> operandList(unsigned First = 0) const;
  void setOperand(unsigned Index, Value *V) { operandUses()[Index].set(V); }
  // These invalidate references to the instruction's `Use`s.
  void setOperands(Module &M, llvm::ArrayRef<Value *> Values);
  void insertOperand(Module &M, unsigned Index, Value *V);
  void addOperand(Module &M, Value *V) { insertOperand(M, NumOperands, V); }
  void removeOperand(unsigned Index);

  /// Null while the instruction is in no block, as after `erase`.
  Block *block() const { return Parent; }
  Function *function() const;
  /// Null at the ends of the block.
  Instruction *next() const;
  Instruction *previous() const;

  /// Takes the instruction out of its block, if any, and puts it elsewhere.
  void moveBefore(Instruction *Position);
  /// Takes it out of its block, keeping its operands.
  void detach();
  /// Detaches it and drops its operands, and those of all nested in it. The
  /// memory stays valid.
  void erase();
  /// Replaces all its uses, then erases it.
  void replaceWith(Value *V) {
    replaceAllUsesWith(V);
    erase();
  }

  static bool classof(const Value *V) {
    return V->kind() == ValueKind::Instruction;
  }

  DebugLoc Where;

protected:
  Instruction(Op Opcode, const Type *Ty)
      : Value(ValueKind::Instruction, Ty), Opcode(Opcode) {}
  static bool hasOp(const Value *V, bool (*Test)(Op)) {
    return classof(V) && Test(static_cast<const Instruction *>(V)->op());
  }
  static bool hasOp(const Value *V, Op O) {
    return classof(V) && static_cast<const Instruction *>(V)->op() == O;
  }

private:
  friend class Block;
  friend class Module;
  void reserveOperands(Module &M, unsigned Count);

  Op Opcode;
  unsigned NumOperands = 0;
  unsigned Capacity = 0;
  Use *Operands = nullptr;
  Block *Parent = nullptr;
};

/// \p V if it is an instruction with opcode \p O, otherwise null.
inline Instruction *matchOp(Value *V, Op O) {
  auto *I = dyn_cast<Instruction>(V);
  return I && I->op() == O ? I : nullptr;
}

/// A block's parameter or a control instruction's result.
class Phi : public Value {
public:
  ControlInst *owner() const { return Owner; }
  /// The block whose parameter this is; null for a result.
  Block *block() const { return Parent; }
  bool isResult() const { return Parent == nullptr; }
  unsigned index() const { return Index; }

  /// The instructions that set it: exits, and perhaps the owner.
  llvm::SmallVector<Instruction *, 4> edges() const;
  /// The operand through which \p Edge sets it.
  Use &incoming(const Instruction *Edge) const;

  static bool classof(const Value *V) { return V->kind() == ValueKind::Phi; }

private:
  friend class Block;
  friend class ControlInst;
  friend class Module;
  Phi(const Type *Ty, ControlInst *Owner, Block *Parent, unsigned Index)
      : Value(ValueKind::Phi, Ty), Owner(Owner), Parent(Parent), Index(Index) {}
  unsigned operandIndex(const Instruction &Edge) const;
  /// Gives every edge an undefined operand for this phi, which is new.
  Phi *passUndef(Module &M);

  ControlInst *Owner;
  Block *Parent;
  unsigned Index;
  /// For a case's parameter, the place in `SwitchInst::caseParams`.
  unsigned SwitchIndex = 0;
};

/// The phi that \p U sets; null if it is no edge's value.
Phi *phiSetBy(const Use &U);

class Block {
public:
  using iterator = llvm::simple_ilist<Instruction>::iterator;

  /// Null for a function's top block.
  ControlInst *owner() const { return Owner; }
  /// The block that holds the owner; null for a function's top block.
  Block *parent() const;
  Function *function() const;
  /// Whether \p Other is this block or nested in it.
  bool encloses(const Block *Other) const;

  /// To erase or move while iterating, use `llvm::make_early_inc_range`.
  iterator begin() const { return Instructions.begin(); }
  iterator end() const { return Instructions.end(); }
  bool empty() const { return Instructions.empty(); }
  Instruction *front() const { return empty() ? nullptr : &*begin(); }
  Instruction *back() const { return empty() ? nullptr : &*std::prev(end()); }
  /// Null while the block is unfinished.
  Instruction *terminator() const;

  /// Moves \p I here from wherever it is. A null position is the end.
  void insert(Instruction *Before, Instruction *I);
  void append(Instruction *I) { insert(nullptr, I); }
  /// Moves \p First and its successors up to \p End (null: all) here.
  void splice(Instruction *Before, Instruction *First, Instruction *End);
  /// Erases \p First and all after it.
  void eraseFrom(Instruction *First);

  /// Only a loop's blocks and a switch's cases have parameters.
  llvm::ArrayRef<Phi *> params() const { return Params; }
  /// Every existing edge passes undef for the new parameter.
  Phi *addParam(Module &M, const Type *Ty);
  /// The instructions that lead into this block.
  llvm::SmallVector<Instruction *, 4> edges() const;

private:
  friend class ControlInst;
  friend class Instruction;
  friend class Module;
  friend class SwitchInst;
  Block(ControlInst *Owner, Function *TopOf) : Owner(Owner), TopOf(TopOf) {}
  ControlInst *Owner;
  Function *TopOf;
  mutable llvm::simple_ilist<Instruction> Instructions;
  llvm::SmallVector<Phi *, 0> Params;
  unsigned CaseIndex = 0;
};

/// A terminator that leads to a part of a control instruction.
class ExitInst : public Instruction {
public:
  ControlInst *target() const;
  void setTarget(ControlInst *Control);
  static bool classof(const Value *V) { return hasOp(V, isExit); }

private:
  friend class Module;
  ExitInst(Op Opcode, const Type *Void) : Instruction(Opcode, Void) {
    Target.User = this;
  }
  Use Target; ///< Not among the operands.
};

/// An if, loop or switch. Its own type is void, and its uses are its exits.
class ControlInst : public Instruction {
public:
  llvm::ArrayRef<Block *> blocks() const { return Blocks; }
  llvm::ArrayRef<Phi *> results() const { return Results; }
  Phi *result(unsigned Index) const { return Results[Index]; }
  /// Every existing edge passes undef for the new result.
  Phi *addResult(Module &M, const Type *Ty);
  /// Removes the results and block parameters that \p ShouldErase picks, with
  /// their operands on every edge, in one sweep.
  void erasePhis(llvm::function_ref<bool(Phi *)> ShouldErase);

  /// Every exit that targets this instruction, oldest first.
  llvm::SmallVector<ExitInst *, 4> exits() const;
  /// The exits that lead to the instruction after this one.
  llvm::SmallVector<Instruction *, 4> resultEdges() const;

  static bool classof(const Value *V) { return hasOp(V, isControl); }

protected:
  friend class Module;
  using Instruction::Instruction;
  llvm::SmallVector<Block *, 2> Blocks;
  llvm::SmallVector<Phi *, 0> Results;
};

class IfInst : public ControlInst {
public:
  Value *condition() const { return operand(0); }
  Block *thenBlock() const { return Blocks[0]; }
  Block *elseBlock() const { return Blocks[1]; }
  void swapBlocks() { std::swap(Blocks[0], Blocks[1]); }
  static bool classof(const Value *V) { return hasOp(V, OpIf); }

  spv::SelectionControlMask Hint = spv::SelectionControlMask::MaskNone;

private:
  friend class Module;
  explicit IfInst(const Type *Void) : ControlInst(OpIf, Void) {}
};

/// Runs the body, then the continuing block, over and over. The writer gives
/// the best code for a test of the form `if c { exit_if } else { break }` or
/// its mirror image.
class LoopInst : public ControlInst {
public:
  Block *body() const { return Blocks[0]; }
  Block *continuing() const { return Blocks[1]; }
  static bool classof(const Value *V) { return hasOp(V, OpLoop); }

  /// MaskNone, Unroll or DontUnroll.
  spv::LoopControlMask Hint = spv::LoopControlMask::MaskNone;

private:
  friend class Module;
  explicit LoopInst(const Type *Void) : ControlInst(OpLoop, Void) {}
};

/// The labels of one block of a switch.
struct CaseLabels {
  llvm::SmallVector<uint64_t, 2> Values; ///< As `Constant::bits` gives them.
  bool IsDefault = false;
};

/// Exactly one case is the default, if only to hold an exit_switch.
class SwitchInst : public ControlInst {
public:
  Value *selector() const { return operand(0); }
  /// The labels of `blocks()[Index]`.
  const CaseLabels &labels(unsigned Index) const {
    return llvm::ArrayRef(Labels)[Index];
  }
  CaseLabels &labels(unsigned Index) {
    return llvm::MutableArrayRef(Labels)[Index];
  }
  /// Appends a case with an empty block.
  Block *addCase(Module &M, llvm::ArrayRef<uint64_t> Values,
                 bool IsDefault = false);
  /// Erases a case that nothing falls into, with all in it.
  void eraseCase(unsigned Index);
  /// The position of a case's block.
  static unsigned indexOf(const Block *Case) { return Case->CaseIndex; }
  /// The parameters of all cases, in the order of the operands that set them.
  llvm::ArrayRef<Phi *> caseParams() const { return CaseParams; }
  /// The block that \p Selector leads to; null only if there is no default yet.
  Block *caseFor(uint64_t Selector) const;
  Block *defaultCase() const;
  static bool classof(const Value *V) { return hasOp(V, OpSwitch); }

  spv::SelectionControlMask Hint = spv::SelectionControlMask::MaskNone;

private:
  friend class Block;
  friend class ControlInst;
  friend class Module;
  explicit SwitchInst(const Type *Void) : ControlInst(OpSwitch, Void) {}
  std::vector<CaseLabels> Labels;
  llvm::SmallVector<Phi *, 0> CaseParams;
};

/// Visits each instruction of \p B, a control instruction before what is nested
/// in it. The visitor may erase or replace the instruction that it is given,
/// and insert around it; what it inserts is not visited.
void walk(Block &B, llvm::function_ref<void(Instruction &)> Visit);
/// Likewise, but a control instruction comes after what is nested in it.
void walkPostOrder(Block &B, llvm::function_ref<void(Instruction &)> Visit);

} // namespace hlslspv::ir
