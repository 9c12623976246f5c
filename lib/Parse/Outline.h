/// Reads a template's declaration while its parameters are still unknown.
#pragma once

#include "Parser.h"

namespace hlslspv::parse {

class Outliner {
public:
  Outliner(Parser &P, llvm::ArrayRef<sema::WrittenParameter> Parameters)
      : P(P), Parameters(Parameters) {}

  /// Skips attributes and modifiers, and notes `static` in Spec if given.
  /// Returns the mask of the qualifiers among them.
  unsigned skipModifiers(sema::DeclSpec *Spec = nullptr);
  /// Skips a type, without modifiers or array sizes.
  void skipType();
  /// Skips an expression or a type, up to the `,` or bracket that ends it.
  void skipOperand(bool EndsAtAngle);
  /// Skips up to the `,` or `>` that ends a template argument.
  void skipArgument();
  /// Skips `<...>`.
  void skipArguments();
  /// Skips the rest of a declaration. Returns whether it has a body in braces.
  bool skipDeclaration();

  /// A type with its modifiers.
  sema::Pattern readType();
  /// A type or a value.
  sema::Pattern readArgument();
  /// `<...>`.
  std::vector<sema::Pattern> readArguments();
  /// `(...)`.
  std::vector<sema::Pattern> readFunctionParameters();

  /// Consumes `A::B::c` as far as it is known without the parameters, and gives
  /// what the last part consumed names, or null.
  clang::NamedDecl *readKnownName();
  /// Whether a token from Start up to the cursor is a parameter's name.
  bool mentionsParameter(TokenIndex Start) const;

private:
  std::optional<unsigned> findParameter(const Token &Tok) const;
  bool opensArguments() const;

  sema::Pattern readDependentName();
  sema::Pattern readArraySizes(sema::Pattern Element, unsigned Open = 0);
  sema::Pattern getOpaque(TokenIndex Start) const;
  sema::Pattern readFixed(TokenIndex Start, bool IsType);

  Parser &P;
  llvm::ArrayRef<sema::WrittenParameter> Parameters;
};

} // namespace hlslspv::parse
