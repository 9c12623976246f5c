/// Converts constant scalars between kinds.
#include "hlslspv/AST/Evaluator.h"

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APSInt.h"

using llvm::APFloat;

namespace hlslspv {

static APFloat toHalf(double Value) {
  APFloat Half(Value);
  bool LosesInformation = false;
  Half.convert(APFloat::IEEEhalf(), APFloat::rmNearestTiesToEven,
               &LosesInformation);
  return Half;
}

/// Rounds once: going through a double would round some large integers twice.
template <typename IntegerT>
static ConstantScalar integerToFloat(ScalarKind Kind, IntegerT Value) {
  return ConstantScalar::fromFloat(Kind, getBitWidth(Kind) == 32
                                             ? static_cast<float>(Value)
                                             : static_cast<double>(Value));
}

ConstantScalar ConstantScalar::fromInteger(ScalarKind Kind, int64_t Value) {
  if (isFloat(Kind))
    return integerToFloat(Kind, Value);
  if (Kind == ScalarKind::Bool)
    return {Kind, Value != 0 ? 1U : 0U};
  unsigned Width = getBitWidth(Kind);
  if (isSignedInteger(Kind))
    return {Kind, static_cast<uint64_t>(llvm::SignExtend64(Value, Width))};
  return {Kind, Value & llvm::maxUIntN(Width)};
}

ConstantScalar ConstantScalar::fromFloat(ScalarKind Kind, double Value) {
  if (Kind == ScalarKind::Bool)
    return fromInteger(Kind, Value != 0 ? 1 : 0);
  unsigned Width = getBitWidth(Kind);
  if (!isFloat(Kind)) {
    llvm::APSInt Integer(Width, isUnsignedInteger(Kind));
    bool IsExact = false;
    APFloat(Value).convertToInteger(Integer, APFloat::rmTowardZero, &IsExact);
    return fromInteger(Kind, Integer.getSExtValue());
  }
  if (Width == 16)
    Value = toHalf(Value).convertToDouble();
  else if (Width == 32)
    Value = static_cast<float>(Value);
  return {Kind, std::bit_cast<uint64_t>(Value)};
}

uint64_t ConstantScalar::bits() const {
  unsigned Width = getBitWidth(Kind);
  if (!isFloat(Kind) || Width == 64)
    return Storage & llvm::maxUIntN(Width);
  if (Width == 32)
    return std::bit_cast<uint32_t>(static_cast<float>(asFloat()));
  return toHalf(asFloat()).bitcastToAPInt().getZExtValue();
}

ConstantScalar ConstantScalar::convertTo(ScalarKind Target) const {
  if (Target == Kind)
    return *this;
  if (isFloat(Kind))
    return fromFloat(Target, asFloat());
  if (Kind == ScalarKind::UInt64 && isFloat(Target))
    return integerToFloat(Target, Storage);
  return fromInteger(Target, asInteger());
}

} // namespace hlslspv
