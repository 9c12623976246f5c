/// Builds the types that declarations spell. A null type stands for one whose
/// error has been reported, and passes through each function silently.
#pragma once

#include "hlslspv/AST/Types.h"
#include "clang/AST/DeclTemplate.h"

namespace hlslspv::sema {

class Context;

/// Declares `float3`, `string`, `vector`, `matrix` or the like in the
/// translation unit, or returns null if Name is no such name.
clang::NamedDecl *declareBuiltinTypeName(Context &Ctx,
                                         clang::IdentifierInfo &Name);

/// The type that a use of D at Loc names.
clang::QualType getDeclaredType(Context &Ctx, clang::TypeDecl *D,
                                clang::SourceLocation Loc);

/// Vector for the template `vector`, Matrix for `matrix`, and otherwise None.
Shape::FormKind getNumericTemplateForm(const clang::TemplateDecl *Template);

/// `vector<...>` or `matrix<...>`.
clang::QualType
buildNumericType(Context &Ctx, Shape::FormKind Form, clang::SourceLocation Loc,
                 const clang::TemplateArgumentListInfo &Arguments);

/// `Element[Size]`; Size is null for `[]`.
clang::QualType buildArrayType(Context &Ctx, clang::QualType Element,
                               clang::Expr *Size, clang::SourceLocation Loc);

/// Each of these applies a modifier written at Loc.
clang::QualType applyUnsigned(Context &Ctx, clang::QualType Type,
                              clang::SourceLocation Loc);
clang::QualType applyMajorness(Context &Ctx, clang::QualType Type, Majorness M,
                               clang::SourceLocation Loc);
clang::QualType applyNormalization(Context &Ctx, clang::QualType Type,
                                   Normalization N, clang::SourceLocation Loc);

/// Gives the majorness of `#pragma pack_matrix` to a matrix that has none. As
/// in DXC, an array that an earlier typedef names is left alone.
clang::QualType applyDefaultMajorness(Context &Ctx, clang::QualType Type,
                                      Majorness M);

/// Type with `int` or `float` in place of a literal element type.
clang::QualType getConcreteType(Context &Ctx, clang::QualType Type);

} // namespace hlslspv::sema
