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

/// The common macros of <cerrno>, <cmath>, <cstdio> and <climits>, which a host
/// program is likely to have included.
static constexpr llvm::StringLiteral LibraryMacros =
    " E2BIG EACCES EADDRINUSE EADDRNOTAVAIL EADV EAFNOSUPPORT EAGAIN EALREADY "
    "EBADE EBADF EBADFD EBADMSG EBADR EBADRQC EBADSLT EBFONT EBUSY ECANCELED "
    "ECHILD ECHRNG ECOMM ECONNABORTED ECONNREFUSED ECONNRESET EDEADLK "
    "EDEADLOCK EDESTADDRREQ EDOM EDOTDOT EDQUOT EEXIST EFAULT EFBIG "
    "EHOSTDOWN EHOSTUNREACH EIDRM EILSEQ EINPROGRESS EINTR EINVAL EIO "
    "EISCONN EISDIR EISNAM EKEYEXPIRED EKEYREJECTED EKEYREVOKED EL2HLT "
    "EL2NSYNC EL3HLT EL3RST ELIBACC ELIBBAD ELIBEXEC ELIBMAX ELIBSCN ELNRNG "
    "ELOOP EMEDIUMTYPE EMFILE EMLINK EMSGSIZE EMULTIHOP ENAMETOOLONG ENAVAIL "
    "ENETDOWN ENETRESET ENETUNREACH ENFILE ENOANO ENOBUFS ENOCSI ENODATA "
    "ENODEV ENOENT ENOEXEC ENOKEY ENOLCK ENOLINK ENOMEDIUM ENOMEM ENOMSG "
    "ENONET ENOPKG ENOPROTOOPT ENOSPC ENOSR ENOSTR ENOSYS ENOTBLK ENOTCONN "
    "ENOTDIR ENOTEMPTY ENOTNAM ENOTRECOVERABLE ENOTSOCK ENOTSUP ENOTTY "
    "ENOTUNIQ ENXIO EOPNOTSUPP EOVERFLOW EOWNERDEAD EPERM EPFNOSUPPORT EPIPE "
    "EPROTO EPROTONOSUPPORT EPROTOTYPE ERANGE EREMCHG EREMOTE EREMOTEIO "
    "ERESTART ERFKILL EROFS ESHUTDOWN ESOCKTNOSUPPORT ESPIPE ESRCH ESRMNT "
    "ESTALE ESTRPIPE ETIME ETIMEDOUT ETOOMANYREFS ETXTBSY EUCLEAN EUNATCH "
    "EUSERS EWOULDBLOCK EXDEV EXFULL FP_INFINITE FP_NAN FP_NORMAL "
    "FP_SUBNORMAL FP_ZERO HUGE_VAL HUGE_VALF HUGE_VALL MATH_ERREXCEPT "
    "MATH_ERRNO MAXFLOAT M_1_PI M_2_PI M_2_SQRTPI M_E M_LN10 M_LN2 M_LOG10E "
    "M_LOG2E M_PI M_PI_2 M_PI_4 M_SQRT1_2 M_SQRT2 math_errhandling BUFSIZ "
    "FILENAME_MAX FOPEN_MAX L_tmpnam SEEK_CUR SEEK_END SEEK_SET TMP_MAX "
    "CHAR_BIT LINE_MAX MB_LEN_MAX NAME_MAX PATH_MAX ";

/// Whether \p Name is like the limits in <cstdint> and <climits>.
static bool isLimitMacro(StringRef Name) {
  auto [Type, Limit] = Name.rsplit('_');
  return llvm::is_contained({"MIN", "MAX", "WIDTH", "C"}, Limit) &&
         (Type.starts_with("INT") || Type.starts_with("UINT") ||
          llvm::is_contained({"CHAR", "LLONG", "LONG", "PTRDIFF", "SCHAR",
                              "SHRT", "SIG_ATOMIC", "SIZE", "SSIZE", "UCHAR",
                              "ULLONG", "ULONG", "USHRT", "WCHAR", "WINT"},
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
  const std::string Word = ' ' + Name + ' ';
  if (Reserved.contains(Word) || LibraryMacros.contains(Word) ||
      isLimitMacro(Name))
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
