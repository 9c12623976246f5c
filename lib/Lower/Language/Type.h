/// Lowers HLSL types to logical IR types.
#pragma once

#include "Context.h"
#include "hlslspv/AST/Types.h"

namespace hlslspv::lower {

const ir::Type *lowerType(ModuleContext &Ctx, clang::QualType T);
const ir::Type *lowerScalarType(ir::Module &M, ScalarKind Kind);
const ir::Type *lowerShape(ir::Module &M, Shape S);

/// Whether \p T, or the element of the array \p T, has minimum precision.
bool hasRelaxedPrecision(clang::QualType T);

/// The matrix that \p T is, or is an array of.
ir::MatrixShape getMatrixShape(const ModuleContext &Ctx, clang::QualType T);

/// A member of type \p T, with the facts that the type gives: its HLSL name,
/// matrix shape, majorness and precision.
ir::StructMember describeMember(ModuleContext &Ctx, llvm::StringRef Name,
                                clang::QualType T, clang::SourceLocation Loc);

/// Where a field is in its lowered struct, whose first members are the bases.
struct FieldSlot {
  unsigned Member = 0;
  /// Has a type only for a bit-field.
  EvalInfo::Bits Bits;
};

FieldSlot getFieldSlot(ModuleContext &Ctx, const clang::FieldDecl &Field);

} // namespace hlslspv::lower
