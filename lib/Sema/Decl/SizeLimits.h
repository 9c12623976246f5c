/// Bounds what a few lines can make exponentially large. Each function reports
/// what is past its limit, and then returns false.
#pragma once

#include "hlslspv/Sema/Context.h"

namespace hlslspv::sema {

bool checkAggregateSize(Context &Ctx, clang::QualType Type,
                        clang::SourceLocation Loc);

bool checkSpecializationSize(Context &Ctx, const clang::NamedDecl &Template,
                             llvm::ArrayRef<clang::TemplateArgument> Arguments,
                             clang::SourceLocation Loc);

bool checkDefaultArgumentSize(Context &Ctx, const clang::Expr &Default);

} // namespace hlslspv::sema
