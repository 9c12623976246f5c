/// What SPIR-V's scalar operations compute, on the bits of constants.
#include "ScalarArithmetic.h"

#include "llvm/ADT/APSInt.h"

#include <cmath>
#include <numbers>

using llvm::APFloat;
using llvm::APInt;
using llvm::ArrayRef;
using spv::Op;

namespace hlslspv::transforms {
namespace {

using Result = std::optional<APInt>;

constexpr auto Nearest = APFloat::rmNearestTiesToEven;

const llvm::fltSemantics &floatSemantics(unsigned Width) {
  if (Width == 16)
    return APFloat::IEEEhalf();
  return Width == 32 ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

APInt truth(bool Holds) { return {1, Holds ? 1U : 0U}; }

APInt resizeFloat(APFloat Number, unsigned Width) {
  bool Inexact = false;
  Number.convert(floatSemantics(Width), Nearest, &Inexact);
  return Number.bitcastToAPInt();
}

Result floatToInteger(const APInt &Bits, unsigned Width, bool Unsigned) {
  llvm::APSInt Integer(Width, Unsigned);
  bool Exact = false;
  if (asFloat(Bits).convertToInteger(Integer, APFloat::rmTowardZero, &Exact) &
      APFloat::opInvalidOp)
    return std::nullopt;
  return APInt(Integer);
}

APInt integerToFloat(const APInt &Integer, unsigned Width, bool Signed) {
  APFloat Number(floatSemantics(Width));
  Number.convertFromAPInt(Integer, Signed, Nearest);
  return Number.bitcastToAPInt();
}

Result computeUnary(Op Code, const APInt &A, unsigned Width) {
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
    return A.zextOrTrunc(Width);
  case Op::OpSConvert:
    return A.sextOrTrunc(Width);
  case Op::OpFConvert:
    return resizeFloat(asFloat(A), Width);
  case Op::OpConvertFToU:
  case Op::OpConvertFToS:
    return floatToInteger(A, Width, Code == Op::OpConvertFToU);
  case Op::OpConvertUToF:
  case Op::OpConvertSToF:
    return integerToFloat(A, Width, Code == Op::OpConvertSToF);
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
  if (A.isMinSignedValue() && B.isAllOnes())
    return std::nullopt;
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
    if (A.mod(B) != APFloat::opOK)
      return std::nullopt;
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

/// Returns NaN for a function that is not known here or not defined there.
double computeRealFunction(GLSLstd450 Code, double X, double Y, double Z) {
  constexpr double RadiansPerDegree = std::numbers::pi / 180;
  switch (Code) {
  case GLSLstd450FAbs:
    return std::fabs(X);
  case GLSLstd450FSign:
    return X == 0 ? 0 : std::copysign(1.0, X);
  case GLSLstd450Floor:
    return std::floor(X);
  case GLSLstd450Ceil:
    return std::ceil(X);
  case GLSLstd450Trunc:
    return std::trunc(X);
  case GLSLstd450RoundEven:
    return std::nearbyint(X);
  case GLSLstd450Fract:
    return X - std::floor(X);
  case GLSLstd450FMin:
  case GLSLstd450NMin:
    return std::min(X, Y);
  case GLSLstd450FMax:
  case GLSLstd450NMax:
    return std::max(X, Y);
  case GLSLstd450FClamp:
  case GLSLstd450NClamp:
    return std::min(std::max(X, Y), Z);
  case GLSLstd450Step:
    return Y < X ? 0 : 1;
  case GLSLstd450FMix:
    return (X * (1 - Z)) + (Y * Z);
  case GLSLstd450Radians:
    return X * RadiansPerDegree;
  case GLSLstd450Degrees:
    return X / RadiansPerDegree;
  case GLSLstd450Sqrt:
    return std::sqrt(X);
  case GLSLstd450InverseSqrt:
    return 1 / std::sqrt(X);
  case GLSLstd450Sin:
    return std::sin(X);
  case GLSLstd450Cos:
    return std::cos(X);
  case GLSLstd450Tan:
    return std::tan(X);
  case GLSLstd450Asin:
    return std::asin(X);
  case GLSLstd450Acos:
    return std::acos(X);
  case GLSLstd450Atan:
    return std::atan(X);
  case GLSLstd450Exp:
    return std::exp(X);
  case GLSLstd450Exp2:
    return std::exp2(X);
  case GLSLstd450Log:
    return std::log(X);
  case GLSLstd450Log2:
    return std::log2(X);
  case GLSLstd450Pow:
    return X > 0 ? std::pow(X, Y) : NAN;
  default:
    return NAN;
  }
}

} // namespace

APFloat asFloat(const APInt &Bits) {
  return {floatSemantics(Bits.getBitWidth()), Bits};
}

APInt floatBits(double Number, unsigned Width) {
  return resizeFloat(APFloat(Number), Width);
}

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
  std::array<double, 3> X{};
  if (Operands.size() > X.size() || Operands[0].getBitWidth() < 16)
    return std::nullopt;
  for (size_t I = 0; I < Operands.size(); ++I) {
    X[I] = asFloat(Operands[I]).convertToDouble();
    if (!std::isfinite(X[I]))
      return std::nullopt;
  }
  const double Real = computeRealFunction(Code, X[0], X[1], X[2]);
  if (!std::isfinite(Real))
    return std::nullopt;
  return floatBits(Real, Operands[0].getBitWidth());
}

} // namespace hlslspv::transforms
