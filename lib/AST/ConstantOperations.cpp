/// Maps operators and intrinsics onto the scalar arithmetic of Basic.
#include "ConstantOperations.h"

#include "hlslspv/AST/Opcodes.h"

#include "clang/AST/Expr.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace clang;
using llvm::APInt;

namespace hlslspv {
namespace {

using Scalar = ConstantScalar;
using Result = std::optional<Scalar>;
using Arguments = ArrayRef<Scalar>;

APInt bitsOf(Scalar X) { return {getNumberType(X.kind()).Width, X.bits()}; }

Result withKind(ScalarKind Kind, const std::optional<APInt> &Bits) {
  return Bits ? Result(Scalar::fromBits(Kind, Bits->getZExtValue()))
              : std::nullopt;
}

template <GLSLstd450 Float, GLSLstd450 Signed = Float,
          GLSLstd450 Unsigned = Signed>
Result extended(Arguments X) {
  ScalarKind Kind = X[0].kind();
  GLSLstd450 Integer = isSignedInteger(Kind) ? Signed : Unsigned;
  return withKind(Kind, computeScalar(isFloat(Kind) ? Float : Integer,
                                      llvm::map_to_vector<3>(X, bitsOf)));
}

template <BinaryOperatorKind Op> Result binary(Arguments X) {
  return applyOperator(Op, X[0], X[1]);
}

template <ScalarKind Kind> Result reinterpret(Arguments X) {
  return Scalar::fromBits(Kind, X[0].bits());
}

Scalar like(Scalar X, int Value) {
  return Scalar::fromInteger(X.kind(), Value);
}

Result ldexp(Arguments X) {
  return applyOperator(BO_Mul, X[0], *extended<GLSLstd450Exp2>(X[1]));
}

Result log10(Arguments X) {
  return withKind(X[0].kind(), computeLog10(bitsOf(X[0])));
}

Result mad(Arguments X) {
  if (isFloat(X[0].kind()))
    return extended<GLSLstd450Fma>(X);
  return applyOperator(BO_Add, *binary<BO_Mul>(X), X[2]);
}

Result rcp(Arguments X) { return applyOperator(BO_Div, like(X[0], 1), X[0]); }

Result saturate(Arguments X) {
  return extended<GLSLstd450NClamp>({X[0], like(X[0], 0), like(X[0], 1)});
}

Result select(Arguments X) { return X[X[0].isTrue() ? 1 : 2]; }

/// Other types have their final width, and are left to the IR's folder.
IntrinsicFunction *findLiteralIntrinsic(StringRef Name) {
  return llvm::StringSwitch<IntrinsicFunction *>(Name)
      .Case("abs", extended<GLSLstd450FAbs, GLSLstd450SAbs>)
      .Case("acos", extended<GLSLstd450Acos>)
      .Case("asin", extended<GLSLstd450Asin>)
      .Case("atan", extended<GLSLstd450Atan>)
      .Case("atan2", extended<GLSLstd450Atan2>)
      .Case("ceil", extended<GLSLstd450Ceil>)
      .Case("clamp", extended<GLSLstd450NClamp, GLSLstd450SClamp>)
      .Case("cos", extended<GLSLstd450Cos>)
      .Case("cosh", extended<GLSLstd450Cosh>)
      .Case("degrees", extended<GLSLstd450Degrees>)
      .Case("exp", extended<GLSLstd450Exp>)
      .Case("exp2", extended<GLSLstd450Exp2>)
      .Case("floor", extended<GLSLstd450Floor>)
      .Case("fmod", binary<BO_Rem>)
      .Case("frac", extended<GLSLstd450Fract>)
      .Case("ldexp", ldexp)
      .Case("lerp", extended<GLSLstd450FMix>)
      .Case("log", extended<GLSLstd450Log>)
      .Case("log10", log10)
      .Case("log2", extended<GLSLstd450Log2>)
      .Case("mad", mad)
      .Case("pow", extended<GLSLstd450Pow>)
      .Case("radians", extended<GLSLstd450Radians>)
      .Case("rcp", rcp)
      .Case("round", extended<GLSLstd450RoundEven>)
      .Case("rsqrt", extended<GLSLstd450InverseSqrt>)
      .Case("saturate", saturate)
      .Case("select", select)
      .Case("sin", extended<GLSLstd450Sin>)
      .Case("sinh", extended<GLSLstd450Sinh>)
      .Case("smoothstep", extended<GLSLstd450SmoothStep>)
      .Case("sqrt", extended<GLSLstd450Sqrt>)
      .Case("step", extended<GLSLstd450Step>)
      .Case("tan", extended<GLSLstd450Tan>)
      .Case("tanh", extended<GLSLstd450Tanh>)
      .Case("trunc", extended<GLSLstd450Trunc>)
      .Default(nullptr);
}

} // namespace

Scalar applyOperator(UnaryOperatorKind Op, Scalar A) {
  if (Op == UO_Plus)
    return A;
  NumberType Type = getNumberType(A.kind());
  return *withKind(A.kind(),
                   computeScalar(getOpcode(Op, Type), bitsOf(A), Type.Width));
}

Result applyOperator(BinaryOperatorKind Op, Scalar A, Scalar B) {
  NumberType Type = getNumberType(A.kind());
  APInt Operands[] = {bitsOf(A), bitsOf(B)};
  if (BinaryOperator::isShiftOp(Op))
    Operands[1] &= Type.Width - 1;
  ScalarKind Kind =
      BinaryOperator::isComparisonOp(Op) ? ScalarKind::Bool : A.kind();
  return withKind(Kind, computeScalar(getOpcode(Op, Type), Operands,
                                      getNumberType(Kind).Width));
}

IntrinsicFunction *findConstantIntrinsic(StringRef Name, ScalarKind Result) {
  return llvm::StringSwitch<IntrinsicFunction *>(Name)
      .Case("min", extended<GLSLstd450NMin, GLSLstd450SMin, GLSLstd450UMin>)
      .Case("max", extended<GLSLstd450NMax, GLSLstd450SMax, GLSLstd450UMax>)
      .Case("asfloat", reinterpret<ScalarKind::Float>)
      .Case("asint", reinterpret<ScalarKind::Int>)
      .Case("asuint", reinterpret<ScalarKind::UInt>)
      .Default(isLiteral(Result) ? findLiteralIntrinsic(Name) : nullptr);
}

} // namespace hlslspv
