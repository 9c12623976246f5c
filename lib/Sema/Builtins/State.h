/// What the files that check built-ins share.
#pragma once

#include "hlslspv/AST/BuiltinTable.h"
#include "hlslspv/Sema/Context.h"
#include "llvm/ADT/DenseMap.h"

namespace hlslspv::sema {

struct Resolution;

struct BuiltinState {
  /// The calls resolved so far, by name, object and argument types.
  llvm::DenseMap<llvm::ArrayRef<const void *>,
                 std::shared_ptr<const Resolution>>
      Resolutions;
  /// The concrete declarations made so far, by row, owner and function type.
  llvm::DenseMap<std::tuple<const BuiltinRow *, const clang::DeclContext *,
                            const clang::Type *>,
                 clang::FunctionDecl *>
      Functions;
  /// Types that signatures name. A shader's own declaration may hide one.
  llvm::DenseMap<const clang::IdentifierInfo *, clang::CXXRecordDecl *> Types;
};

/// The built-in struct or non-template object of this name.
clang::QualType getBuiltinType(Context &Ctx, llvm::StringRef Name);

/// The specialization of an object template, given all its arguments.
clang::QualType
getObjectSpecialization(Context &Ctx, clang::ClassTemplateDecl &Template,
                        llvm::ArrayRef<clang::TemplateArgument> Arguments);

/// Declares the class template of an object that has parameters.
clang::ClassTemplateDecl *declareObjectTemplate(Context &Ctx,
                                                clang::DeclContext &Scope,
                                                const ObjectRow &Row);

/// Declares `std::is_same`.
clang::ClassTemplateDecl *declareIsSame(Context &Ctx, clang::DeclContext &Scope,
                                        clang::IdentifierInfo &Name);

} // namespace hlslspv::sema
