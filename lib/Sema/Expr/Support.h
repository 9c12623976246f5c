/// What the files that check expressions share.
#pragma once

#include "hlslspv/Basic/Diagnostics/Expressions.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Conversions.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/Lookup.h"
#include "hlslspv/Sema/Templates.h"

#include "clang/AST/ExprCXX.h"

namespace hlslspv::sema {

inline bool isAtLeast(const Context &Ctx, HLSLVersion Version) {
  return Ctx.Opts.Language.Version >= Version;
}

inline bool isSameType(clang::QualType A, clang::QualType B) {
  return clang::ASTContext::hasSameUnqualifiedType(A, B);
}

inline bool anyHasErrors(llvm::ArrayRef<clang::Expr *> Exprs) {
  return llvm::any_of(Exprs,
                      [](clang::Expr *E) { return E->containsErrors(); });
}

/// Stands in for \p E, which was found wrong.
inline clang::Expr *recover(Context &Ctx, clang::Expr *E) {
  return buildRecovery(Ctx, E->getSourceRange(), E);
}

/// \p T without `const`, on its elements too.
clang::QualType withoutConst(Context &Ctx, clang::QualType T);

/// A node that converts the r-value \p E to \p To, without any check.
clang::Expr *makeCast(Context &Ctx, clang::Expr *E, clang::QualType To);

/// \p E as an r-value of type \p To. Requires: a cast could do that.
clang::Expr *convertUnchecked(Context &Ctx, clang::Expr *E, clang::QualType To);

/// Whether a cast converts \p From to \p To.
bool isCastable(Context &Ctx, clang::QualType From, clang::QualType To);
/// Whether one is a vk::BufferPointer, and the other stands for its address.
bool isAddressCast(clang::QualType From, clang::QualType To);

/// The number of steps from \p Derived up to \p Base; 0 if it is not a base.
unsigned getBaseDistance(clang::QualType Derived, clang::QualType Base);

/// The part of \p E that has type \p Base, its own type or one of its bases.
/// An l-value stays one.
clang::Expr *toBase(Context &Ctx, clang::Expr *E, clang::QualType Base);

/// The `T` of a ConstantBuffer<T> or TextureBuffer<T>, and otherwise null.
clang::QualType getViewedType(clang::QualType T);

/// The contents of a ConstantBuffer or TextureBuffer, as a const l-value cast
/// from the buffer's r-value. Anything else comes back as it is.
clang::Expr *lookThroughView(Context &Ctx, clang::Expr *E);

/// A run of equal leaves in a flattened type.
struct LeafRun {
  clang::QualType Type;
  uint64_t Count;
};
using LeafRuns = llvm::SmallVector<LeafRun, 4>;

/// Neighbouring runs have different types.
LeafRuns getLeafRuns(Context &Ctx, clang::QualType T);

/// Walks through the leaves of a type.
class LeafCursor {
public:
  explicit LeafCursor(LeafRuns Runs) : Runs(std::move(Runs)) {}

  bool atEnd() const { return Next == Runs.size(); }
  /// What is left of the current run.
  const LeafRun &run() const { return Runs[Next]; }
  void skip(uint64_t Count);

  /// Skips the leaves of \p Source, stopping at the first that \p Fits rejects.
  bool consume(LeafCursor Source,
               llvm::function_ref<bool(clang::QualType, clang::QualType)> Fits);

private:
  LeafRuns Runs;
  size_t Next = 0;
};

/// Whether a flat cast or a list converts one leaf to another.
bool leafConverts(clang::QualType From, clang::QualType To);

/// The concrete kind that holds the values of all \p Exprs, which have the same
/// literal kind.
ScalarKind getNaturalKind(llvm::ArrayRef<const clang::Expr *> Exprs);

/// Readies \p E, of a literal type, for a cast to \p Target. A constant stays
/// as it is; a run-time value, as in `c ? 1 : 2`, gets concrete types.
clang::Expr *settleLiteral(Context &Ctx, clang::Expr *E, ScalarKind Target);

/// Gives the operands of \p Comparison, which have a literal type and are not
/// both constant, the narrowest type in which it has its 64-bit result.
void settleComparison(Context &Ctx, clang::BinaryOperator &Comparison);

/// A reference to the declaration that \p Name resolved to.
clang::Expr *makeDeclRef(Context &Ctx, clang::ValueDecl &D,
                         const NameReference &Name);

/// `Base.Member` for a field or method of \p Base's struct or of its bases.
clang::Expr *makeMemberRef(Context &Ctx, clang::Expr *Base,
                           clang::SourceLocation DotLoc,
                           clang::ValueDecl &Member, const NameReference &Name);

/// The unwritten `this` for a use of \p Member; an error where there is none.
clang::Expr *makeImplicitThis(Context &Ctx, const clang::ValueDecl &Member,
                              clang::SourceLocation Loc);

/// \p Result, after the side effects of the \p Base that a static member
/// ignores.
clang::Expr *afterIgnoredBase(Context &Ctx, clang::Expr *Base,
                              clang::Expr *Result);

/// The members of the struct \p Base that \p Name means; none after an error.
LookupResult findMembers(Context &Ctx, const clang::Expr &Base,
                         const NameReference &Name);

/// A call of the user's operator, the first operand being its object. Null if
/// no operand is a struct or no such operator is declared.
clang::Expr *buildOverloadedOperator(Context &Ctx,
                                     clang::OverloadedOperatorKind Op,
                                     clang::SourceRange OpRange,
                                     llvm::ArrayRef<clang::Expr *> Operands);

} // namespace hlslspv::sema
