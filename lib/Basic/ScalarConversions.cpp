/// Converts the bits of constants between number types.
#include "hlslspv/Basic/ScalarArithmetic.h"

#include "llvm/ADT/APSInt.h"

#include <bit>

using llvm::APFloat;
using llvm::APInt;

namespace hlslspv {
namespace {

constexpr auto Nearest = APFloat::rmNearestTiesToEven;

// Nearly every literal is zero or a normal float, and converts without APFloat.
constexpr unsigned ExtraDigits = 52 - 23;
constexpr uint64_t ExtraBias = uint64_t{1023 - 127} << 52;

bool isNormalFloatExponent(uint64_t Biased) { return Biased - 1 < 254; }

std::optional<uint64_t> narrowNormal(uint64_t Double) {
  const uint64_t Magnitude = (Double & llvm::maxIntN(64)) - ExtraBias;
  if (!isNormalFloatExponent(Magnitude >> 52))
    return std::nullopt;
  // A carry out of the digits raises the exponent, up to that of infinity.
  const uint64_t IsOdd = Magnitude >> ExtraDigits & 1;
  return (Double >> 63 << 31) |
         (Magnitude + llvm::maxUIntN(ExtraDigits - 1) + IsOdd) >> ExtraDigits;
}

std::optional<uint64_t> widenNormal(uint64_t Float) {
  const uint64_t Magnitude = Float & llvm::maxIntN(32);
  if (!isNormalFloatExponent(Magnitude >> 23))
    return std::nullopt;
  return (Float >> 31 << 63) | ((Magnitude << ExtraDigits) + ExtraBias);
}

uint64_t resizeFloat(uint64_t Bits, unsigned From, unsigned To) {
  if (From == To || Bits == 0)
    return Bits;
  if (From != 16 && To != 16)
    if (std::optional<uint64_t> Normal =
            To == 32 ? narrowNormal(Bits) : widenNormal(Bits))
      return *Normal;
  APFloat Number(floatSemantics(From), APInt(From, Bits));
  bool Inexact = false;
  Number.convert(floatSemantics(To), Nearest, &Inexact);
  return Number.bitcastToAPInt().getZExtValue();
}

uint64_t floatToInteger(uint64_t Bits, unsigned Width, NumberType To) {
  llvm::APSInt Integer(To.Width, To.Class == NumberType::Unsigned);
  bool Exact = false;
  APFloat(floatSemantics(Width), APInt(Width, Bits))
      .convertToInteger(Integer, APFloat::rmTowardZero, &Exact);
  return Integer.getZExtValue();
}

uint64_t integerToFloat(uint64_t Integer, bool Signed, unsigned Width) {
  // A double holds these exactly, on any host.
  if (llvm::isUInt<53>(Integer))
    return floatBits(static_cast<double>(static_cast<int64_t>(Integer)), Width);
  APFloat Number(floatSemantics(Width));
  Number.convertFromAPInt(APInt(64, Integer), Signed, Nearest);
  return Number.bitcastToAPInt().getZExtValue();
}

} // namespace

const llvm::fltSemantics &floatSemantics(unsigned Width) {
  if (Width == 16)
    return APFloat::IEEEhalf();
  return Width == 32 ? APFloat::IEEEsingle() : APFloat::IEEEdouble();
}

uint64_t convertScalar(uint64_t Bits, NumberType From, NumberType To) {
  const bool IsFloat = From.Class == NumberType::Float;
  if (To.Class == NumberType::Bool)
    return (IsFloat ? Bits & llvm::maxIntN(From.Width) : Bits) != 0 ? 1 : 0;
  if (IsFloat)
    return To.Class == NumberType::Float
               ? resizeFloat(Bits, From.Width, To.Width)
               : floatToInteger(Bits, From.Width, To);
  const bool IsSigned = From.Class == NumberType::Signed;
  if (IsSigned)
    Bits = llvm::SignExtend64(Bits, From.Width);
  return To.Class == NumberType::Float
             ? integerToFloat(Bits, IsSigned, To.Width)
             : Bits & llvm::maxUIntN(To.Width);
}

uint64_t floatBits(double Number, unsigned Width) {
  return resizeFloat(std::bit_cast<uint64_t>(Number), 64, Width);
}

double floatValue(uint64_t Bits, unsigned Width) {
  return std::bit_cast<double>(resizeFloat(Bits, Width, 64));
}

} // namespace hlslspv
