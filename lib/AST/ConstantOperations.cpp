/// Maps operators and intrinsics onto the scalar arithmetic of Basic.
#include "ConstantOperations.h"

#include "hlslspv/AST/Opcodes.h"

#include "clang/AST/Expr.h"
#include "llvm/ADT/SmallVectorExtras.h"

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
IntrinsicFunction *findLiteralIntrinsic(MathFunction Math) {
  switch (Math) {
  case MathFunction::Abs:
    return extended<GLSLstd450FAbs, GLSLstd450SAbs>;
  case MathFunction::Acos:
    return extended<GLSLstd450Acos>;
  case MathFunction::Asin:
    return extended<GLSLstd450Asin>;
  case MathFunction::Atan:
    return extended<GLSLstd450Atan>;
  case MathFunction::Atan2:
    return extended<GLSLstd450Atan2>;
  case MathFunction::Ceil:
    return extended<GLSLstd450Ceil>;
  case MathFunction::Clamp:
    return extended<GLSLstd450NClamp, GLSLstd450SClamp>;
  case MathFunction::Cos:
    return extended<GLSLstd450Cos>;
  case MathFunction::Cosh:
    return extended<GLSLstd450Cosh>;
  case MathFunction::Degrees:
    return extended<GLSLstd450Degrees>;
  case MathFunction::Exp:
    return extended<GLSLstd450Exp>;
  case MathFunction::Exp2:
    return extended<GLSLstd450Exp2>;
  case MathFunction::Floor:
    return extended<GLSLstd450Floor>;
  case MathFunction::Fmod:
    return binary<BO_Rem>;
  case MathFunction::Frac:
    return extended<GLSLstd450Fract>;
  case MathFunction::Ldexp:
    return ldexp;
  case MathFunction::Lerp:
    return extended<GLSLstd450FMix>;
  case MathFunction::Log:
    return extended<GLSLstd450Log>;
  case MathFunction::Log10:
    return log10;
  case MathFunction::Log2:
    return extended<GLSLstd450Log2>;
  case MathFunction::Mad:
    return mad;
  case MathFunction::Pow:
    return extended<GLSLstd450Pow>;
  case MathFunction::Radians:
    return extended<GLSLstd450Radians>;
  case MathFunction::Rcp:
    return rcp;
  case MathFunction::Round:
    return extended<GLSLstd450RoundEven>;
  case MathFunction::Rsqrt:
    return extended<GLSLstd450InverseSqrt>;
  case MathFunction::Saturate:
    return saturate;
  case MathFunction::Select:
    return select;
  case MathFunction::Sin:
    return extended<GLSLstd450Sin>;
  case MathFunction::Sinh:
    return extended<GLSLstd450Sinh>;
  case MathFunction::SmoothStep:
    return extended<GLSLstd450SmoothStep>;
  case MathFunction::Sqrt:
    return extended<GLSLstd450Sqrt>;
  case MathFunction::Step:
    return extended<GLSLstd450Step>;
  case MathFunction::Tan:
    return extended<GLSLstd450Tan>;
  case MathFunction::Tanh:
    return extended<GLSLstd450Tanh>;
  case MathFunction::Trunc:
    return extended<GLSLstd450Trunc>;
  default:
    return nullptr;
  }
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
  assert(A.kind() == B.kind() && "the caller converts the operands");
  NumberType Type = getNumberType(A.kind());
  APInt Operands[] = {bitsOf(A), bitsOf(B)};
  if (BinaryOperator::isShiftOp(Op))
    Operands[1] &= Type.Width - 1;
  ScalarKind Kind =
      BinaryOperator::isComparisonOp(Op) ? ScalarKind::Bool : A.kind();
  return withKind(Kind, computeScalar(getOpcode(Op, Type), Operands,
                                      getNumberType(Kind).Width));
}

IntrinsicFunction *findConstantIntrinsic(MathFunction Math, ScalarKind Result) {
  switch (Math) {
  case MathFunction::Min:
    return extended<GLSLstd450NMin, GLSLstd450SMin, GLSLstd450UMin>;
  case MathFunction::Max:
    return extended<GLSLstd450NMax, GLSLstd450SMax, GLSLstd450UMax>;
  case MathFunction::AsFloat:
    return reinterpret<ScalarKind::Float>;
  case MathFunction::AsInt:
    return reinterpret<ScalarKind::Int>;
  case MathFunction::AsUInt:
    return reinterpret<ScalarKind::UInt>;
  default:
    return isLiteral(Result) ? findLiteralIntrinsic(Math) : nullptr;
  }
}

} // namespace hlslspv
