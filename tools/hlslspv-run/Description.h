/// The text that describes a run: its inputs, its work and its expected
/// results.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace hlslspv::run {

template <typename T> struct Choice {
  llvm::StringLiteral Name;
  T Value;
};

/// `keyword [name] [key=value...] [=] [words...]`. It points into the text.
struct Statement {
  std::string Where; ///< "file:line"
  llvm::StringRef Keyword;
  llvm::StringRef Name;
  llvm::StringMap<llvm::StringRef> Settings;
  std::vector<llvm::StringRef> Words;

  [[noreturn]] void fail(const llvm::Twine &Message) const;

  uint32_t number(llvm::StringRef Key, uint32_t Default) const;
  double real(llvm::StringRef Key, double Default) const;
  /// Up to three numbers, as in `size=4x2` or `at=1,0`.
  std::array<uint32_t, 3> triple(llvm::StringRef Key, char Separator,
                                 uint32_t Default) const;

  template <typename T, size_t N>
  std::optional<T> choice(llvm::StringRef Key,
                          const Choice<T> (&Choices)[N]) const {
    auto Setting = Settings.find(Key);
    if (Setting == Settings.end())
      return std::nullopt;
    std::string Names;
    for (const Choice<T> &C : Choices) {
      if (C.Name == Setting->second)
        return C.Value;
      Names += (" " + C.Name).str();
    }
    fail("unknown " + Key + " '" + Setting->second + "'; choose from" + Names);
  }
};

struct Description {
  std::string Path;
  std::vector<Statement> Statements;

  /// With prefixes, reads only what follows `PREFIX:` on a line, so that a
  /// description can live in a shader's comments.
  static Description parse(llvm::StringRef Path, llvm::StringRef Text,
                           llvm::ArrayRef<std::string> Prefixes);

  auto all(llvm::StringRef Keyword) const {
    return llvm::make_filter_range(Statements, [Keyword](const Statement &S) {
      return S.Keyword == Keyword;
    });
  }

  /// Null if there is none.
  const Statement *find(llvm::StringRef Keyword,
                        llvm::StringRef Name = "") const;
};

} // namespace hlslspv::run
