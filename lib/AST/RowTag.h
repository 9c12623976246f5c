/// Ties an implicit declaration to the row of a constant table.
#pragma once

#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include <optional>

namespace hlslspv {

inline void tagWithRow(clang::Decl &D, llvm::StringRef Table, size_t Row) {
  clang::ASTContext &AST = D.getASTContext();
  clang::Expr *Index = clang::IntegerLiteral::Create(AST, llvm::APInt(32, Row),
                                                     AST.UnsignedIntTy, {});
  D.setImplicit();
  D.addAttr(clang::AnnotateAttr::CreateImplicit(AST, Table, &Index, 1));
}

inline std::optional<size_t> taggedRow(const clang::Decl &D,
                                       llvm::StringRef Table) {
  if (!D.isImplicit())
    return std::nullopt;
  const auto *Tag = D.getAttr<clang::AnnotateAttr>();
  if (!Tag || Tag->getAnnotation() != Table)
    return std::nullopt;
  return llvm::cast<clang::IntegerLiteral>(*Tag->args_begin())
      ->getValue()
      .getZExtValue();
}

} // namespace hlslspv
