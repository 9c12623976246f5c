/// What SPIR-V's scalar operations compute, on the bits of constants.
#include "hlslspv/Basic/ScalarArithmetic.h"

#include "ElementaryFunctions.h"

#include "llvm/ADT/SmallVectorExtras.h"

using llvm::APFloat;
using llvm::APInt;
using llvm::ArrayRef;
using spv::Op;

namespace hlslspv {
namespace {

using Result = std::optional<APInt>;

constexpr auto Nearest = APFloat::rmNearestTiesToEven;

APInt truth(bool Holds) { return {1, Holds ? 1U : 0U}; }

APFloat asFloat(const APInt &Bits) {
  return {floatSemantics(Bits.getBitWidth()), Bits};
}

APFloat rounded(APFloat Number, const llvm::fltSemantics &Format) {
  bool Inexact = false;
  Number.convert(Format, Nearest, &Inexact);
  return Number;
}

Result computeUnary(Op Code, const APInt &A, unsigned Width) {
  using enum NumberType::ClassKind;
  auto Convert = [&](NumberType::ClassKind From, NumberType::ClassKind To) {
    return APInt(Width, convertScalar(A.getZExtValue(), {From, A.getBitWidth()},
                                      {To, Width}));
  };
  switch (Code) {
  case Op::OpSNegate:
    return -A;
  case Op::OpNot:
  case Op::OpLogicalNot:
    return ~A;
  case Op::OpFNegate:
    return (-asFloat(A)).bitcastToAPInt();
  case Op::OpIsNan:
    return truth(asFloat(A).isNaN());
  case Op::OpIsInf:
    return truth(asFloat(A).isInfinity());
  case Op::OpBitReverse:
    return A.reverseBits();
  case Op::OpBitCount:
    return APInt(Width, A.popcount());
  case Op::OpBitcast:
    return A.getBitWidth() == Width ? Result(A) : std::nullopt;
  case Op::OpUConvert:
    return Convert(Unsigned, Unsigned);
  case Op::OpSConvert:
    return Convert(Signed, Signed);
  case Op::OpFConvert:
    return Convert(Float, Float);
  case Op::OpConvertFToU:
    return Convert(Float, Unsigned);
  case Op::OpConvertFToS:
    return Convert(Float, Signed);
  case Op::OpConvertUToF:
    return Convert(Unsigned, Float);
  case Op::OpConvertSToF:
    return Convert(Signed, Float);
  default:
    return std::nullopt;
  }
}

Result divide(Op Code, const APInt &A, const APInt &B) {
  if (B.isZero())
    return std::nullopt;
  if (Code == Op::OpUDiv)
    return A.udiv(B);
  if (Code == Op::OpUMod)
    return A.urem(B);
  if (Code == Op::OpSDiv)
    return A.sdiv(B);
  APInt Remainder = A.srem(B);
  if (Code == Op::OpSMod && !Remainder.isZero() &&
      Remainder.isNegative() != B.isNegative())
    Remainder += B;
  return Remainder;
}

Result shift(Op Code, const APInt &A, const APInt &B) {
  if (B.uge(A.getBitWidth()))
    return std::nullopt;
  const auto Count = static_cast<unsigned>(B.getZExtValue());
  if (Code == Op::OpShiftLeftLogical)
    return A.shl(Count);
  return Code == Op::OpShiftRightLogical ? A.lshr(Count) : A.ashr(Count);
}

Result computeIntegers(Op Code, const APInt &A, const APInt &B) {
  switch (Code) {
  case Op::OpIAdd:
    return A + B;
  case Op::OpISub:
    return A - B;
  case Op::OpIMul:
    return A * B;
  case Op::OpUDiv:
  case Op::OpUMod:
  case Op::OpSDiv:
  case Op::OpSRem:
  case Op::OpSMod:
    return divide(Code, A, B);
  case Op::OpShiftLeftLogical:
  case Op::OpShiftRightLogical:
  case Op::OpShiftRightArithmetic:
    return shift(Code, A, B);
  case Op::OpBitwiseAnd:
  case Op::OpLogicalAnd:
    return A & B;
  case Op::OpBitwiseOr:
  case Op::OpLogicalOr:
    return A | B;
  case Op::OpBitwiseXor:
    return A ^ B;
  case Op::OpIEqual:
  case Op::OpLogicalEqual:
    return truth(A == B);
  case Op::OpINotEqual:
  case Op::OpLogicalNotEqual:
    return truth(A != B);
  case Op::OpULessThan:
    return truth(A.ult(B));
  case Op::OpULessThanEqual:
    return truth(A.ule(B));
  case Op::OpUGreaterThan:
    return truth(A.ugt(B));
  case Op::OpUGreaterThanEqual:
    return truth(A.uge(B));
  case Op::OpSLessThan:
    return truth(A.slt(B));
  case Op::OpSLessThanEqual:
    return truth(A.sle(B));
  case Op::OpSGreaterThan:
    return truth(A.sgt(B));
  case Op::OpSGreaterThanEqual:
    return truth(A.sge(B));
  default:
    return std::nullopt;
  }
}

Result computeFloats(Op Code, APFloat A, const APFloat &B) {
  const bool Unordered = A.isNaN() || B.isNaN();
  switch (Code) {
  case Op::OpFAdd:
    return (A + B).bitcastToAPInt();
  case Op::OpFSub:
    return (A - B).bitcastToAPInt();
  case Op::OpFMul:
    return (A * B).bitcastToAPInt();
  case Op::OpFDiv:
    return (A / B).bitcastToAPInt();
  case Op::OpFRem:
    A.mod(B);
    return A.bitcastToAPInt();
  case Op::OpFOrdEqual:
    return truth(A == B);
  case Op::OpFUnordEqual:
    return truth(Unordered || A == B);
  case Op::OpFOrdNotEqual:
    return truth(!Unordered && A != B);
  case Op::OpFUnordNotEqual:
    return truth(A != B);
  case Op::OpFOrdLessThan:
    return truth(A < B);
  case Op::OpFOrdLessThanEqual:
    return truth(A <= B);
  case Op::OpFOrdGreaterThan:
    return truth(A > B);
  case Op::OpFOrdGreaterThanEqual:
    return truth(A >= B);
  default:
    return std::nullopt;
  }
}

Result extractBits(Op Code, ArrayRef<APInt> Operands) {
  const APInt &Base = Operands[0];
  const unsigned Width = Base.getBitWidth();
  const auto Offset = static_cast<unsigned>(Operands[1].getLimitedValue(Width));
  const auto Count =
      static_cast<unsigned>(Operands[2].getLimitedValue(Width + 1));
  if (Count == 0 || Offset + Count > Width)
    return std::nullopt;
  const APInt Field = Base.extractBits(Count, Offset);
  return Code == Op::OpBitFieldSExtract ? Field.sext(Width) : Field.zext(Width);
}

Result insertBits(ArrayRef<APInt> Operands) {
  APInt Base = Operands[0];
  const unsigned Width = Base.getBitWidth();
  const auto Offset = static_cast<unsigned>(Operands[2].getLimitedValue(Width));
  const auto Count =
      static_cast<unsigned>(Operands[3].getLimitedValue(Width + 1));
  if (Count == 0 || Offset + Count > Width)
    return std::nullopt;
  Base.insertBits(Operands[1].trunc(Count), Offset);
  return Base;
}

/// The index of the highest set bit, or -1.
APInt highestBit(const APInt &A) {
  return APInt(A.getBitWidth(), A.getActiveBits()) - 1;
}

Result computeIntegerFunction(GLSLstd450 Code, ArrayRef<APInt> X) {
  using namespace llvm::APIntOps;
  switch (Code) {
  case GLSLstd450SAbs:
    return X[0].abs();
  case GLSLstd450SSign:
    return APInt(X[0].getBitWidth(), X[0].isStrictlyPositive() ? 1 : 0) -
           (X[0].isNegative() ? 1 : 0);
  case GLSLstd450UMin:
    return umin(X[0], X[1]);
  case GLSLstd450UMax:
    return umax(X[0], X[1]);
  case GLSLstd450SMin:
    return smin(X[0], X[1]);
  case GLSLstd450SMax:
    return smax(X[0], X[1]);
  case GLSLstd450UClamp:
    return umin(umax(X[0], X[1]), X[2]);
  case GLSLstd450SClamp:
    return smin(smax(X[0], X[1]), X[2]);
  case GLSLstd450FindUMsb:
    return highestBit(X[0]);
  case GLSLstd450FindSMsb:
    return highestBit(X[0].isNegative() ? ~X[0] : X[0]);
  case GLSLstd450FindILsb:
    return highestBit(X[0] & -X[0]);
  default:
    return std::nullopt;
  }
}

APFloat toWhole(APFloat X, APFloat::roundingMode Direction) {
  X.roundToIntegral(Direction);
  return X;
}

// A NaN gives way to the other operand.
APFloat lesser(const APFloat &A, const APFloat &B) {
  return B < A || A.isNaN() ? B : A;
}
APFloat greater(const APFloat &A, const APFloat &B) {
  return B > A || A.isNaN() ? B : A;
}

/// The functions that round at most once, in their operands' own format.
std::optional<APFloat> computeExactFunction(GLSLstd450 Code,
                                            ArrayRef<APFloat> X) {
  auto Truth = [&](bool Holds) {
    return APFloat(X[0].getSemantics(), Holds ? 1 : 0);
  };
  switch (Code) {
  case GLSLstd450FAbs:
    return abs(X[0]);
  case GLSLstd450FSign:
    return Truth(X[0] > Truth(false)) - Truth(X[0] < Truth(false));
  case GLSLstd450Floor:
    return toWhole(X[0], APFloat::rmTowardNegative);
  case GLSLstd450Ceil:
    return toWhole(X[0], APFloat::rmTowardPositive);
  case GLSLstd450Trunc:
    return toWhole(X[0], APFloat::rmTowardZero);
  case GLSLstd450RoundEven:
    return toWhole(X[0], Nearest);
  case GLSLstd450Fract:
    return X[0] - toWhole(X[0], APFloat::rmTowardNegative);
  case GLSLstd450FMin:
  case GLSLstd450NMin:
    return lesser(X[0], X[1]);
  case GLSLstd450FMax:
  case GLSLstd450NMax:
    return greater(X[0], X[1]);
  case GLSLstd450FClamp:
  case GLSLstd450NClamp:
    return lesser(greater(X[0], X[1]), X[2]);
  case GLSLstd450Step:
    return Truth(!(X[1] < X[0]));
  case GLSLstd450Fma: {
    APFloat Sum = X[0];
    Sum.fusedMultiplyAdd(X[1], X[2], Nearest);
    return Sum;
  }
  default:
    return std::nullopt;
  }
}

using elementary::Quad;

Quad asQuad(const APInt &Bits) {
  return rounded(asFloat(Bits), APFloat::IEEEquad());
}

APInt fromQuad(const Quad &Number, unsigned Width) {
  const llvm::fltSemantics &Format = floatSemantics(Width);
  return (Number.isNaN() ? APFloat::getQNaN(Format) : rounded(Number, Format))
      .bitcastToAPInt();
}

/// The functions that take several steps, and so a wider format.
std::optional<Quad> computeWideFunction(GLSLstd450 Code, ArrayRef<Quad> X) {
  using elementary::integer;
  switch (Code) {
  case GLSLstd450FMix:
    return (X[0] * (integer(1) - X[2])) + (X[1] * X[2]);
  case GLSLstd450SmoothStep: {
    const Quad T =
        lesser(greater((X[2] - X[0]) / (X[1] - X[0]), integer(0)), integer(1));
    return T * T * (integer(3) - T - T);
  }
  case GLSLstd450Radians:
    return X[0] * elementary::pi() / integer(180);
  case GLSLstd450Degrees:
    return X[0] * integer(180) / elementary::pi();
  case GLSLstd450Sqrt:
    return elementary::sqrt(X[0]);
  case GLSLstd450InverseSqrt:
    return elementary::rsqrt(X[0]);
  case GLSLstd450Sin:
    return elementary::sin(X[0]);
  case GLSLstd450Cos:
    return elementary::cos(X[0]);
  case GLSLstd450Tan:
    return elementary::tan(X[0]);
  case GLSLstd450Asin:
    return elementary::asin(X[0]);
  case GLSLstd450Acos:
    return elementary::acos(X[0]);
  case GLSLstd450Atan:
    return elementary::atan2(X[0], integer(1));
  case GLSLstd450Atan2:
    return elementary::atan2(X[0], X[1]);
  case GLSLstd450Sinh:
    return elementary::sinh(X[0]);
  case GLSLstd450Cosh:
    return elementary::cosh(X[0]);
  case GLSLstd450Tanh:
    return elementary::tanh(X[0]);
  case GLSLstd450Exp:
    return elementary::exp(X[0]);
  case GLSLstd450Exp2:
    return elementary::exp2(X[0]);
  case GLSLstd450Log:
    return elementary::log(X[0]);
  case GLSLstd450Log2:
    return elementary::log2(X[0]);
  case GLSLstd450Pow:
    return elementary::pow(X[0], X[1]);
  default:
    return std::nullopt;
  }
}

} // namespace

Result computeScalar(Op Code, ArrayRef<APInt> Operands, unsigned ResultWidth) {
  if (Code == Op::OpBitFieldSExtract || Code == Op::OpBitFieldUExtract)
    return extractBits(Code, Operands);
  if (Code == Op::OpBitFieldInsert)
    return insertBits(Operands);
  if (Operands.size() == 1)
    return computeUnary(Code, Operands[0], ResultWidth);
  if (Operands.size() != 2)
    return std::nullopt;
  if (Result Bits = computeIntegers(Code, Operands[0], Operands[1]))
    return Bits;
  const unsigned Width = Operands[0].getBitWidth();
  if (Width < 16 || Width != Operands[1].getBitWidth())
    return std::nullopt;
  return computeFloats(Code, asFloat(Operands[0]), asFloat(Operands[1]));
}

Result computeScalar(GLSLstd450 Code, ArrayRef<APInt> Operands) {
  if (Result Bits = computeIntegerFunction(Code, Operands))
    return Bits;
  const unsigned Width = Operands[0].getBitWidth();
  if (Width < 16)
    return std::nullopt;
  if (const std::optional<APFloat> Exact =
          computeExactFunction(Code, llvm::map_to_vector<3>(Operands, asFloat)))
    return Exact->bitcastToAPInt();
  const std::optional<Quad> Wide =
      computeWideFunction(Code, llvm::map_to_vector<3>(Operands, asQuad));
  return Wide ? Result(fromQuad(*Wide, Width)) : std::nullopt;
}

APInt computeLog10(const APInt &Operand) {
  return fromQuad(elementary::log10(asQuad(Operand)), Operand.getBitWidth());
}

} // namespace hlslspv
