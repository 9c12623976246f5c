/// Takes apart access chains, assignments, calls and statements.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class CallExpr;
class Expr;
class ParmVarDecl;
class Stmt;
class StringLiteral;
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

/// Whether \p Var is a parameter for a mesh shader's vertices, primitives or
/// indices, which cannot be read.
bool isMeshOutput(const clang::VarDecl &Var);

/// Whether a parameter names its argument instead of holding a copy.
bool isPassedByReference(const clang::ParmVarDecl &Param);

/// Whether \p Var, which may be null, is an `out` or `inout` parameter.
bool isOutputParameter(const clang::VarDecl *Var);

/// Whether the l-value \p Argument has another type than \p Param.
bool isConverted(const clang::Expr &Argument, const clang::ParmVarDecl &Param);

/// Whether \p Place is `const`, or a part of a uniform.
bool isReadOnly(const clang::Expr &Place);

/// What an assignment, `++` or `--` writes; null for any other expression.
const clang::Expr *getAssignedPlace(const clang::Expr &E);

/// The literal that \p E is, or that the variable \p E was initialized with.
const clang::StringLiteral *findString(const clang::Expr &E);

struct CallParts {
  /// Null unless a method is called, by name or as an operator.
  const clang::Expr *Object;
  /// One for each parameter.
  llvm::ArrayRef<const clang::Expr *> Arguments;
};

CallParts splitCall(const clang::CallExpr &Call);

/// Visits \p S and the statements and full expressions in it, in source order.
void forEachStatement(const clang::Stmt &S,
                      llvm::function_ref<void(const clang::Stmt &)> Visit);

} // namespace hlslspv
