/// Checks attributes' arguments, and puts attributes on what they belong to.
#pragma once

#include "hlslspv/AST/Attributes.h"

namespace hlslspv::sema {

class Context;

using AttributeList = llvm::SmallVector<Attribute *, 2>;

/// Checks and evaluates the arguments, of which only Source, or for a name
/// String, is set. Null after an error.
Attribute *buildAttribute(Context &Ctx, AttrKind Kind, clang::SourceRange Range,
                          llvm::MutableArrayRef<AttrArgument> Arguments);

/// Adds those that suit D, and reports the others.
void applyAttributes(Context &Ctx, clang::Decl *D,
                     llvm::ArrayRef<Attribute *> Attributes);

/// S, inside an AttributedStmt if any attribute suits it.
clang::Stmt *applyAttributes(Context &Ctx, clang::Stmt *S,
                             llvm::ArrayRef<Attribute *> Attributes);

/// Reports attributes written where none can be.
void rejectAttributes(Context &Ctx, llvm::ArrayRef<Attribute *> Attributes);

/// Gives a redeclaration the attributes of Previous that it lacks.
void inheritAttributes(clang::Decl *D, const clang::Decl *Previous);

/// "a local variable", "a parameter": D's kind, for messages.
llvm::StringRef describeSubject(const clang::Decl *D);

bool haveSameArguments(const Attribute *A, const Attribute *B);

} // namespace hlslspv::sema
