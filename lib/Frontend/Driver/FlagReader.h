/// Reads the values of parsed flags, and reports those that are wrong.
#pragma once

#include "Flags.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Option/ArgList.h"

namespace hlslspv {

struct BatchOptions;
struct Options;

template <typename T> struct Choice {
  llvm::StringRef Name;
  T Value;
};

struct FlagReader {
  using Arg = llvm::opt::Arg;

  const llvm::opt::InputArgList &Args;
  DiagnosticSink &Diags;

  bool has(FlagId Id) const { return Args.hasArgNoClaim(Id); }
  const Arg *last(FlagId Id) const { return Args.getLastArgNoClaim(Id); }

  /// Leaves \p Text alone if the flag is absent.
  void read(FlagId Id, std::string &Text) const {
    if (const Arg *A = last(Id))
      Text = A->getValue();
  }

  static llvm::StringRef name(const Arg &A) {
    return (A.getAlias() ? A.getAlias() : &A)->getSpelling().rtrim('=');
  }

  void reject(const Arg &A, const std::string &Expected,
              unsigned Index = 0) const {
    Diags.report({}, diag::err_flag_value, name(A), A.getValue(Index),
                 Expected);
  }

  uint32_t number(const Arg &A, unsigned Index = 0) const {
    uint32_t Value = 0;
    if (llvm::StringRef(A.getValue(Index)).getAsInteger(10, Value))
      reject(A, "a number from 0 to 4294967295", Index);
    return Value;
  }

  template <typename T>
  void choose(const Arg *A, T &Result,
              std::initializer_list<Choice<T>> Choices) const {
    if (!A)
      return;
    for (const Choice<T> &C : Choices)
      if (C.Name.equals_insensitive(A->getValue())) {
        Result = C.Value;
        return;
      }
    auto Name = [](const Choice<T> &C) { return C.Name; };
    reject(*A, "one of " + llvm::join(llvm::map_range(Choices, Name), ", "));
  }

  void forbidTogether(FlagId First, FlagId Second) const {
    if (has(First) && has(Second))
      Diags.report({}, diag::err_flag_conflict, name(*last(First)),
                   name(*last(Second)));
  }

  void require(FlagId Id, bool IsMet, const char *Need) const {
    if (has(Id) && !IsMet)
      Diags.report({}, diag::err_flag_needs, name(*last(Id)), Need);
  }
};

/// Reads the flags that decide what the module holds.
void readCodeFlags(const FlagReader &Flags, Options &Opts);

/// Relative paths start from \p Folder, which is absolute.
BatchOptions readBatchFlags(const FlagReader &Flags,
                            llvm::ArrayRef<llvm::StringRef> ResponseFiles,
                            llvm::StringRef Folder);

} // namespace hlslspv
