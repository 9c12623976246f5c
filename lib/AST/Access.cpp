/// Takes apart chains of members, subscripts and swizzles.
#include "hlslspv/AST/Access.h"

#include "hlslspv/AST/Attributes.h"

#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv {

const Expr *getAccessBase(const Expr &E) {
  if (const auto *Member = dyn_cast<MemberExpr>(&E))
    return Member->getBase();
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    return Element->getLHS();
  if (const auto *Swizzle = dyn_cast<ExtVectorElementExpr>(&E))
    return Swizzle->getBase();
  if (const auto *Paren = dyn_cast<ParenExpr>(&E))
    return Paren->getSubExpr();
  const auto *Cast = dyn_cast<CastExpr>(&E);
  if (Cast && (Cast->getCastKind() == CK_NoOp ||
               Cast->getCastKind() == CK_DerivedToBase))
    return Cast->getSubExpr();
  return nullptr;
}

const Expr &getAccessRoot(const Expr &E) {
  const Expr *Root = &E;
  while (const Expr *Base = getAccessBase(*Root))
    Root = Base;
  return *Root;
}

const VarDecl *getAccessedVariable(const Expr &E) {
  const auto *Ref = dyn_cast<DeclRefExpr>(&getAccessRoot(E));
  return Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
}

bool isUniform(const VarDecl &Var) {
  return !Var.isLocalVarDeclOrParm() && !Var.isStaticDataMember() &&
         Var.getStorageClass() != SC_Static &&
         !hasAttribute(&Var, AttrKind::GroupShared);
}

} // namespace hlslspv
