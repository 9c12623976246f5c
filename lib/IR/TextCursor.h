/// The tokens of the IR's text form.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/Twine.h"
#include <vector>

namespace hlslspv::ir::text {

/// A word or number, a quoted string, a name with its sigil, or a punctuator.
struct Token {
  llvm::StringRef Text; ///< Empty at the end.
  unsigned Line;
  unsigned Column;
};

/// The first failure moves the cursor to the end, so that every loop stops.
class Cursor {
public:
  explicit Cursor(llvm::StringRef Text);

  llvm::ArrayRef<Token> tokens() const { return Tokens; }
  const Token &peek() const { return Tokens[Position]; }
  bool atEnd() const { return peek().Text.empty(); }
  bool atLineStart() const {
    return atEnd() || !Position || Tokens[Position - 1].Line != peek().Line;
  }
  bool at(llvm::StringRef Text) const { return peek().Text == Text; }
  bool atPrefix(char First) const { return peek().Text.starts_with(First); }
  bool atNumber() const;

  llvm::StringRef take();
  bool accept(llvm::StringRef Text);
  void expect(llvm::StringRef Text);
  uint64_t number(uint64_t Maximum = UINT32_MAX);
  std::string string();
  /// The position of the next word among \p Names.
  unsigned oneOf(llvm::ArrayRef<llvm::StringLiteral> Names);
  /// Reads items separated by commas, then \p Close.
  void list(llvm::StringRef Close, llvm::function_ref<void()> Item);

  /// Fails at the next token, or at the one last taken.
  void fail(const llvm::Twine &Message);
  void failBack(const llvm::Twine &Message);
  /// "line:column: message"; empty if nothing failed.
  const std::string &failure() const { return Failure; }

private:
  std::vector<Token> Tokens;
  size_t Position = 0;
  std::string Failure;
};

/// What a token such as `%x~1` or `@"a b"` names; empty for a number.
std::string nameOf(llvm::StringRef Spelling);

} // namespace hlslspv::ir::text
