/// The rules that can be checked only once the whole file has been read. They
/// hold in every function, whether or not an entry point reaches it.
#pragma once

#include "hlslspv/Sema/Context.h"

namespace hlslspv::sema {

/// Asks for the present function, or else the globals' initializers, to be
/// checked. Few are, so that the others cost no second walk.
void noteRuleSubject(Context &Ctx);

/// Notes the call of a user's function.
void noteCall(Context &Ctx, const clang::FunctionDecl &Callee);

/// Notes a `vk::BufferPointer`, whose pointee may be defined later.
void notePointee(Context &Ctx, clang::QualType Pointee,
                 clang::SourceLocation Loc);

/// A constant index must be in bounds; but for a vector's, only in code that
/// can run.
void noteSubscript(Context &Ctx, const clang::ArraySubscriptExpr &E);

void checkRules(Context &Ctx);

} // namespace hlslspv::sema
