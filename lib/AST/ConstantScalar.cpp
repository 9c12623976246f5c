/// Converts constant scalars between kinds.
#include "hlslspv/AST/Evaluator.h"

#include <bit>

namespace hlslspv {

ConstantScalar ConstantScalar::fromInteger(ScalarKind Kind, int64_t Value) {
  return fromBits(ScalarKind::Int64, Value).convertTo(Kind);
}

ConstantScalar ConstantScalar::fromFloat(ScalarKind Kind, double Value) {
  return fromBits(ScalarKind::Double, std::bit_cast<uint64_t>(Value))
      .convertTo(Kind);
}

int64_t ConstantScalar::asInteger() const {
  return static_cast<int64_t>(convertTo(ScalarKind::Int64).Bits);
}

double ConstantScalar::asFloat() const {
  return floatValue(Bits, getBitWidth(Kind));
}

ConstantScalar ConstantScalar::convertTo(ScalarKind Target) const {
  if (Target == Kind)
    return *this;
  return {Target,
          convertScalar(Bits, getNumberType(Kind), getNumberType(Target))};
}

} // namespace hlslspv
