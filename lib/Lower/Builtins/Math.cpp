/// Lowers the intrinsics that work component by component.
#include "BuiltinLowerings.h"
#include "Language/Arithmetic.h"
#include "Language/Conversion.h"
#include "Language/Specialization.h"
#include <limits>
#include <numbers>

using namespace clang;

namespace hlslspv::lower {
namespace {

/// The form of an instruction that need not handle NaN.
ir::Op withoutNaNs(ir::Op Opcode) {
  switch (ir::toGLSL(Opcode)) {
  case GLSLstd450NMin:
    return ir::glsl(GLSLstd450FMin);
  case GLSLstd450NMax:
    return ir::glsl(GLSLstd450FMax);
  case GLSLstd450NClamp:
    return ir::glsl(GLSLstd450FClamp);
  default:
    return Opcode;
  }
}

ir::Value *emitInstruction(BuiltinUse &C, ir::Op Opcode,
                           ArrayRef<ir::Value *> Operands) {
  if (C.Ctx.Mod.Opts.Optimization.FiniteMathOnly)
    Opcode = withoutNaNs(Opcode);
  return emitOperation(C.Ctx, Opcode, C.Result, Operands);
}

ir::Value *unary(BuiltinUse &C, GLSLstd450 Instruction, ir::Value *V) {
  return C.B.unary(ir::glsl(Instruction), V);
}

/// As `unary`, but \p V may be a matrix.
ir::Value *unaryOnRows(BuiltinUse &C, GLSLstd450 Instruction, ir::Value *V) {
  return mapRows(C.Ctx, V, [&](ArrayRef<ir::Value *> Row) {
    return unary(C, Instruction, Row[0]);
  });
}

/// Whether both are constants, and \p Low is the lower in each component.
bool areOrdered(const ir::Value *Low, const ir::Value *High) {
  const auto *A = dyn_cast<ir::Constant>(Low);
  const auto *B = dyn_cast<ir::Constant>(High);
  if (!A || !B)
    return false;
  if (A->isComposite() && B->isComposite())
    return llvm::all_of_zip(A->elements(), B->elements(), areOrdered);
  if (!A->isScalar() || !B->isScalar())
    return false;
  if (A->type()->isFloat())
    return A->asDouble() < B->asDouble();
  return A->type()->isSigned() ? A->asSigned() < B->asSigned()
                               : A->bits() < B->bits();
}

ir::Value *saturate(BuiltinUse &C, ir::Value *V) {
  return emitInstruction(
      C, ir::glsl(GLSLstd450NClamp),
      {V, C.M.floatConstant(C.Result, 0), C.M.floatConstant(C.Result, 1)});
}

} // namespace

ir::Value *lowerInstruction(BuiltinUse &C) {
  return emitInstruction(C, C.opcode(), C.Args);
}

ir::Value *lowerAbs(BuiltinUse &C) {
  const ir::Type *Scalar = C.Result->scalar();
  if (Scalar->isInt() && !Scalar->isSigned())
    return C.Args[0];
  return unary(C, Scalar->isFloat() ? GLSLstd450FAbs : GLSLstd450SAbs,
               C.Args[0]);
}

/// GLSL's is undefined if the bounds cross, where HLSL gives the upper one.
ir::Value *lowerClamp(BuiltinUse &C) {
  const ir::Type *Scalar = C.Result->scalar();
  auto Emit = [&](GLSLstd450 Float, GLSLstd450 Signed, GLSLstd450 Unsigned,
                  ArrayRef<ir::Value *> Operands) {
    GLSLstd450 Integer = Scalar->isSigned() ? Signed : Unsigned;
    return emitInstruction(C, ir::glsl(Scalar->isFloat() ? Float : Integer),
                           Operands);
  };
  if (areOrdered(C.Args[1], C.Args[2]))
    return Emit(GLSLstd450NClamp, GLSLstd450SClamp, GLSLstd450UClamp, C.Args);
  ir::Value *Raised = Emit(GLSLstd450NMax, GLSLstd450SMax, GLSLstd450UMax,
                           {C.Args[0], C.Args[1]});
  return Emit(GLSLstd450NMin, GLSLstd450SMin, GLSLstd450UMin,
              {Raised, C.Args[2]});
}

ir::Value *lowerFrexp(BuiltinUse &C) {
  SmallVector<ir::Value *, 4> Exponents;
  ir::Value *Mantissa =
      mapRows(C.Ctx, C.Args[0], [&](ArrayRef<ir::Value *> Row) {
        const ir::Type *Ty = Row[0]->type();
        ir::Value *Parts = C.B.emit(
            GLSLstd450FrexpStruct,
            C.M.tupleType({Ty, C.M.withScalar(Ty, C.M.intType())}), Row);
        Exponents.push_back(
            convertElements(C.Ctx, C.B.extract(Parts, 1), Ty->scalar()));
        return C.B.extract(Parts, 0);
      });
  C.write(1, C.B.construct(C.Result, Exponents));
  return Mantissa;
}

ir::Value *lowerIsFinite(BuiltinUse &C) {
  ir::Value *IsNaN = C.B.emit(ir::Op::OpIsNan, C.Result, C.Args);
  ir::Value *IsInfinite = C.B.emit(ir::Op::OpIsInf, C.Result, C.Args);
  return emitUnary(C.Ctx, UO_LNot, C.apply(BO_LOr, IsNaN, IsInfinite));
}

ir::Value *lowerIsNormal(BuiltinUse &C) {
  constexpr double SmallestNormalHalf = 0x1p-14;
  const ir::Type *Ty = C.Args[0]->type();
  double Smallest = Ty->scalar()->width() == 16
                        ? SmallestNormalHalf
                        : std::numeric_limits<float>::min();
  ir::Value *IsLarge = C.apply(BO_GE, unary(C, GLSLstd450FAbs, C.Args[0]),
                               C.M.floatConstant(Ty, Smallest));
  return C.apply(BO_LAnd, IsLarge, lowerIsFinite(C));
}

ir::Value *lowerLdexp(BuiltinUse &C) {
  return C.apply(BO_Mul, C.Args[0], unary(C, GLSLstd450Exp2, C.Args[1]));
}

ir::Value *lowerLog10(BuiltinUse &C) {
  return C.apply(
      BO_Mul, unary(C, GLSLstd450Log2, C.Args[0]),
      C.M.floatConstant(C.Result, std::numbers::ln2 / std::numbers::ln10));
}

ir::Value *lowerMad(BuiltinUse &C) {
  if (C.Result->scalar()->isFloat())
    return C.B.emit(GLSLstd450Fma, C.Result, C.Args);
  return C.apply(BO_Add, C.apply(BO_Mul, C.Args[0], C.Args[1]), C.Args[2]);
}

ir::Value *lowerModf(BuiltinUse &C) {
  ir::Value *Whole = unaryOnRows(C, GLSLstd450Trunc, C.Args[0]);
  C.write(1, Whole);
  return C.apply(BO_Sub, C.Args[0], Whole);
}

ir::Value *lowerRcp(BuiltinUse &C) {
  return C.apply(BO_Div, C.M.floatConstant(C.Result, 1), C.Args[0]);
}

ir::Value *lowerSaturate(BuiltinUse &C) { return saturate(C, C.Args[0]); }

ir::Value *lowerSelectWhole(BuiltinUse &C) {
  ir::Value *IfTrue = adaptHandles(C.Ctx, C.Args[1], C.Result);
  ir::Value *IfFalse = adaptHandles(C.Ctx, C.Args[2], C.Result);
  return C.B.ifValue(
      C.Args[0], [&] { return IfTrue; }, [&] { return IfFalse; });
}

/// Comparisons, unlike FSign, give 0 for NaN.
ir::Value *lowerSign(BuiltinUse &C) {
  ir::Value *X = C.Args[0];
  ir::Value *Rest = C.M.intConstant(C.Result, 0);
  if (X->type()->scalar()->isFloat() || X->type()->scalar()->isSigned())
    Rest = C.B.select(C.applyConstant(BO_LT, X, 0),
                      C.M.intConstant(C.Result, -1), Rest);
  return C.B.select(C.applyConstant(BO_GT, X, 0), C.M.intConstant(C.Result, 1),
                    Rest);
}

ir::Value *lowerSinCos(BuiltinUse &C) {
  C.write(1, unaryOnRows(C, GLSLstd450Sin, C.Args[0]));
  C.write(2, unaryOnRows(C, GLSLstd450Cos, C.Args[0]));
  return nullptr;
}

/// GLSL's is undefined unless the edges rise, but shaders often reverse them.
ir::Value *lowerSmoothStep(BuiltinUse &C) {
  ir::Value *Low = C.Args[0], *High = C.Args[1];
  if (areOrdered(Low, High))
    return C.B.emit(GLSLstd450SmoothStep, C.Result, C.Args);
  ir::Value *Distance = C.apply(BO_Sub, C.Args[2], Low);
  ir::Value *T =
      saturate(C, C.apply(BO_Div, Distance, C.apply(BO_Sub, High, Low)));
  ir::Value *Slope = C.B.emit(
      GLSLstd450Fma, C.Result,
      {T, C.M.floatConstant(C.Result, -2), C.M.floatConstant(C.Result, 3)});
  return C.apply(BO_Mul, C.apply(BO_Mul, T, T), Slope);
}

} // namespace hlslspv::lower
