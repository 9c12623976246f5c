/// Functions and entry points.
#pragma once

#include "hlslspv/IR/Instruction.h"

namespace hlslspv::ir {

struct EntryInterface;

class Parameter : public Value {
public:
  Function *function() const { return Parent; }
  unsigned index() const { return Index; }
  static bool classof(const Value *V) {
    return V->kind() == ValueKind::Parameter;
  }

  Location Loc;

private:
  friend class Function;
  friend class Module;
  Parameter(const Type *Ty, Function *Parent, unsigned Index)
      : Value(ValueKind::Parameter, Ty), Parent(Parent), Index(Index) {}
  Function *Parent;
  unsigned Index;
};

/// A function is operand 0 of OpFunctionCall, so its uses are its calls. There
/// is no recursion. Its flags are those of its result.
class Function : public Value {
public:
  const Type *returnType() const { return ReturnType; }
  void setReturnType(const Type *Ty) { ReturnType = Ty; }
  llvm::ArrayRef<Parameter *> params() const { return Params; }
  Parameter *param(unsigned Index) const { return Params[Index]; }
  /// Does not change the calls.
  Parameter *addParam(Module &M, const Type *Ty, llvm::StringRef Name = {});
  /// The top block.
  Block *body() const { return Body; }

  static bool classof(const Value *V) {
    return V->kind() == ValueKind::Function;
  }

  Location Loc;
  const Scope *OwnScope = nullptr;
  spv::FunctionControlMask Hint = spv::FunctionControlMask::MaskNone;
  /// If not empty, the function is exported, and kept like an entry point.
  llvm::StringRef ExportName;

private:
  friend class Module;
  Function(const Type *Void, const Type *ReturnType)
      : Value(ValueKind::Function, Void), ReturnType(ReturnType) {}
  const Type *ReturnType;
  llvm::SmallVector<Parameter *, 4> Params;
  Block *Body = nullptr;
};

/// The operands are `Literal`s, or else constants, for OpExecutionModeId.
struct ExecutionMode {
  spv::ExecutionMode Mode;
  llvm::SmallVector<Value *, 3> Operands = {};
};

struct EntryPoint {
  llvm::StringRef Name = {};
  spv::ExecutionModel Model = spv::ExecutionModel::GLCompute;
  /// The source's function at first; after the stage I/O pass its wrapper,
  /// which has no parameters and returns void. Not a use.
  Function *Fn = nullptr;
  Location Loc = {};
  /// The source's signature, for the stage I/O pass.
  const EntryInterface *Interface = nullptr;
  std::vector<ExecutionMode> Modes = {};
  /// Variables that are written and listed, in this order, even if unused. The
  /// writer adds those that the entry point uses.
  std::vector<GlobalVariable *> Variables = {};
};

} // namespace hlslspv::ir
