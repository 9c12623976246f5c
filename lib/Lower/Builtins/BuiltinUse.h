/// What the lowering of one intrinsic or method is given.
#pragma once

#include "Context.h"
#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/AST/Objects.h"
#include "clang/AST/Expr.h"
#include "clang/AST/OperationKinds.h"

namespace hlslspv::lower {

/// A call whose operands have been evaluated.
struct BuiltinUse {
  FunctionContext &Ctx;
  ir::Module &M;
  ir::ModuleBuilder &B;
  const clang::CallExpr &Call;
  const clang::FunctionDecl &Callee;
  const BuiltinRow &Row;
  /// The type to return.
  const ir::Type *Result;
  /// What the row adds to the lowering's name: an opcode or a number.
  uint32_t Variant = 0;
  /// Whether the result has relaxed precision.
  bool IsRelaxed = false;

  /// A method's object: its handle, or its address if it has state.
  ObjectInfo Object = {};
  ir::Value *Handle = nullptr;
  /// By parameter. The value is null for an `out` or `ref` one, which has a
  /// place instead.
  llvm::SmallVector<ir::Value *, 8> Args = {};
  llvm::SmallVector<EvalInfo, 4> Places = {};

  ir::Op opcode() const { return static_cast<ir::Op>(Variant); }
  const clang::Expr &source(unsigned Index) const;

  /// The position of the parameter with this role, if the call passes it.
  std::optional<unsigned> find(OperandRole Use) const;
  /// The value of the parameter with this role, or null.
  ir::Value *operand(OperandRole Use) const;
  /// The value of an integer argument, if the evaluator knows it.
  std::optional<uint64_t> constant(unsigned Index) const;
  /// Converts \p V, of the parameter's type, and stores it in the argument.
  void write(unsigned Index, ir::Value *V);

  /// An operator with HLSL's meaning, on operands of one type.
  ir::Value *apply(clang::BinaryOperatorKind Op, ir::Value *Left,
                   ir::Value *Right);
  /// Likewise, with \p Right in every component.
  ir::Value *applyConstant(clang::BinaryOperatorKind Op, ir::Value *Left,
                           int64_t Right);
  /// Component \p Index of a vector, or a scalar itself.
  ir::Value *component(ir::Value *V, unsigned Index);
  /// A composite of type \p Ty, or a scalar, from a callback for each part.
  ir::Value *build(const ir::Type *Ty,
                   llvm::function_ref<ir::Value *(unsigned)> Part);

  clang::DiagnosticBuilder report(const Diag &D);
  /// A result to go on with after an error.
  ir::Value *undefined();
};

/// Returns the result, or null for void.
using BuiltinLowering = ir::Value *(BuiltinUse &);
/// Returns an l-value.
using PlaceLowering = EvalInfo(BuiltinUse &);

/// Marks an access to a rasterizer-ordered view; does nothing for other
/// objects.
void markOrderedAccess(BuiltinUse &C);

} // namespace hlslspv::lower
