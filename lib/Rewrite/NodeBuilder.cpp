/// Makes the nodes that passes add.
#include "NodeBuilder.h"

#include "hlslspv/AST/Types.h"

#include "clang/AST/CXXInheritance.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::rewrite {

VarDecl *NodeBuilder::variable(StringRef Name, QualType T, Expr *Init) const {
  T = AST.getUnqualifiedArrayType(T);
  auto *Var = VarDecl::Create(AST, &Function, Loc, Loc, &AST.Idents.get(Name),
                              T, AST.getTrivialTypeSourceInfo(T, Loc), SC_None);
  Var->setImplicit();
  if (Init)
    Var->setInit(Init);
  return Var;
}

Stmt *NodeBuilder::declare(Decl *D) const {
  return new (AST) DeclStmt(DeclGroupRef(D), Loc, Loc);
}

Expr *NodeBuilder::reference(ValueDecl *D) const {
  return DeclRefExpr::Create(AST, {}, {}, D,
                             /*RefersToEnclosingVariableOrCapture=*/false, Loc,
                             D->getType(), VK_LValue);
}

Expr *NodeBuilder::load(Expr *Place) const {
  return ImplicitCastExpr::Create(
      AST, AST.getUnqualifiedArrayType(Place->getType()), CK_LValueToRValue,
      Place, nullptr, VK_PRValue, {});
}

Expr *NodeBuilder::assign(Expr *Place, Expr *Value) const {
  return BinaryOperator::Create(AST, Place, Value, BO_Assign, Place->getType(),
                                VK_LValue, OK_Ordinary, Loc, {});
}

Expr *NodeBuilder::convert(Expr *Value, QualType T) const {
  if (ASTContext::hasSameUnqualifiedType(Value->getType(), T))
    return Value;
  // Lowering goes by the two types, whatever the kind.
  T = AST.getUnqualifiedArrayType(T);
  return CStyleCastExpr::Create(AST, T, VK_PRValue, CK_HLSLElementwiseCast,
                                Value, nullptr, {},
                                AST.getTrivialTypeSourceInfo(T, Loc), Loc, Loc);
}

Expr *NodeBuilder::bits(Expr *Value) const {
  return ImplicitCastExpr::Create(AST, AST.UnsignedIntTy, CK_BitCast,
                                  convert(Value, AST.FloatTy), nullptr,
                                  VK_PRValue, {});
}

Expr *NodeBuilder::field(Expr *Place, const FieldDecl &Field) const {
  const auto *Owner = cast<CXXRecordDecl>(Field.getParent());
  CXXBasePaths Paths;
  if (Place->getType()->getAsCXXRecordDecl()->isDerivedFrom(Owner, Paths)) {
    CXXCastPath Path;
    for (const CXXBasePathElement &Step : Paths.front())
      Path.push_back(const_cast<CXXBaseSpecifier *>(Step.Base));
    Place =
        ImplicitCastExpr::Create(AST, AST.getCanonicalTagType(Owner),
                                 CK_DerivedToBase, Place, &Path, VK_LValue, {});
  }
  return MemberExpr::CreateImplicit(
      AST, Place, /*IsArrow=*/false, const_cast<FieldDecl *>(&Field),
      Field.getType(), VK_LValue,
      Field.isBitField() ? OK_BitField : OK_Ordinary);
}

Expr *NodeBuilder::element(Expr *Place, Expr *Index) const {
  Shape S = getShape(Place->getType());
  QualType T = !S ? AST.getAsArrayType(Place->getType())->getElementType()
               : S.isMatrix() ? getVectorType(AST, S.Element, S.Columns)
                              : getScalarType(AST, S.Element);
  return new (AST)
      ArraySubscriptExpr(Place, Index, T, VK_LValue, OK_Ordinary, Loc);
}

Expr *NodeBuilder::integer(uint32_t Value) const {
  return IntegerLiteral::Create(AST, llvm::APInt(32, Value), AST.UnsignedIntTy,
                                Loc);
}

Expr *NodeBuilder::compare(Expr *Left, BinaryOperatorKind Operator,
                           Expr *Right) const {
  return BinaryOperator::Create(AST, Left, Right, Operator, AST.BoolTy,
                                VK_PRValue, OK_Ordinary, Loc, {});
}

Expr *NodeBuilder::boolean(bool Value) const {
  return CXXBoolLiteralExpr::Create(AST, Value, AST.BoolTy, Loc);
}

Expr *NodeBuilder::logicalNot(Expr *Condition) const {
  return UnaryOperator::Create(AST, Condition, UO_LNot, AST.BoolTy, VK_PRValue,
                               OK_Ordinary, Loc, /*CanOverflow=*/false, {});
}

Expr *NodeBuilder::comma(Expr *First, Expr *Second) const {
  if (Second->isGLValue())
    Second = load(Second);
  return BinaryOperator::Create(AST, First, Second, BO_Comma, Second->getType(),
                                VK_PRValue, OK_Ordinary, Loc, {});
}

Expr *NodeBuilder::nothing() const {
  return CStyleCastExpr::Create(
      AST, AST.VoidTy, VK_PRValue, CK_ToVoid, boolean(false), nullptr, {},
      AST.getTrivialTypeSourceInfo(AST.VoidTy, Loc), Loc, Loc);
}

CompoundStmt *NodeBuilder::block(ArrayRef<Stmt *> Body) const {
  return CompoundStmt::Create(AST, Body, {}, Loc, Loc);
}

Stmt *NodeBuilder::ifThen(Expr *Condition, Stmt *Then, Stmt *Else) const {
  return IfStmt::Create(AST, Loc, IfStatementKind::Ordinary, nullptr, nullptr,
                        Condition, Loc, Loc, Then, Loc, Else);
}

Stmt *NodeBuilder::breakIf(Expr *Condition) const {
  return ifThen(Condition, new (AST) BreakStmt(Loc));
}

Stmt *NodeBuilder::countUp(VarDecl *Counter, uint32_t End, Stmt *Body) const {
  Expr *Step = UnaryOperator::Create(AST, reference(Counter), UO_PostInc,
                                     Counter->getType(), VK_PRValue,
                                     OK_Ordinary, Loc, false, {});
  return new (AST) ForStmt(AST, declare(Counter),
                           compare(load(Counter), BO_LT, integer(End)), nullptr,
                           Step, Body, Loc, Loc, Loc);
}

} // namespace hlslspv::rewrite
