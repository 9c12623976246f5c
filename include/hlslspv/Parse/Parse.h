/// The entry to the parser and checker.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class ASTConsumer;
class ASTContext;
class DeclContext;
class Expr;
class NamedDecl;
class Preprocessor;
class SourceLocation;
class Token;
} // namespace clang

namespace hlslspv {

class Diagnostics;
struct Options;

/// What may be written at the preprocessor's code-completion point.
struct CompletionPoint {
  enum KindType : uint8_t { Name, Semantic, Attribute, VkAttribute };

  KindType Kind = Name;
  /// Set after `Scope::`, and after `Object.` if that is a struct.
  const clang::DeclContext *Scope = nullptr;
  const clang::Expr *Object = nullptr;
  /// The declarations that can be named there, innermost first.
  llvm::ArrayRef<clang::NamedDecl *> Names = {};
};

/// Called where parsing stops for that point.
using CompletionHandler = llvm::function_ref<void(const CompletionPoint &)>;

/// Called with what each name is found to be, perhaps more than once. The tree
/// does not keep where types and namespaces are named.
using ReferenceHandler =
    llvm::function_ref<void(clang::SourceLocation, const clang::NamedDecl &)>;

using TokenHandler = llvm::function_ref<void(const clang::Token &)>;

/// How a caller follows the parser. Each may be empty.
struct ParseHooks {
  /// Sees each token that preprocessing gives. A word's kind may be C++'s or
  /// HLSL's.
  TokenHandler SeeToken;
  /// Asked once all is preprocessed. If not, nothing is parsed.
  llvm::function_ref<bool()> ShouldParse;
  CompletionHandler Complete;
  ReferenceHandler Refer;
};

/// Whether \p Name is a keyword. Modifiers such as `center` and `sample` are
/// not: they can be names too.
bool isReservedWord(llvm::StringRef Name);

/// Enters PP's main file, and parses and checks it into AST. Consumer gets each
/// top-level declaration and then the translation unit, even after errors; the
/// caller has initialized it. No clang::Sema is needed, and one that exists is
/// left alone. PP must lex C++11 or later (`::`, `template`, `true`); HLSL's
/// own keywords need no language option.
void parseTranslationUnit(clang::Preprocessor &PP, clang::ASTContext &AST,
                          Diagnostics &Diags, const Options &Opts,
                          clang::ASTConsumer &Consumer,
                          const ParseHooks &Hooks);

} // namespace hlslspv
