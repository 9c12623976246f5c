/// Compares the arithmetic of constants with the host's, and with C's rules.
#include "hlslspv/Basic/ScalarArithmetic.h"

#include <gtest/gtest.h>

#include <bit>
#include <cfenv>
#include <cmath>
#include <random>

using namespace hlslspv;
using llvm::APInt;

namespace {

APInt bitsOf(double X) { return {64, std::bit_cast<uint64_t>(X)}; }

double compute(GLSLstd450 Op, double X, double Y = 0) {
  return computeScalar(Op, {bitsOf(X), bitsOf(Y)}).value().bitsToDouble();
}

struct Function {
  GLSLstd450 Op;
  long double (*Reference)(long double, long double);
};

#define UNARY(Op, Expression)                                                  \
  {GLSLstd450##Op, [](long double X, long double) { return Expression; }}

constexpr Function Functions[] = {
    UNARY(Sqrt, std::sqrt(X)),
    UNARY(InverseSqrt, 1 / std::sqrt(X)),
    UNARY(Sin, std::sin(X)),
    UNARY(Cos, std::cos(X)),
    UNARY(Tan, std::tan(X)),
    UNARY(Asin, std::asin(X)),
    UNARY(Acos, std::acos(X)),
    UNARY(Atan, std::atan(X)),
    UNARY(Sinh, std::sinh(X)),
    UNARY(Cosh, std::cosh(X)),
    UNARY(Tanh, std::tanh(X)),
    UNARY(Exp, std::exp(X)),
    UNARY(Exp2, std::exp2(X)),
    UNARY(Log, std::log(X)),
    UNARY(Log2, std::log2(X)),
    UNARY(Floor, std::floor(X)),
    UNARY(RoundEven, std::nearbyint(X)),
    {GLSLstd450Atan2,
     [](long double Y, long double X) { return std::atan2(Y, X); }},
    {GLSLstd450Pow,
     [](long double X, long double Y) { return std::pow(X, Y); }},
};

/// The result must be the nearest double, but for the reference's own error.
void expectNearest(const Function &F, double X, double Y) {
  SCOPED_TRACE(testing::Message() << "op " << F.Op << " of " << X << ", " << Y);
  const long double Wanted = F.Reference(X, Y);
  const double Got = compute(F.Op, X, Y);
  if (std::isnan(Wanted)) {
    EXPECT_EQ(std::bit_cast<uint64_t>(Got), 0x7FF8000000000000U);
    return;
  }
  const long double Slack = 4 * std::numeric_limits<long double>::epsilon();
  const auto Low = static_cast<double>(Wanted * (1 - Slack));
  const auto High = static_cast<double>(Wanted * (1 + Slack));
  EXPECT_GE(Got, std::min(Low, High));
  EXPECT_LE(Got, std::max(Low, High));
  EXPECT_EQ(std::signbit(Got), std::signbit(Wanted));
}

TEST(ScalarArithmetic, FunctionsRoundToNearest) {
  std::mt19937_64 Random(1);
  auto Draw = [&](int Exponents) {
    const auto Digits = static_cast<double>(static_cast<int64_t>(Random()));
    return std::ldexp(Digits, static_cast<int>(Random() % (2 * Exponents)) -
                                  Exponents - 62);
  };
  for (const Function &F : Functions)
    for (int Exponents : {1, 4, 12, 120})
      for (int I = 0; I != 250; ++I) {
        const double X = Draw(Exponents);
        expectNearest(F, X, Draw(Exponents));
      }
}

TEST(ScalarArithmetic, SpecialCasesAreThoseOfC) {
  constexpr double Values[] = {0,    0.5, 1,         1 + 0x1p-52, 2,
                               3,    101, M_PI,      M_PI_2,      M_PI_4,
                               1e30, 740, 0x1p-1074, HUGE_VAL};
  for (const Function &F : Functions)
    for (double X : Values)
      for (double Y : Values)
        for (double Sign : {1, -1}) {
          expectNearest(F, Sign * X, Y);
          expectNearest(F, Sign * X, -Y);
        }
}

TEST(ScalarArithmetic, HugeAnglesAreLeftAlone) {
  EXPECT_FALSE(computeScalar(GLSLstd450Sin, bitsOf(1e300)));
}

TEST(ScalarArithmetic, FloatsConvertAsOnTheHost) {
  std::mt19937_64 Random(2);
  for (int I = 0; I != 20000; ++I) {
    // Every exponent, beside and on the ties, and at the ends of each binade.
    const uint32_t Digits = I % 2 != 0 ? Random() & 0x7FFFFF : 0x7FFFFF;
    const uint32_t Bits = (Random() % 255 << 23) | Digits | (Random() << 31);
    const double Exact = std::bit_cast<float>(Bits);
    ASSERT_EQ(floatValue(Bits, 32), Exact);
    for (uint64_t Offset : {0, 0xFFFFFFF, 0x10000000, 0x10000001}) {
      const auto X =
          std::bit_cast<double>(std::bit_cast<uint64_t>(Exact) + Offset);
      ASSERT_EQ(floatBits(X, 32),
                std::bit_cast<uint32_t>(static_cast<float>(X)));
    }
  }
}

TEST(ScalarArithmetic, IgnoresTheHostsRoundingMode) {
  const double Sine = compute(GLSLstd450Sin, 1);
  for (int Mode : {FE_UPWARD, FE_DOWNWARD}) {
    std::fesetround(Mode);
    const double Again = compute(GLSLstd450Sin, 1);
    const uint64_t Tenth = floatBits(0.1, 32);
    std::fesetround(FE_TONEAREST);
    EXPECT_EQ(Again, Sine);
    EXPECT_EQ(Tenth, 0x3DCCCCCDU);
  }
}

} // namespace
