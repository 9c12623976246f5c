/// What depends on a template's parameters. They are always bound, so no type
/// shows it, but a few of DXC's rules ask.
#pragma once

#include "hlslspv/Sema/Scope.h"

namespace hlslspv::sema {

/// Whether Name, unqualified, is a template parameter or stands for something
/// made from one.
bool isDependentName(Context &Ctx, const clang::IdentifierInfo *Name);

void markDependent(Context &Ctx, const clang::Decl *D);

/// Makes Base the last place where unqualified names in Record are sought.
void markDependentBase(Context &Ctx, const clang::CXXRecordDecl *Record,
                       const clang::CXXRecordDecl *Base);

} // namespace hlslspv::sema
