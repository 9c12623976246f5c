/// Decodes vector (`xyzw`, `rgba`) and matrix (`_m00`, `_11`) swizzles.
#pragma once

#include "hlslspv/AST/Types.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class ExtVectorElementExpr;
} // namespace clang

namespace hlslspv {

/// The one to four components that a swizzle selects. One component gives a
/// scalar and several a vector. Clang's own decoding (getEncodedElementAccess,
/// containsDuplicateElements) is wrong for matrices.
struct Swizzle {
  enum ErrorKind : uint8_t { Valid, Malformed, MixedSets, OutOfRange, TooLong };

  /// Flat indices into the base: `Row * Columns + Column` for a matrix.
  llvm::SmallVector<unsigned, 4> Indices;
  ErrorKind Error = Valid;

  bool hasDuplicates() const;
};

Swizzle parseSwizzle(llvm::StringRef Accessor, Shape Base);

/// The components of a checked swizzle, whose base is a scalar, vector or
/// matrix.
Swizzle getSwizzle(const clang::ExtVectorElementExpr &E);

} // namespace hlslspv
