/// Knows the children of each kind of node that the checker builds.
#include "Children.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;

namespace hlslspv::rewrite {

ArrayRef<Stmt *> getChildren(Stmt &S, SmallVectorImpl<Stmt *> &Storage) {
  if (auto *Block = dyn_cast<CompoundStmt>(&S))
    return {Block->body_begin(), Block->body_end()};
  if (auto *Call = dyn_cast<CallExpr>(&S))
    return Call->getRawSubExprs();
  if (auto *List = dyn_cast<InitListExpr>(&S))
    return {List->begin(), List->end()};

  if (auto *If = dyn_cast<IfStmt>(&S))
    Storage.assign({If->getCond(), If->getThen(), If->getElse()});
  else if (auto *For = dyn_cast<ForStmt>(&S))
    Storage.assign(
        {For->getInit(), For->getCond(), For->getBody(), For->getInc()});
  else if (auto *Default = dyn_cast<CXXDefaultArgExpr>(&S))
    Storage.assign({Default->getExpr()});
  else if (auto *Binary = dyn_cast<BinaryOperator>(&S);
           Binary && Binary->isAssignmentOp())
    Storage.assign({Binary->getRHS(), Binary->getLHS()});
  else
    Storage.assign(S.child_begin(), S.child_end());
  return Storage;
}

Slot getSlot(const Stmt &Parent, unsigned Index) {
  switch (Parent.getStmtClass()) {
  case Stmt::CompoundStmtClass:
    return Slot::StatementList;
  case Stmt::AttributedStmtClass:
  case Stmt::DefaultStmtClass:
    return Slot::Statement;
  case Stmt::IfStmtClass:
    if (Index == 2)
      return Slot::OptionalStatement;
    [[fallthrough]];
  case Stmt::CaseStmtClass:
  case Stmt::SwitchStmtClass:
  case Stmt::WhileStmtClass:
    return Index == 0 ? Slot::Operand : Slot::Statement;
  case Stmt::DoStmtClass:
    return Index == 0 ? Slot::Statement : Slot::Operand;
  case Stmt::ForStmtClass:
    return Index == 2 ? Slot::Statement : Slot::HeaderPart;
  default:
    return isa<InitListExpr, RecoveryExpr>(Parent) ||
                   (isa<CallExpr>(Parent) && Index != 0)
               ? Slot::OperandList
               : Slot::Operand;
  }
}

/// Lists in \p Switch the labels in \p S, but not those of an inner switch.
static void linkLabels(SwitchStmt &Switch, Stmt *S) {
  if (!S || isa<Expr, SwitchStmt>(S))
    return;
  if (auto *Label = dyn_cast<SwitchCase>(S)) {
    Label->setNextSwitchCase(nullptr);
    Switch.addSwitchCase(Label);
  }
  for (Stmt *Child : S->children())
    linkLabels(Switch, Child);
}

static Stmt *rebuildStatement(ASTContext &AST, Stmt &S, ArrayRef<Stmt *> New) {
  auto Value = [&](unsigned I) { return cast_if_present<Expr>(New[I]); };
  if (auto *Block = dyn_cast<CompoundStmt>(&S))
    return CompoundStmt::Create(AST, New, {}, Block->getLBracLoc(),
                                Block->getRBracLoc());
  if (auto *Old = dyn_cast<AttributedStmt>(&S))
    return AttributedStmt::Create(AST, Old->getAttrLoc(), Old->getAttrs(),
                                  New[0]);
  if (auto *If = dyn_cast<IfStmt>(&S))
    return IfStmt::Create(AST, If->getIfLoc(), IfStatementKind::Ordinary,
                          nullptr, nullptr, Value(0), If->getLParenLoc(),
                          If->getRParenLoc(), New[1], If->getElseLoc(), New[2]);
  if (auto *For = dyn_cast<ForStmt>(&S))
    return new (AST)
        ForStmt(AST, New[0], Value(1), nullptr, Value(3), New[2],
                For->getForLoc(), For->getLParenLoc(), For->getRParenLoc());
  if (auto *While = dyn_cast<WhileStmt>(&S))
    return WhileStmt::Create(AST, nullptr, Value(0), New[1],
                             While->getWhileLoc(), While->getLParenLoc(),
                             While->getRParenLoc());
  if (auto *Do = dyn_cast<DoStmt>(&S))
    return new (AST) DoStmt(New[0], Value(1), Do->getDoLoc(), Do->getWhileLoc(),
                            Do->getRParenLoc());
  if (auto *Old = dyn_cast<SwitchStmt>(&S)) {
    auto *Switch = SwitchStmt::Create(AST, nullptr, nullptr, Value(0),
                                      Old->getLParenLoc(), Old->getRParenLoc());
    Switch->setBody(New[1], Old->getSwitchLoc());
    linkLabels(*Switch, New[1]);
    return Switch;
  }
  if (auto *Old = dyn_cast<CaseStmt>(&S)) {
    auto *Case = CaseStmt::Create(AST, Value(0), nullptr, Old->getCaseLoc(), {},
                                  Old->getColonLoc());
    Case->setSubStmt(New[1]);
    return Case;
  }
  if (auto *Default = dyn_cast<DefaultStmt>(&S))
    return new (AST)
        DefaultStmt(Default->getDefaultLoc(), Default->getColonLoc(), New[0]);
  return ReturnStmt::Create(AST, cast<ReturnStmt>(S).getReturnLoc(), Value(0),
                            nullptr);
}

static Expr *rebuildCall(ASTContext &AST, CallExpr &Call,
                         ArrayRef<Expr *> Arguments) {
  Expr *Callee = Arguments.consume_front();
  if (auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call))
    return CXXOperatorCallExpr::Create(
        AST, Operator->getOperator(), Callee, Arguments, Call.getType(),
        Call.getValueKind(), Operator->getOperatorLoc(), {});
  if (isa<CXXMemberCallExpr>(Call))
    return CXXMemberCallExpr::Create(AST, Callee, Arguments, Call.getType(),
                                     Call.getValueKind(), Call.getRParenLoc(),
                                     {});
  return CallExpr::Create(AST, Callee, Arguments, Call.getType(),
                          Call.getValueKind(), Call.getRParenLoc(), {});
}

static Expr *rebuildCast(ASTContext &AST, CastExpr &Cast, Expr *Operand) {
  CXXCastPath Path(Cast.path());
  if (auto *Old = dyn_cast<CStyleCastExpr>(&Cast))
    return CStyleCastExpr::Create(AST, Cast.getType(), Cast.getValueKind(),
                                  Cast.getCastKind(), Operand, &Path, {},
                                  Old->getTypeInfoAsWritten(),
                                  Old->getLParenLoc(), Old->getRParenLoc());
  if (auto *Old = dyn_cast<CXXFunctionalCastExpr>(&Cast))
    return CXXFunctionalCastExpr::Create(
        AST, Cast.getType(), Cast.getValueKind(), Old->getTypeInfoAsWritten(),
        Cast.getCastKind(), Operand, &Path, {}, Old->getLParenLoc(),
        Old->getRParenLoc());
  return ImplicitCastExpr::Create(AST, Cast.getType(), Cast.getCastKind(),
                                  Operand, &Path, Cast.getValueKind(), {});
}

static Expr *rebuildBinary(ASTContext &AST, BinaryOperator &E,
                           ArrayRef<Expr *> New) {
  Expr *LHS = New[E.isAssignmentOp() ? 1 : 0];
  Expr *RHS = New[E.isAssignmentOp() ? 0 : 1];
  if (auto *Compound = dyn_cast<CompoundAssignOperator>(&E))
    return CompoundAssignOperator::Create(AST, LHS, RHS, E.getOpcode(),
                                          E.getType(), E.getValueKind(),
                                          E.getObjectKind(), E.getOperatorLoc(),
                                          {}, Compound->getComputationLHSType(),
                                          Compound->getComputationResultType());
  return BinaryOperator::Create(AST, LHS, RHS, E.getOpcode(), E.getType(),
                                E.getValueKind(), E.getObjectKind(),
                                E.getOperatorLoc(), {});
}

static Expr *rebuildMember(ASTContext &AST, MemberExpr &E, Expr *Base) {
  TemplateArgumentListInfo Arguments;
  E.copyTemplateArgumentsInto(Arguments);
  return MemberExpr::Create(
      AST, Base, /*IsArrow=*/false, E.getOperatorLoc(), E.getQualifierLoc(), {},
      E.getMemberDecl(), E.getFoundDecl(), E.getMemberNameInfo(),
      E.hasExplicitTemplateArgs() ? &Arguments : nullptr, E.getType(),
      E.getValueKind(), E.getObjectKind(), NOUR_None);
}

static Expr *rebuildExpression(ASTContext &AST, Expr &E, ArrayRef<Expr *> New) {
  QualType T = E.getType();
  ExprValueKind Category = E.getValueKind();
  if (auto *Call = dyn_cast<CallExpr>(&E))
    return rebuildCall(AST, *Call, New);
  if (auto *Cast = dyn_cast<CastExpr>(&E))
    return rebuildCast(AST, *Cast, New[0]);
  if (auto *Binary = dyn_cast<BinaryOperator>(&E))
    return rebuildBinary(AST, *Binary, New);
  if (auto *Member = dyn_cast<MemberExpr>(&E))
    return rebuildMember(AST, *Member, New[0]);
  if (auto *Paren = dyn_cast<ParenExpr>(&E))
    return new (AST) ParenExpr(Paren->getLParen(), Paren->getRParen(), New[0]);
  if (auto *Unary = dyn_cast<UnaryOperator>(&E))
    return UnaryOperator::Create(AST, New[0], Unary->getOpcode(), T, Category,
                                 OK_Ordinary, Unary->getOperatorLoc(),
                                 /*CanOverflow=*/false, {});
  if (auto *Choice = dyn_cast<ConditionalOperator>(&E))
    return new (AST) ConditionalOperator(New[0], Choice->getQuestionLoc(),
                                         New[1], Choice->getColonLoc(), New[2],
                                         T, Category, OK_Ordinary);
  if (auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    return new (AST) ArraySubscriptExpr(New[0], New[1], T, Category,
                                        OK_Ordinary, Element->getRBracketLoc());
  if (auto *Swizzle = dyn_cast<ExtVectorElementExpr>(&E))
    return new (AST) ExtVectorElementExpr(
        T, Category, New[0], Swizzle->getAccessor(), Swizzle->getAccessorLoc());
  if (auto *Default = dyn_cast<CXXDefaultArgExpr>(&E))
    return CXXDefaultArgExpr::Create(AST, Default->getUsedLocation(),
                                     Default->getParam(), New[0],
                                     Default->getUsedContext());
  if (isa<RecoveryExpr>(E))
    return RecoveryExpr::Create(AST, T, E.getBeginLoc(), E.getEndLoc(), New);
  auto &Old = cast<InitListExpr>(E);
  auto *List =
      new (AST) InitListExpr(AST, Old.getLBraceLoc(), New, Old.getRBraceLoc());
  List->setType(T);
  return List;
}

Stmt *withChildren(ASTContext &AST, Stmt &S, ArrayRef<Stmt *> Children) {
  auto *E = dyn_cast<Expr>(&S);
  if (!E)
    return rebuildStatement(AST, S, Children);
  return rebuildExpression(
      AST, *E, llvm::map_to_vector<4>(Children, llvm::CastTo<Expr>));
}

} // namespace hlslspv::rewrite
