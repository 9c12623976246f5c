/// The entry to the parser and checker.
#pragma once

namespace clang {
class ASTConsumer;
class ASTContext;
class Preprocessor;
} // namespace clang

namespace hlslspv {

class Diagnostics;
struct Options;

/// Enters PP's main file, and parses and checks it into AST. Consumer gets each
/// top-level declaration and then the translation unit, even after errors; the
/// caller has initialized it. No clang::Sema is needed, and one that exists is
/// left alone. PP must lex C++11 or later (`::`, `template`, `true`); HLSL's
/// own keywords need no language option.
void parseTranslationUnit(clang::Preprocessor &PP, clang::ASTContext &AST,
                          Diagnostics &Diags, const Options &Opts,
                          clang::ASTConsumer &Consumer);

} // namespace hlslspv
