/// Which words are more than names.
#pragma once

#include "Tokens.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class IdentifierTable;
} // namespace clang

namespace hlslspv::parse {

struct Classification {
  clang::tok::TokenKind Kind = clang::tok::identifier;
  Word Meaning = Word::None;
  AttrKind Modifier{};

  void applyTo(Token &Tok) const {
    Tok.setKind(Kind);
    Tok.Meaning = Meaning;
    Tok.Modifier = Modifier;
  }
};

class WordTable {
public:
  explicit WordTable(clang::IdentifierTable &Names);

  Classification lookup(const clang::IdentifierInfo *Name) const {
    return Classes.lookup(Name);
  }

private:
  llvm::DenseMap<const clang::IdentifierInfo *, Classification> Classes;
};

/// Makes Tok the word Name.
void respell(Token &Tok, clang::IdentifierInfo &Name);

} // namespace hlslspv::parse
