/// What depends on a template's parameters. They are always bound, so no type
/// shows it, but a few of DXC's rules ask. The parser marks what it reads.
#pragma once

#include "hlslspv/Sema/Scope.h"

namespace hlslspv::sema {

/// Whether Name, unqualified, is a template parameter or stands for something
/// made from one.
bool isDependentName(Context &Ctx, const clang::IdentifierInfo *Name);

/// Notes an alias, struct or constant that is made from a parameter.
void markDependent(Context &Ctx, const clang::Decl *D);

/// Notes a variable or function whose type is written with a parameter.
void markTypeDependent(Context &Ctx, const clang::Decl *D);

/// Settles isTypeDependent for E whatever its operands are, as for a cast.
void setTypeDependent(Context &Ctx, const clang::Expr *E, bool IsDependent);

/// Whether C++ would leave the type of E open until the template around it is
/// instantiated.
bool isTypeDependent(Context &Ctx, const clang::Expr *E);

/// Makes Base the last place where unqualified names in Record are sought.
void markDependentBase(Context &Ctx, const clang::CXXRecordDecl *Record,
                       const clang::CXXRecordDecl *Base);
bool isDependentBase(Context &Ctx, const clang::CXXRecordDecl *Record,
                     const clang::CXXRecordDecl *Base);

} // namespace hlslspv::sema
