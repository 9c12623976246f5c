/// The typed numbers in a description, and their bytes.
#pragma once

#include "Description.h"

#include <cstdint>

namespace hlslspv::run {

struct ScalarType {
  enum Kind : uint8_t { Unsigned, Signed, Float };

  Kind Class = Unsigned;
  unsigned Size = 4; ///< In bytes.
};

inline constexpr ScalarType UInt32Type{ScalarType::Unsigned, 4};
inline constexpr ScalarType Float32Type{ScalarType::Float, 4};

std::optional<ScalarType> parseScalarType(llvm::StringRef Name);

struct Value {
  ScalarType Type;
  uint64_t Bits = 0;
  bool IsAny = false;        ///< `_`: zero as input, anything as a result.
  llvm::StringRef AddressOf; ///< `&Name`: a buffer's device address.

  static Value read(ScalarType Type, const uint8_t *Bytes);
  double toDouble() const;
  std::string str() const;
  /// The tolerance is absolute up to 1 and relative above for floats, and
  /// absolute for integers.
  bool accepts(const Value &Actual, double Tolerance) const;
};

/// A type's name among the words applies to those after it.
std::vector<Value> parseValues(const Statement &S, ScalarType DefaultType);

/// Packs the values with no padding.
std::vector<uint8_t> toBytes(llvm::ArrayRef<Value> Values);

} // namespace hlslspv::run
