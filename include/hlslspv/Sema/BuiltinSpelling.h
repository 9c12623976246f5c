/// Writes out what is built in, for messages and editors.
#pragma once

#include "clang/AST/Type.h"
#include <string>
#include <vector>

namespace hlslspv::sema {

struct SpelledSignature {
  std::string Result;
  std::string Name;
  /// One that may be left out is in brackets.
  std::vector<std::string> Parameters;

  /// `float3 cross(float3 a, float3 b)`.
  std::string str() const;
};

/// The forms of the methods of `Object`, or if that is null of the intrinsics.
/// A `Name` picks those of one.
std::vector<SpelledSignature> spellBuiltins(bool InVk, clang::QualType Object,
                                            llvm::StringRef Name = {});

/// RAY_FLAG_NONE and its like.
std::vector<llvm::StringRef> builtinConstantNames(bool InVk);

} // namespace hlslspv::sema
