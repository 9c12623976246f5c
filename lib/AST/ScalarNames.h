/// The names of the numeric types.
#pragma once

#include "hlslspv/AST/Types.h"
#include <string_view>

namespace hlslspv {

struct ScalarName {
  llvm::StringLiteral Name;
  ScalarKind Kind;
  /// Under -enable-16bit-types.
  ScalarKind NativeKind = Kind;
};

/// A name comes before those that are a prefix of it.
inline constexpr ScalarName ScalarNames[] = {
    {"float16_t", ScalarKind::Float16},
    {"float32_t", ScalarKind::Float},
    {"float64_t", ScalarKind::Double},
    {"float", ScalarKind::Float},
    {"int16_t", ScalarKind::Int16},
    {"int32_t", ScalarKind::Int},
    {"int64_t", ScalarKind::Int64},
    {"int8_t4_packed", ScalarKind::PackedInt8},
    {"int", ScalarKind::Int},
    {"uint16_t", ScalarKind::UInt16},
    {"uint32_t", ScalarKind::UInt},
    {"uint64_t", ScalarKind::UInt64},
    {"uint8_t4_packed", ScalarKind::PackedUInt8},
    {"uint", ScalarKind::UInt},
    {"bool", ScalarKind::Bool},
    {"half", ScalarKind::Half, ScalarKind::Float16},
    {"double", ScalarKind::Double},
    {"dword", ScalarKind::UInt},
    {"min16float", ScalarKind::Min16Float, ScalarKind::NativeMin16Float},
    {"min10float", ScalarKind::Min10Float, ScalarKind::NativeMin10Float},
    {"min16int", ScalarKind::Min16Int, ScalarKind::NativeMin16Int},
    {"min12int", ScalarKind::Min12Int, ScalarKind::NativeMin12Int},
    {"min16uint", ScalarKind::Min16UInt, ScalarKind::NativeMin16UInt},
};

/// What follows a scalar's name: nothing, "3" or "3x4". Else gives no shape.
constexpr Shape parseDimensions(std::string_view Suffix, ScalarKind K) {
  auto IsSize = [](char C) { return C >= '1' && C <= '4'; };
  if (Suffix.empty())
    return Shape::scalar(K);
  if (Suffix.size() == 1 && IsSize(Suffix[0]))
    return Shape::vector(K, Suffix[0] - '0');
  if (Suffix.size() == 3 && IsSize(Suffix[0]) && Suffix[1] == 'x' &&
      IsSize(Suffix[2]))
    return Shape::matrix(K, Suffix[0] - '0', Suffix[2] - '0');
  return {};
}

} // namespace hlslspv
