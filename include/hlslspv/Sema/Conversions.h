/// Implicit conversions, their costs for overloading, and common types.
#pragma once

#include "hlslspv/AST/Types.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {
class Expr;
class FunctionDecl;
} // namespace clang

namespace hlslspv::sema {

class Context;

/// Loads an l-value; an r-value comes back as it is.
clang::Expr *toRValue(Context &Ctx, clang::Expr *E);

/// As toRValue, and a literal type becomes int or float (or, for an integer
/// that needs it, a wider or unsigned integer).
clang::Expr *toConcreteRValue(Context &Ctx, clang::Expr *E);

/// An r-value of exactly type \p To, with a warning where it truncates, or an
/// error and a RecoveryExpr. For arguments, return values and the like.
clang::Expr *convertImplicitly(Context &Ctx, clang::Expr *E,
                               clang::QualType To);

/// Whether \p E can be written; if not, reports why.
bool checkModifiable(Context &Ctx, const clang::Expr *E);

/// How far an implicit conversion is from none: 0 for the same type. A call's
/// cost is the sum over its arguments, and the cheapest overload wins.
using ConversionCost = uint64_t;

/// Nothing where there is no implicit conversion.
std::optional<ConversionCost> getConversionCost(Shape From, Shape To);
std::optional<ConversionCost>
getConversionCost(Context &Ctx, clang::QualType From, clang::QualType To);

/// The kind in which a binary operator computes. Two literals give a literal
/// and two bools give bool.
ScalarKind getCommonKind(ScalarKind A, ScalarKind B);

/// The common kind in the common shape: a single component is repeated, and
/// otherwise the larger operand is truncated. No shape if they do not combine.
Shape getCommonShape(Shape A, Shape B);

/// The shape of a result whose type is made anew rather than taken from an
/// operand. As in DXC, such a vector or matrix of 32-bit `half` is of `float`.
constexpr Shape getComposedShape(Shape S) {
  return S.Element == ScalarKind::Half && !S.isScalar()
             ? S.withElement(ScalarKind::Float)
             : S;
}

/// Makes \p Arguments fit \p Callee's parameters: converts those passed in,
/// checks that `out` and `inout` ones can be written and leaves them l-values,
/// and appends default arguments. Returns false after an error.
bool convertArguments(Context &Ctx, clang::FunctionDecl &Callee,
                      llvm::SmallVectorImpl<clang::Expr *> &Arguments,
                      clang::SourceLocation CallLoc);

} // namespace hlslspv::sema
