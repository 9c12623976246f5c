/// Name lookup. The parser looks names up; expressions get the results.
#pragma once

#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/SmallVector.h"

namespace hlslspv::sema {

class Context;

/// One declaration, or several functions and function templates. `using` is
/// already seen through, and a function appears once, as its latest
/// declaration. Empty if nothing was found; nothing has been reported then.
using LookupResult = llvm::SmallVector<clang::NamedDecl *, 4>;

/// Looks outward from the current scope, and last among the built-in names.
LookupResult lookupUnqualified(Context &Ctx, clang::DeclarationName Name);

/// Looks in a namespace, the translation unit, an enum or a complete record.
LookupResult lookupQualified(Context &Ctx, clang::DeclContext *Scope,
                             clang::DeclarationName Name);

/// Looks in a complete record, then in its bases. Operators are members too:
/// pass `DeclarationNames.getCXXOperatorName`. A result's DeclContext tells
/// which base holds it.
LookupResult lookupMember(Context &Ctx, const clang::CXXRecordDecl *Record,
                          clang::DeclarationName Name);

/// Adds to what lookupUnqualified found the functions called Name from the
/// namespaces of the arguments' types. In a template, those declared after it
/// count only for a dependent call: one with a type-dependent argument, or with
/// \p IsNameDependent.
void addArgumentDependentCandidates(Context &Ctx, clang::DeclarationName Name,
                                    llvm::ArrayRef<clang::Expr *> Arguments,
                                    LookupResult &Candidates,
                                    bool IsNameDependent = false);

/// The struct that Record derives from, or null. Interfaces, which hold no
/// data, do not count.
const clang::CXXRecordDecl *getBaseStruct(const clang::CXXRecordDecl *Record);

} // namespace hlslspv::sema
