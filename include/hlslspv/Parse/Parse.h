/// The entry to the parser and checker.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class ASTConsumer;
class ASTContext;
class Expr;
class NamedDecl;
class Preprocessor;
class SourceLocation;
} // namespace clang

namespace hlslspv {

class Diagnostics;
struct Options;

/// Called where parsing stops at the preprocessor's code-completion point, with
/// the declarations that can be named there. After `Object.`, Object is set
/// too.
using CompletionHandler = llvm::function_ref<void(
    const clang::Expr *Object, llvm::ArrayRef<clang::NamedDecl *> Names)>;

/// Called with what each name is found to be, perhaps more than once. The tree
/// does not keep where types and namespaces are named.
using ReferenceHandler =
    llvm::function_ref<void(clang::SourceLocation, const clang::NamedDecl &)>;

/// Enters PP's main file, and parses and checks it into AST. Consumer gets each
/// top-level declaration and then the translation unit, even after errors; the
/// caller has initialized it. No clang::Sema is needed, and one that exists is
/// left alone. PP must lex C++11 or later (`::`, `template`, `true`); HLSL's
/// own keywords need no language option.
void parseTranslationUnit(clang::Preprocessor &PP, clang::ASTContext &AST,
                          Diagnostics &Diags, const Options &Opts,
                          clang::ASTConsumer &Consumer,
                          CompletionHandler Complete = {}, ReferenceHandler Refer = {});

} // namespace hlslspv
