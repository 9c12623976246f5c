/// Chooses among the functions that a call may mean.
#pragma once

#include "hlslspv/Sema/Conversions.h"
#include "hlslspv/Sema/Expressions.h"

namespace hlslspv::sema {

class OverloadSet {
public:
  OverloadSet(Context &Ctx, const NameReference &Name) : Ctx(Ctx), Name(Name) {}

  /// Adds a function or function template. \p Arguments leaves out a method's
  /// object, and must outlive the set.
  void add(clang::NamedDecl &Declared, llvm::ArrayRef<clang::Expr *> Arguments);

  bool empty() const { return Candidates.empty(); }

  /// A candidate that fits at least as well as \p Intrinsic does, or null.
  const clang::FunctionDecl *
  findRivalOf(const clang::FunctionDecl &Intrinsic) const;

  /// The cheapest candidate that fits. Of equals, a function goes before a
  /// template, and a narrower template before a wider one. Null after reporting
  /// that there is no single best.
  clang::FunctionDecl *choose(llvm::ArrayRef<clang::Expr *> Arguments);

private:
  struct Candidate {
    clang::NamedDecl *Declared;
    /// Null if the template arguments do not fit.
    clang::FunctionDecl *Function;
    llvm::ArrayRef<clang::Expr *> Arguments;
    /// Nothing if the arguments do not fit.
    std::optional<ConversionCost> Cost;
  };

  bool isBetter(const Candidate &A, const Candidate &B) const;
  void explainMisfit(const Candidate &C) const;

  Context &Ctx;
  const NameReference &Name;
  llvm::SmallVector<Candidate, 4> Candidates;
};

} // namespace hlslspv::sema
