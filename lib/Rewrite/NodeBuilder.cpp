/// Makes the nodes that passes add.
#include "NodeBuilder.h"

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

} // namespace hlslspv::rewrite
