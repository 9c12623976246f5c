/// Reads plain text in the place of Clang's preprocessor, and sooner.
#pragma once

#include "Words.h"
#include <array>
#include <vector>

namespace hlslspv::parse {

/// Text is plain if preprocessing can neither change it nor warn of it: white
/// space, names that are no macros, numbers and the usual operators.
class PlainLexer {
public:
  PlainLexer(clang::Preprocessor &PP, const WordTable &Words)
      : PP(PP), Words(Words) {}

  /// Appends the plain tokens that are next in the current file, up to the
  /// limit on tokens. The preprocessor must just have given a token, and goes
  /// on as if it had given these too.
  void append(TokenArray &Tokens, Majorness Packing);

private:
  /// The start of a name, filled up with zeros.
  using Prefix = std::array<uint64_t, 2>;

  struct KnownWord {
    Prefix Spelling{};
    clang::IdentifierInfo *Name = nullptr;
    Classification Class;
  };

  // These return the length of the token at Text, or 0 if it is not plain.
  unsigned read(llvm::StringRef Text, Token &Tok);
  unsigned readWord(llvm::StringRef Text, Token &Tok);

  clang::Preprocessor &PP;
  const WordTable &Words;
  static constexpr unsigned RecentWordBits = 10;
  /// Spares most words the two hash tables.
  std::vector<KnownWord> RecentWords{size_t{1} << RecentWordBits};
};

} // namespace hlslspv::parse
