/// Finds what each name in the source stands for.
#pragma once

#include "Workspace.h"

namespace clang {
class ExtVectorElementExpr;
class MacroInfo;
} // namespace clang

namespace hlslspv::server {

/// A name as it is written once. It has a declaration, a macro or a swizzle.
struct Occurrence {
  /// In a file.
  clang::SourceLocation Loc;
  const clang::NamedDecl *Named = nullptr;
  const clang::MacroInfo *Macro = nullptr;
  const clang::ExtVectorElementExpr *Swizzle = nullptr;
  bool IsDeclaration = false;
};

/// A parsed translation unit with its names.
struct Unit {
  clang::Preprocessor &PP;
  clang::ASTContext &AST;
  Places Map;
  /// In the order of their locations, one for each.
  std::vector<Occurrence> Occurrences;
  /// What `#if` left out, with the directives at both ends.
  std::vector<clang::SourceRange> Inactive;

  /// The name that \p Place is in or touches, or null.
  const Occurrence *find(const FilePlace &Place) const;
  /// Where the symbol is first declared, which identifies it and all its
  /// instantiations. Invalid for what is built in.
  clang::SourceLocation origin(const Occurrence &Name) const;
};

/// Parses, and calls \p Use even after errors.
void withUnit(Workspace &Files, const Command &Root,
              llvm::function_ref<void(const Unit &)> Use);

} // namespace hlslspv::server
