/// Each function reduces its argument to a small one, and sums a power series.
#include "ElementaryFunctions.h"

#include "llvm/ADT/APSInt.h"

namespace hlslspv::elementary {
namespace {

constexpr auto Nearest = Quad::rmNearestTiesToEven;

constexpr llvm::StringLiteral HalfPi = "0x1.921fb54442d18469898cc51701b8p0";
constexpr llvm::StringLiteral RestOfHalfPi =
    "0x1.cd129024e088a67cc74020bbea64p-115";
constexpr llvm::StringLiteral Ln2 = "0x1.62e42fefa39ef35793c7673007e6p-1";
constexpr llvm::StringLiteral Log2OfE = "0x1.71547652b82fe1777d0ffda0d23ap0";
constexpr llvm::StringLiteral Log10Of2 = "0x1.34413509f79fef311f12b35816f9p-2";

Quad constant(llvm::StringRef Digits) { return {Quad::IEEEquad(), Digits}; }
Quad nan() { return Quad::getQNaN(Quad::IEEEquad()); }
Quad infinity() { return Quad::getInf(Quad::IEEEquad()); }

Quad scale(const Quad &X, int Exponent) { return scalbn(X, Exponent, Nearest); }

Quad round(Quad X) {
  X.roundToIntegral(Nearest);
  return X;
}

/// Requires: \p X is whole and fits.
int toInt(const Quad &X) {
  llvm::APSInt Integer(32, /*isUnsigned=*/false);
  bool IsExact = false;
  X.convertToInteger(Integer, Nearest, &IsExact);
  return static_cast<int>(Integer.getSExtValue());
}

/// What a series' coefficient is multiplied by to give the next.
struct Ratio {
  int Numerator, Denominator;
};

/// 1 + X * RatioOf(1) * (1 + X * RatioOf(2) * ...). It is summed as a fraction,
/// since a division takes as long as twenty other operations.
Quad series(const Quad &X, int Terms, Ratio (*RatioOf)(int)) {
  Quad Numerator = integer(1);
  Quad Denominator = Numerator;
  for (int K = Terms; K != 0 && !X.isZero(); --K) {
    const Ratio Next = RatioOf(K);
    Denominator = Denominator * integer(Next.Denominator);
    Numerator = Denominator + (Numerator * X * integer(Next.Numerator));
  }
  return Numerator / Denominator;
}

// With X * X these three give sinh(X) / X, cosh(X) and atanh(X) / X; with its
// negation, their circular counterparts.
Quad sineSeries(const Quad &Square) {
  return series(Square, 11,
                [](int K) { return Ratio{1, 2 * K * (2 * K + 1)}; });
}
Quad cosineSeries(const Quad &Square) {
  return series(Square, 11,
                [](int K) { return Ratio{1, 2 * K * (2 * K - 1)}; });
}
Quad arcTangentSeries(const Quad &Square, int Terms) {
  return series(Square, Terms,
                [](int K) { return Ratio{2 * K - 1, 2 * K + 1}; });
}

/// The sine of \p X plus \p Quarters right angles.
std::optional<Quad> turnedSine(Quad X, int Quarters) {
  if (!X.isFinite())
    return nan();
  if (ilogb(X) >= 128)
    return std::nullopt;
  const Quad RightAngle = constant(HalfPi);
  // Goes down to a little over pi / 4, which takes one step unless the quotient
  // has more digits than a Quad.
  while (abs(X) * integer(5) > integer(4)) {
    const Quad Steps = round(X / RightAngle);
    Quad Rest = -Steps;
    Rest.fusedMultiplyAdd(RightAngle, X, Nearest);
    X = Rest - (Steps * constant(RestOfHalfPi));
    Quarters += toInt(Steps - scale(round(scale(Steps, -2)), 2));
  }
  const Quad Result =
      (Quarters & 1) != 0 ? cosineSeries(-X * X) : X * sineSeries(-X * X);
  return (Quarters & 2) != 0 ? -Result : Result;
}

/// Requires: 0 <= X <= 1.
Quad arcTangent(const Quad &X) {
  const Quad One = integer(1);
  // Above tan(pi / 8), the angle is measured from the diagonal.
  const bool IsSteep = X * integer(12) > integer(5);
  const Quad Slope = IsSteep ? (One - X) / (One + X) : X;
  const Quad Angle = Slope * arcTangentSeries(-Slope * Slope, 30);
  return IsSteep ? scale(pi(), -2) - Angle : Angle;
}

/// Exact wherever a Quad can hold the result, so that a tie is seen as one.
Quad wholePower(Quad X, unsigned Exponent) {
  Quad Result = integer(1);
  for (; Exponent != 0; Exponent /= 2, X = X * X)
    if (Exponent % 2 != 0)
      Result = Result * X;
  return Result;
}

/// The other leg of a right triangle whose hypotenuse is 1.
Quad otherLeg(const Quad &X) {
  return sqrt((integer(1) - X) * (integer(1) + X));
}

} // namespace

Quad integer(int64_t Value) {
  const Quad Magnitude(Quad::IEEEquad(), Value < 0 ? -Value : Value);
  return Value < 0 ? -Magnitude : Magnitude;
}

Quad pi() { return scale(constant(HalfPi), 1); }

Quad rsqrt(const Quad &X) {
  if (X.isNegative() && !X.isZero())
    return nan();
  Quad Y = integer(1);
  if (!X.isFiniteNonZero())
    return Y / X;
  // Newton's method, on a number between 1/2 and 2.
  const int HalfExponent = (ilogb(X) + 1) >> 1;
  const Quad Reduced = scale(X, -2 * HalfExponent);
  const Quad Three = integer(3);
  for (int Step = 0; Step != 8; ++Step)
    Y = scale(Y * (Three - (Reduced * Y * Y)), -1);
  return scale(Y, -HalfExponent);
}

Quad sqrt(const Quad &X) {
  return X.isZero() || X.isPosInfinity() ? X : X * rsqrt(X);
}

Quad exp(const Quad &X) { return exp2(X * constant(Log2OfE)); }

Quad exp2(const Quad &X) {
  if (X.isNaN())
    return X;
  if (abs(X) > integer(4096))
    return X.isNegative() ? integer(0) : infinity();
  const Quad Whole = round(X);
  return scale(series((X - Whole) * constant(Ln2), 18,
                      [](int K) { return Ratio{1, K}; }),
               toInt(Whole));
}

Quad log(const Quad &X) { return log2(X) * constant(Ln2); }

Quad log2(const Quad &X) {
  if (X.isZero())
    return -infinity();
  if (X.isNegative())
    return nan();
  if (!X.isFinite())
    return X;
  // Leaves a number between 2/3 and 4/3, so that nothing cancels near 1.
  const int Exponent = ilogb(X * integer(3)) - 1;
  const Quad Reduced = scale(X, -Exponent);
  const Quad S = (Reduced - integer(1)) / (Reduced + integer(1));
  return integer(Exponent) +
         ((S + S) * arcTangentSeries(S * S, 17) * constant(Log2OfE));
}

Quad log10(const Quad &X) { return log2(X) * constant(Log10Of2); }

Quad pow(const Quad &X, const Quad &Y) {
  const Quad One = integer(1);
  if (X == One || (X == -One && Y.isInfinity()))
    return One;
  if (Y.isInteger() && abs(Y) <= integer(64)) {
    const Quad Power = wholePower(X, toInt(abs(Y)));
    return Y.isNegative() ? One / Power : Power;
  }
  if (X.isNegative() && X.isFiniteNonZero() && Y.isFinite() && !Y.isInteger())
    return nan();
  const Quad Magnitude = exp2(Y * log2(abs(X)));
  const bool IsOdd = Y.isInteger() && !scale(Y, -1).isInteger();
  return X.isNegative() && IsOdd ? -Magnitude : Magnitude;
}

std::optional<Quad> sin(const Quad &X) { return turnedSine(X, 0); }

std::optional<Quad> cos(const Quad &X) { return turnedSine(X, 1); }

std::optional<Quad> tan(const Quad &X) {
  const std::optional<Quad> Sine = sin(X);
  return Sine ? std::optional(*Sine / *cos(X)) : std::nullopt;
}

Quad asin(const Quad &X) { return atan2(X, otherLeg(X)); }

Quad acos(const Quad &X) { return atan2(otherLeg(X), X); }

Quad atan2(const Quad &Y, const Quad &X) {
  if (X.isNaN() || Y.isNaN())
    return nan();
  const Quad Rise = abs(Y);
  const Quad Run = abs(X);
  Quad Angle = Rise;
  if (Rise > Run)
    Angle = constant(HalfPi) - arcTangent(Run / Rise);
  else if (!Rise.isZero())
    Angle = arcTangent(Rise == Run ? integer(1) : Rise / Run);
  return Quad::copySign(X.isNegative() ? pi() - Angle : Angle, Y);
}

Quad sinh(const Quad &X) {
  // The difference would cancel near 0.
  if (ilogb(X) < -1)
    return X * sineSeries(X * X);
  return scale(exp(X) - exp(-X), -1);
}

Quad cosh(const Quad &X) { return scale(exp(X) + exp(-X), -1); }

Quad tanh(const Quad &X) {
  if (abs(X) > integer(64))
    return Quad::copySign(integer(1), X);
  return sinh(X) / cosh(X);
}

} // namespace hlslspv::elementary
