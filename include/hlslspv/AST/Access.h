/// Takes apart chains of members, subscripts and swizzles.
#pragma once

namespace clang {
class Expr;
class VarDecl;
} // namespace clang

namespace hlslspv {

/// The expression that \p E is a part of, or is another name for: the base of
/// a field, element or swizzle, or what parentheses or a cast to the same type
/// or a base enclose. Null for anything else, such as a resource's element.
const clang::Expr *getAccessBase(const clang::Expr &E);

/// Where the chain of getAccessBase ends.
const clang::Expr &getAccessRoot(const clang::Expr &E);

/// The variable that the chain starts from, if it does.
const clang::VarDecl *getAccessedVariable(const clang::Expr &E);

/// Whether \p Var is given by the host, and so is read-only: a global that is
/// neither static nor groupshared.
bool isUniform(const clang::VarDecl &Var);

} // namespace hlslspv
