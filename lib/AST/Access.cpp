/// Takes apart access chains, assignments, calls and statements.
#include "hlslspv/AST/Access.h"

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"

#include "clang/AST/ExprCXX.h"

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
  // Of SPIR-V's storage classes, only UniformConstant holds resources.
  const Attribute *Class = getAttribute(&Var, AttrKind::VkExtStorageClass);
  return (!Class || Class->integer() == 0) && !Var.isLocalVarDeclOrParm() &&
         !Var.isStaticDataMember() && Var.getStorageClass() != SC_Static &&
         !hasAttribute(&Var, AttrKind::GroupShared);
}

/// Whether SPIR-V has no way to copy a \p T.
static bool isUncopyable(QualType T) {
  if (T->isIncompleteArrayType())
    return true;
  if (const ArrayType *Array = T->getAsArrayTypeUnsafe())
    return isUncopyable(Array->getElementType());
  return objectInfo(T).is(ObjectKind::RayQuery);
}

bool isMeshOutput(const VarDecl &Var) {
  return hasAttribute(&Var, AttrKind::Vertices) ||
         hasAttribute(&Var, AttrKind::Primitives) ||
         hasAttribute(&Var, AttrKind::Indices);
}

bool isPassedByReference(const ParmVarDecl &Param) {
  return isReferenceParameter(&Param) || isUncopyable(Param.getType()) ||
         isMeshOutput(Param);
}

bool isOutputParameter(const VarDecl *Var) {
  const auto *Param = dyn_cast_if_present<ParmVarDecl>(Var);
  return Param && getDirection(Param) != ParamDirection::In;
}

/// Whether a variable of type \p A holds every \p B, in the same bits, as a
/// `float` does a `half` without 16-bit types.
static bool canHold(QualType A, QualType B) {
  const auto *ArrayA = dyn_cast<ConstantArrayType>(A.getCanonicalType());
  const auto *ArrayB = dyn_cast<ConstantArrayType>(B.getCanonicalType());
  if (ArrayA && ArrayB)
    return ArrayA->getZExtSize() == ArrayB->getZExtSize() &&
           canHold(ArrayA->getElementType(), ArrayB->getElementType());
  Shape X = getShape(A);
  Shape Y = getShape(B);
  auto Key = [](ScalarKind K) {
    return std::tuple(isFloat(K), isInteger(K), isSignedInteger(K),
                      getBitWidth(K));
  };
  return X && X.withElement(Y.Element) == Y &&
         Key(X.Element) == Key(Y.Element) &&
         (!isMinPrecision(X.Element) || isMinPrecision(Y.Element));
}

bool isConverted(const Expr &Argument, const ParmVarDecl &Param) {
  return !Param.getType()->isIncompleteArrayType() &&
         !ASTContext::hasSameUnqualifiedType(Argument.getType(),
                                             Param.getType()) &&
         !canHold(Argument.getType(), Param.getType());
}

bool isReadOnly(const Expr &Place) {
  const VarDecl *Root = getAccessedVariable(Place);
  return Place.getType().getCanonicalType().isConstQualified() ||
         (Root && isUniform(*Root));
}

const Expr *getAssignedPlace(const Expr &E) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return Binary->isAssignmentOp() ? Binary->getLHS() : nullptr;
  const auto *Unary = dyn_cast<UnaryOperator>(&E);
  return Unary && Unary->isIncrementDecrementOp() ? Unary->getSubExpr()
                                                  : nullptr;
}

const StringLiteral *findString(const Expr &E) {
  const Expr *Bare = E.IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(Bare);
  const auto *Variable = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  if (Variable && Variable->getInit())
    Bare = Variable->getInit()->IgnoreParenImpCasts();
  return dyn_cast<StringLiteral>(Bare);
}

CallParts splitCall(const CallExpr &Call) {
  CallParts Parts{nullptr, {Call.getArgs(), Call.getNumArgs()}};
  if (const auto *Member = dyn_cast<MemberExpr>(Call.getCallee()))
    Parts.Object = Member->getBase();
  else if (isa<CXXOperatorCallExpr>(Call) &&
           isa<CXXMethodDecl>(Call.getDirectCallee()))
    Parts.Object = Parts.Arguments.consume_front();
  return Parts;
}

void forEachStatement(const Stmt &S,
                      llvm::function_ref<void(const Stmt &)> Visit) {
  Visit(S);
  if (isa<Expr>(S))
    return;
  for (const Stmt *Child : S.children())
    if (Child)
      forEachStatement(*Child, Visit);
}

} // namespace hlslspv
