/// Moves a RayQuery between variables and functions. SPIR-V cannot copy one, so
/// all of its names stand for one variable.
#pragma once

#include "Context.h"

namespace hlslspv::lower {

bool isRayQuery(clang::QualType T);

/// The address of the query that \p E names or makes.
ir::Value *lowerQueryAddress(FunctionContext &Ctx, const clang::Expr &E);

/// Lowers the declaration of a local query, unless it needs a variable of its
/// own.
bool tryLowerQueryName(FunctionContext &Ctx, const clang::VarDecl &Variable);

/// Whether \p Definition makes the query that it returns, and so can make it in
/// a variable of its caller's. It then returns void.
bool makesQueryInPlace(const clang::FunctionDecl &Definition);

/// Gives such a function its last parameter, which points to that variable.
void addQueryResult(FunctionContext &Ctx,
                    const clang::FunctionDecl &Definition);

/// Makes \p E, which such a function returns, in that variable.
void lowerQueryResult(FunctionContext &Ctx, const clang::Expr &E);

} // namespace hlslspv::lower
