/// Tells from its tokens whether a part of a template depends on a parameter.
#pragma once

#include "Parser.h"
#include "hlslspv/Sema/Dependence.h"

namespace hlslspv::parse {

inline bool isInTemplate(Parser &P) {
  return !sema::getCurrentBindings(P.Ctx).empty();
}

/// Marks the variable or function Declared, if D gives it a dependent type.
inline void noteTypeDependence(Parser &P, const sema::Declarator &D,
                               const clang::Decl *Declared) {
  if (D.IsDependent)
    sema::markTypeDependent(P.Ctx, Declared);
}

/// Looks at the tokens from Start up to the cursor.
inline bool isDependentSince(Parser &P, TokenIndex Start) {
  if (!isInTemplate(P))
    return false;
  for (TokenIndex I = Start; I < P.position(); ++I) {
    const Token &Tok = P.In.Tokens[I];
    bool IsMember =
        I > Start &&
        P.In.Tokens[I - 1].isOneOf(clang::tok::coloncolon, clang::tok::period);
    if (Tok.is(clang::tok::identifier) && !IsMember &&
        sema::isDependentName(P.Ctx, Tok.getIdentifierInfo()))
      return true;
  }
  return false;
}

} // namespace hlslspv::parse
