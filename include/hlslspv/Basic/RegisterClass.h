/// Direct3D's classes of registers.
#pragma once

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringRef.h"

namespace hlslspv {

/// Each value is its letter, as in `register(t3)`.
enum class RegisterClass : char {
  None = 0,
  ConstantBuffer = 'b',
  Sampler = 's',
  ShaderResource = 't',
  UnorderedAccess = 'u',
  /// These two place a global in `$Globals`, and have no descriptor.
  FloatConstant = 'c',
  IntegerConstant = 'i',
};

namespace detail {
inline constexpr llvm::StringLiteral RegisterLetters = "bstuci";
} // namespace detail

/// Takes either case. None for a letter that is no class.
inline RegisterClass parseRegisterClass(char Letter) {
  const char Lower = llvm::toLower(Letter);
  return detail::RegisterLetters.contains(Lower) ? RegisterClass{Lower}
                                                 : RegisterClass::None;
}

/// "t"; empty for None.
inline llvm::StringRef letterOf(RegisterClass Class) {
  const llvm::StringRef All = detail::RegisterLetters;
  return All.substr(All.find(static_cast<char>(Class)), 1);
}

constexpr bool isDescriptorClass(RegisterClass Class) {
  using enum RegisterClass;
  return Class == ConstantBuffer || Class == Sampler ||
         Class == ShaderResource || Class == UnorderedAccess;
}

} // namespace hlslspv
