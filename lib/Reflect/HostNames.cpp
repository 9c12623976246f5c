/// Turns a shader's names into C++ identifiers.

#include "HostNames.h"
#include "llvm/ADT/StringExtras.h"

using llvm::StringRef;

namespace hlslspv::reflect {

/// Keywords up to C++26, and the macros without arguments that compilers and
/// the header's includes define.
static constexpr llvm::StringLiteral Reserved =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch "
    "char char8_t char16_t char32_t class co_await co_return co_yield compl "
    "concept const const_cast consteval constexpr constinit continue "
    "contract_assert decltype default delete do double dynamic_cast else enum "
    "explicit export extern false float for friend goto if inline int long "
    "mutable namespace new noexcept not not_eq nullptr operator or or_eq "
    "private protected public register reinterpret_cast requires return short "
    "signed sizeof static static_assert static_cast struct switch template "
    "this thread_local throw true try typedef typeid typename typeof union "
    "unsigned using virtual void volatile wchar_t while xor xor_eq "
    "assert errno i386 linux offsetof std stderr stdin stdout unix EOF "
    "INFINITY NAN NULL WIN32 ";

/// Whether \p Name is like the limits in <cstdint>.
static bool isLimitMacro(StringRef Name) {
  auto [Type, Limit] = Name.rsplit('_');
  return llvm::is_contained({"MIN", "MAX", "WIDTH", "C"}, Limit) &&
         (Type.starts_with("INT") || Type.starts_with("UINT") ||
          llvm::is_contained({"PTRDIFF", "SIG_ATOMIC", "SIZE", "WCHAR", "WINT"},
                             Type));
}

static std::string identifier(StringRef Wanted) {
  std::string Name;
  for (char C : Wanted.ltrim('$').rtrim(']'))
    if (llvm::isAlnum(C))
      Name += C;
    else if (!Name.ends_with('_'))
      Name += '_';
  // C++ keeps these for the compiler's own keywords and macros.
  if (Name.starts_with('_') &&
      (Wanted.starts_with("__") || llvm::isUpper(Name[1])))
    Name.erase(0, 1);
  if (Name.empty() || llvm::isDigit(Name.front()))
    Name.insert(0, "n");
  if (Reserved.contains(' ' + Name + ' ') || isLimitMacro(Name))
    Name += '_';
  return Name;
}

NameScope::NameScope(std::initializer_list<StringRef> Taken) {
  for (StringRef Name : Taken)
    Suffixes[Name] = 1;
}

std::string NameScope::claim(StringRef Wanted) {
  const std::string Base = identifier(Wanted);
  std::string Name = Base;
  while (!Suffixes.try_emplace(Name, 1).second)
    Name = Base + (Base.ends_with('_') ? "" : "_") +
           std::to_string(++Suffixes[Base]);
  return Name;
}

} // namespace hlslspv::reflect
