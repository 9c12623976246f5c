/// Emits componentwise operations on lowered scalars, vectors and matrices.
#include "Arithmetic.h"

#include "Constant.h"
#include "Specialization.h"
#include "hlslspv/AST/Opcodes.h"

#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::lower {

using ir::Op;

ir::Value *
mapRows(FunctionContext &Ctx, ArrayRef<ir::Value *> Operands,
        llvm::function_ref<ir::Value *(ArrayRef<ir::Value *>)> Apply) {
  const ir::Type *Ty = Operands[0]->type();
  if (!hasRows(Ty))
    return Apply(Operands);

  llvm::SmallVector<ir::Value *, 4> Rows;
  for (uint32_t Row = 0; Row < Ty->count(); ++Row) {
    llvm::SmallVector<ir::Value *, 4> Parts;
    for (ir::Value *Operand : Operands)
      Parts.push_back(hasRows(Operand->type()) ? Ctx.B.extract(Operand, Row)
                                               : Operand);
    Rows.push_back(Apply(Parts));
  }
  const ir::Type *RowType = Rows[0]->type();
  return Ctx.B.construct(
      Ctx.M.hlslMatrixType(RowType->scalar(), Rows.size(), RowType->count()),
      Rows);
}

/// The scalar that fills the vector or matrix \p V, if it is built that way.
static ir::Value *splatSource(ir::Value *V) {
  ir::Instruction *Construct = ir::matchOp(V, Op::OpCompositeConstruct);
  if (!Construct || !llvm::all_equal(Construct->operands()))
    return nullptr;
  ir::Value *Part = Construct->operand(0);
  return Part->type()->isScalar() ? Part : splatSource(Part);
}

/// A float vector or matrix times a scalar is one instruction, without a splat.
static ir::Value *tryEmitScaling(FunctionContext &Ctx, ir::Value *Left,
                                 ir::Value *Right) {
  const ir::Type *Ty = Left->type();
  const Op Opcode =
      Ty->isMatrix() ? Op::OpMatrixTimesScalar : Op::OpVectorTimesScalar;
  if (ir::Value *Factor = splatSource(Right))
    return Ctx.B.emit(Opcode, Ty, {Left, Factor});
  if (ir::Value *Factor = splatSource(Left))
    return Ctx.B.emit(Opcode, Ty, {Right, Factor});
  return nullptr;
}

/// HLSL takes a shift count modulo the width; SPIR-V leaves that undefined.
static ir::Value *maskShiftCount(FunctionContext &Ctx, ir::Value *Count) {
  const ir::Type *Ty = Count->type();
  const unsigned Mask = Ty->scalar()->width() - 1;
  if (const std::optional<uint64_t> Known = ir::constantBits(Count))
    return Ctx.M.scalarConstant(Ty, *Known & Mask);
  return emitOperation(Ctx, Op::OpBitwiseAnd, Ty,
                       {Count, Ctx.M.intConstant(Ty, Mask)});
}

static ir::Value *emitRowBinary(FunctionContext &Ctx, BinaryOperatorKind Kind,
                                ir::Value *Left, ir::Value *Right) {
  const ir::Type *Ty = Left->type();
  const Op Opcode = getOpcode(Kind, numberTypeOf(Ty->scalar()));
  const bool IsComparison = BinaryOperator::isComparisonOp(Kind);

  if (Opcode == Op::OpSRem) {
    // Vulkan leaves OpSRem undefined for negative operands.
    ir::Value *Quotient = emitRowBinary(Ctx, BO_Div, Left, Right);
    return emitRowBinary(Ctx, BO_Sub, Left,
                         emitRowBinary(Ctx, BO_Mul, Quotient, Right));
  }
  if (BinaryOperator::isShiftOp(Kind))
    Right = maskShiftCount(Ctx, Right);
  return emitOperation(
      Ctx, Opcode, IsComparison ? Ctx.M.withScalar(Ty, Ctx.M.boolType()) : Ty,
      {Left, Right});
}

ir::Value *emitBinary(FunctionContext &Ctx, BinaryOperatorKind Kind,
                      ir::Value *Left, ir::Value *Right) {
  if (Kind == BO_Mul && Left->type()->scalar()->isFloat())
    if (ir::Value *Scaled = tryEmitScaling(Ctx, Left, Right))
      return Scaled;
  return mapRows(Ctx, {Left, Right}, [&](ArrayRef<ir::Value *> Row) {
    return emitRowBinary(Ctx, Kind, Row[0], Row[1]);
  });
}

ir::Value *emitUnary(FunctionContext &Ctx, UnaryOperatorKind Kind,
                     ir::Value *V) {
  if (Kind == UO_Plus)
    return V;
  const Op Opcode = getOpcode(Kind, numberTypeOf(V->type()->scalar()));
  return mapRows(Ctx, V, [&](ArrayRef<ir::Value *> Row) {
    return emitOperation(Ctx, Opcode, Row[0]->type(), Row);
  });
}

ir::Value *emitSelect(FunctionContext &Ctx, ir::Value *Condition,
                      ir::Value *IfTrue, ir::Value *IfFalse) {
  if (Condition->type()->isBool()) {
    const ir::Type *Ty = IfTrue->type();
    if (hasRows(Ty) || isa<ir::Constant>(Condition))
      return Ctx.B.select(Condition, IfTrue, IfFalse);
    Condition =
        emitSplat(Ctx, Ctx.M.withScalar(Ty, Ctx.M.boolType()), Condition);
  }
  return mapRows(Ctx, {Condition, IfTrue, IfFalse},
                 [&](ArrayRef<ir::Value *> Row) {
                   return emitOperation(Ctx, Op::OpSelect, Row[1]->type(), Row);
                 });
}

EvalInfo applyBinary(FunctionContext &Ctx, BinaryOperatorKind Kind,
                     const EvalInfo &Left, const EvalInfo &Right) {
  return compute(
      Ctx, Left.isRelaxedPrecision() && !BinaryOperator::isComparisonOp(Kind),
      [&] { return emitBinary(Ctx, Kind, Left.value(), Right.value()); });
}

EvalInfo applyUnary(FunctionContext &Ctx, UnaryOperatorKind Kind,
                    const EvalInfo &Operand) {
  return compute(Ctx, Operand.isRelaxedPrecision(),
                 [&] { return emitUnary(Ctx, Kind, Operand.value()); });
}

EvalInfo applySelect(FunctionContext &Ctx, const EvalInfo &Condition,
                     const EvalInfo &IfTrue, const EvalInfo &IfFalse) {
  return compute(Ctx, IfTrue.isRelaxedPrecision(), [&] {
    return emitSelect(Ctx, Condition.value(), IfTrue.value(), IfFalse.value());
  });
}

} // namespace hlslspv::lower
