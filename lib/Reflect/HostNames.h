/// Turns a shader's names into C++ identifiers.
#pragma once

#include "llvm/ADT/StringMap.h"
#include <initializer_list>
#include <string>

namespace hlslspv::reflect {

/// The names of one C++ scope.
class NameScope {
public:
  NameScope(std::initializer_list<llvm::StringRef> Taken = {});

  /// A new identifier, as like \p Wanted as C++ and the scope allow.
  std::string claim(llvm::StringRef Wanted);

private:
  /// For each name, the last number that was put after it.
  llvm::StringMap<unsigned> Suffixes;
};

} // namespace hlslspv::reflect
