/// The whole source as an array of HLSL tokens. With all of them at hand,
/// looking ahead is indexing and a template is a position.
#pragma once

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Parse/Parse.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/SmallVector.h"

namespace hlslspv::parse {

/// Identifiers that mean something in some places and are names elsewhere.
enum class Word : uint8_t {
  None,
  Discard,
  PackOffset,
  SamplerState,
  Technique,
  // Modifiers.
  Attribute,
  InOut,
  RowMajor,
  ColumnMajor,
  SNorm,
  UNorm,
};

/// Only HLSL's keywords have keyword kinds. `>>` is followed by an extra `>`,
/// so that each half can close a template argument list.
struct Token : clang::Token {
  Word Meaning = Word::None;
  /// For Word::Attribute.
  AttrKind Modifier{};
  /// What `#pragma pack_matrix` says here.
  Majorness Packing = Majorness::Unspecified;
};

struct TokenArray : llvm::SmallVector<Token, 0> {
  /// Gives the heap back what is reserved and unused, without a copy.
  void shrinkToFit() {
    set_allocation_range(llvm::safe_realloc(data(), size_in_bytes()), size());
  }
};

/// Preprocesses the main file. The last token is `eof`.
TokenArray readTokens(clang::Preprocessor &PP, Diagnostics &Diags,
                      TokenHandler See);

} // namespace hlslspv::parse
