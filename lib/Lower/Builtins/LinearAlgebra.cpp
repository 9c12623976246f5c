/// Lowers the intrinsics that take vectors and matrices as a whole.
///
/// An HLSL row is a SPIR-V column, so the operands of a product swap places.
#include "BuiltinLowerings.h"
#include "Language/Conversion.h"
#include "hlslspv/AST/Types.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

Shape shapeOf(const BuiltinUse &C, unsigned Index) {
  return getShape(C.Callee.getParamDecl(Index)->getType());
}

ir::Value *dot(BuiltinUse &C, ir::Value *Left, ir::Value *Right) {
  const ir::Type *Ty = Left->type();
  if (Ty->isVector() && Ty->scalar()->isFloat())
    return C.B.emit(ir::Op::OpDot, Ty->scalar(), {Left, Right});
  ir::Value *Products = C.apply(BO_Mul, Left, Right);
  ir::Value *Sum = C.component(Products, 0);
  for (unsigned Index = 1; Index != Ty->count(); ++Index)
    Sum = C.apply(BO_Add, Sum, C.component(Products, Index));
  return Sum;
}

ir::Value *scale(BuiltinUse &C, ir::Value *V, ir::Value *Factor) {
  const ir::Type *Ty = V->type();
  if (Ty->isMatrix())
    return C.B.binary(ir::Op::OpMatrixTimesScalar, V, Factor);
  if (Ty->isVector() && Ty->scalar()->isFloat())
    return C.B.binary(ir::Op::OpVectorTimesScalar, V, Factor);
  return C.apply(BO_Mul, V, C.B.splat(Ty, Factor));
}

/// The product of one row and an operand with as many rows as that is long.
ir::Value *multiplyRow(BuiltinUse &C, ir::Value *Row, ir::Value *Right,
                       unsigned RightColumns) {
  if (Row->type()->isScalar())
    return scale(C, Right, Row);
  if (RightColumns == 1)
    return dot(C, Row, Right);
  if (Right->type()->isMatrix())
    return C.B.emit(ir::Op::OpMatrixTimesVector, Right->type()->element(),
                    {Right, Row});
  ir::Value *Sum = nullptr;
  for (unsigned Index = 0; Index != Row->type()->count(); ++Index) {
    ir::Value *Term =
        scale(C, C.B.extract(Right, Index), C.B.extract(Row, Index));
    Sum = Sum ? C.apply(BO_Add, Sum, Term) : Term;
  }
  return Sum;
}

} // namespace

ir::Value *reduceBools(BuiltinUse &C, ir::Op Reduction, ir::Value *V) {
  const ir::Type *Ty = V->type();
  if (Ty->isScalar())
    return V;
  if (Ty->isArray())
    V = C.build(C.M.vectorType(Ty->scalar(), Ty->count()), [&](unsigned Row) {
      return reduceBools(C, Reduction, C.B.extract(V, Row));
    });
  return C.B.emit(Reduction, Ty->scalar(), V);
}

ir::Value *lowerAllOrAny(BuiltinUse &C) {
  return reduceBools(C, C.opcode(), C.Args[0]);
}

ir::Value *lowerDeterminant(BuiltinUse &C) {
  if (C.Args[0]->type()->isScalar())
    return C.Args[0];
  return C.B.emit(GLSLstd450Determinant, C.Result, C.Args);
}

ir::Value *lowerDot(BuiltinUse &C) { return dot(C, C.Args[0], C.Args[1]); }

ir::Value *lowerDot2Add(BuiltinUse &C) {
  ir::Value *Left = convertElements(C.Ctx, C.Args[0], C.Result);
  ir::Value *Right = convertElements(C.Ctx, C.Args[1], C.Result);
  return C.apply(BO_Add, dot(C, Left, Right), C.Args[2]);
}

ir::Value *lowerDst(BuiltinUse &C) {
  ir::Value *Product = C.apply(BO_Mul, C.Args[0], C.Args[1]);
  return C.B.construct(C.Result,
                       {C.M.intConstant(C.Result->scalar(), 1),
                        C.B.extract(Product, 1), C.B.extract(C.Args[0], 2),
                        C.B.extract(C.Args[1], 3)});
}

ir::Value *lowerLit(BuiltinUse &C) {
  ir::Value *Light = C.Args[0];
  ir::Value *Halfway = C.Args[1];
  ir::Value *Zero = C.M.floatConstant(Light->type(), 0);
  ir::Value *One = C.M.floatConstant(Light->type(), 1);
  ir::Value *FacesAway = C.apply(BO_LT, Light, Zero);
  ir::Value *NoHighlight =
      C.apply(BO_LOr, FacesAway, C.apply(BO_LT, Halfway, Zero));
  ir::Value *Power = C.B.binary(ir::glsl(GLSLstd450Pow), Halfway, C.Args[2]);
  return C.B.construct(C.Result, {One, C.B.select(FacesAway, Zero, Light),
                                  C.B.select(NoHighlight, Zero, Power), One});
}

ir::Value *lowerMul(BuiltinUse &C) {
  ir::Value *Left = C.Args[0];
  ir::Value *Right = C.Args[1];
  if (Right->type()->isScalar())
    return scale(C, Left, Right);
  if (Left->type()->isScalar())
    return scale(C, Right, Left);
  if (Left->type()->isMatrix())
    return C.B.emit(Right->type()->isMatrix() ? ir::Op::OpMatrixTimesMatrix
                                              : ir::Op::OpVectorTimesMatrix,
                    C.Result, {Right, Left});
  Shape RightShape = shapeOf(C, 1);
  unsigned Columns = RightShape.isVector() ? 1 : RightShape.Columns;
  if (shapeOf(C, 0).Rows == 1)
    return multiplyRow(C, Left, Right, Columns);
  return C.build(C.Result, [&](unsigned Row) {
    return multiplyRow(C, C.B.extract(Left, Row), Right, Columns);
  });
}

ir::Value *lowerTranspose(BuiltinUse &C) {
  if (C.Result->isMatrix())
    return C.B.emit(ir::Op::OpTranspose, C.Result, C.Args);
  if (!C.Result->isArray())
    return C.Args[0];
  return C.build(C.Result, [&](unsigned Row) {
    return C.build(C.Result->element(), [&](unsigned Column) {
      return C.B.extract(C.Args[0], {Column, Row});
    });
  });
}

} // namespace hlslspv::lower
