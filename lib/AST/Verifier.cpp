/// Checks a function's tree, since Clang's own assertions are compiled out.
#include "hlslspv/AST/Verifier.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Swizzle.h"
#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtVisitor.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv {
namespace {

/// Each Visit method checks one node against its children.
class Verifier : public ConstStmtVisitor<Verifier> {
public:
  explicit Verifier(const FunctionDecl &Function) : Function(Function) {
    Visible.insert_range(Function.parameters());
  }

  void verify(const Stmt *S) {
    if (!S || Culprit)
      return;
    if (const auto *E = dyn_cast<Expr>(S);
        E && (E->getType().isNull() || E->containsErrors()))
      return require(false, *E, "an expression has no type, or has errors");
    Visit(S);
  }

  const Stmt *Culprit = nullptr;
  const char *Problem = nullptr;

  void VisitStmt(const Stmt *S) {
    require(isa<NullStmt, AttributedStmt, IntegerLiteral, FloatingLiteral,
                CXXBoolLiteralExpr, CharacterLiteral, StringLiteral,
                UnaryExprOrTypeTraitExpr, ParenExpr>(S),
            *S, "a node is of an unknown kind");
    verifyChildren(*S);
  }

  void VisitCompoundStmt(const CompoundStmt *S) {
    size_t Outer = Visible.size();
    verifyChildren(*S);
    while (Visible.size() != Outer)
      Visible.pop_back();
  }

  void VisitDeclStmt(const DeclStmt *S) {
    for (const Decl *D : S->decls()) {
      const auto *Var = dyn_cast<VarDecl>(D);
      if (!Var)
        continue;
      require(Visible.insert(Var), *S, "a variable is declared twice");
      if (const Expr *Init = Var->getInit()) {
        verify(Init);
        requireValue(*Init, Var->getType());
      }
    }
  }

  void VisitIfStmt(const IfStmt *S) {
    require(!S->getInit() && !S->getConditionVariable(), *S,
            "a condition declares a variable");
    verifyChildren(*S);
    requireValue(*S->getCond(), Function.getASTContext().BoolTy);
  }

  void VisitForStmt(const ForStmt *S) { verifyLoop(*S, S->getCond()); }
  void VisitWhileStmt(const WhileStmt *S) { verifyLoop(*S, S->getCond()); }
  void VisitDoStmt(const DoStmt *S) { verifyLoop(*S, S->getCond()); }

  void VisitSwitchStmt(const SwitchStmt *S) {
    llvm::SmallPtrSet<const SwitchCase *, 8> Listed;
    for (const SwitchCase *Label = S->getSwitchCaseList(); Label;
         Label = Label->getNextSwitchCase())
      Listed.insert(Label);
    llvm::SaveAndRestore Labels(UnmetLabels, &Listed);
    verifyChildren(*S);
    require(Listed.empty(), *S, "a switch lists a label that is not in it");
  }

  void VisitSwitchCase(const SwitchCase *S) {
    require(UnmetLabels && UnmetLabels->erase(S), *S,
            "a label is not listed in its switch");
    verifyChildren(*S);
  }

  void VisitBreakStmt(const BreakStmt *S) {
    require(InLoop || UnmetLabels, *S, "'break' has nothing to leave");
  }

  void VisitContinueStmt(const ContinueStmt *S) {
    require(InLoop, *S, "'continue' is outside a loop");
  }

  void VisitReturnStmt(const ReturnStmt *S) {
    verifyChildren(*S);
    if (const Expr *Value = S->getRetValue())
      requireValue(*Value, Function.getReturnType());
    else
      require(Function.getReturnType()->isVoidType(), *S,
              "'return' lacks a value");
  }

  void VisitDeclRefExpr(const DeclRefExpr *E) {
    const auto *Var = dyn_cast<VarDecl>(E->getDecl());
    require(!Var || Var->getDeclContext() != &Function || Visible.contains(Var),
            *E, "a variable is used outside its scope");
  }

  void VisitCXXThisExpr(const CXXThisExpr *E) {
    require(isa<CXXMethodDecl>(Function), *E, "'this' is outside a method");
  }

  void VisitCXXDefaultArgExpr(const CXXDefaultArgExpr *E) {
    verify(E->getExpr());
  }

  void VisitCastExpr(const CastExpr *E) {
    verifyChildren(*E);
    const Expr &Operand = *E->getSubExpr();
    if (E->getCastKind() == CK_LValueToRValue)
      require(Operand.isGLValue() && E->isPRValue() &&
                  isSame(Operand.getType(), E->getType()),
              *E, "a load does not give the value of an l-value");
    else if (getAccessBase(*E))
      requireCategoryOfBase(*E);
    else if (!E->getType()->isVoidType() && !E->getType()->isPointerType())
      requireValue(Operand, Operand.getType());
  }

  void VisitMemberExpr(const MemberExpr *E) {
    verifyChildren(*E);
    const auto *Field = dyn_cast<FieldDecl>(E->getMemberDecl());
    if (!Field)
      return;
    require(declaresSameEntity(E->getBase()->getType()->getAsRecordDecl(),
                               Field->getParent()),
            *E, "a field belongs to another struct");
    requireCategoryOfBase(*E);
  }

  void VisitArraySubscriptExpr(const ArraySubscriptExpr *E) {
    verifyChildren(*E);
    Shape Index = getShape(E->getRHS()->getType());
    require(E->getRHS()->isPRValue() && Index.isScalar() &&
                isInteger(Index.Element),
            *E, "an index is not an integer value");
    requireCategoryOfBase(*E);
  }

  void VisitExtVectorElementExpr(const ExtVectorElementExpr *E) {
    verifyChildren(*E);
    Swizzle Parsed = getSwizzle(*E);
    require(Parsed.Error == Swizzle::Valid &&
                Parsed.Indices.size() == getShape(E->getType()).size(),
            *E, "a swizzle does not fit its types");
    requireCategoryOfBase(*E);
  }

  void VisitUnaryOperator(const UnaryOperator *E) {
    verifyChildren(*E);
    if (E->isIncrementDecrementOp())
      requireTarget(*E->getSubExpr());
    else
      requireValue(*E->getSubExpr(), E->getType());
  }

  void VisitBinaryOperator(const BinaryOperator *E) {
    verifyChildren(*E);
    QualType Operands =
        E->isComparisonOp() ? E->getLHS()->getType() : E->getType();
    if (const auto *Compound = dyn_cast<CompoundAssignOperator>(E))
      Operands = Compound->getComputationLHSType();
    if (E->isAssignmentOp())
      requireTarget(*E->getLHS());
    else if (!E->isCommaOp())
      requireValue(*E->getLHS(), Operands);
    requireValue(*E->getRHS(), Operands);
  }

  void VisitConditionalOperator(const ConditionalOperator *E) {
    verifyChildren(*E);
    Shape Test = getShape(E->getCond()->getType());
    require(E->getCond()->isPRValue() && Test &&
                Test.Element == ScalarKind::Bool,
            *E, "a condition is not a bool value");
    requireValue(*E->getTrueExpr(), E->getType());
    requireValue(*E->getFalseExpr(), E->getType());
  }

  void VisitInitListExpr(const InitListExpr *E) {
    verifyChildren(*E);
    uint64_t Count = 0;
    for (const Expr *Init : E->inits()) {
      requireValue(*Init, Init->getType());
      Count += getFlattenedCount(Init->getType());
    }
    bool IsNewQuery =
        Count == 0 && objectInfo(E->getType()).is(ObjectKind::RayQuery);
    require(IsNewQuery || Count == getFlattenedCount(E->getType()), *E,
            "a list does not fill its type");
  }

  void VisitCallExpr(const CallExpr *E) {
    verifyChildren(*E);
    const FunctionDecl *Callee = E->getDirectCallee();
    if (!Callee || splitCall(*E).Arguments.size() != Callee->getNumParams())
      return require(false, *E, "a call does not fit a function");
    for (auto [Param, Argument] :
         llvm::zip(Callee->parameters(), splitCall(*E).Arguments)) {
      if (isReferenceParameter(Param))
        continue;
      if (getDirection(Param) == ParamDirection::In)
        requireValue(*Argument, Param->getType());
      else
        require(Argument->isGLValue(), *Argument,
                "an 'out' argument is not an l-value");
    }
  }

private:
  void require(bool Holds, const Stmt &S, const char *Otherwise) {
    if (Holds || Culprit)
      return;
    Culprit = &S;
    Problem = Otherwise;
  }

  bool isSame(QualType A, QualType B) const {
    ASTContext &AST = Function.getASTContext();
    return AST.hasSameType(AST.getUnqualifiedArrayType(A),
                           AST.getUnqualifiedArrayType(B));
  }

  void requireValue(const Expr &E, QualType T) {
    if (Culprit || isStringType(T) || T->isIncompleteArrayType())
      return;
    require(E.isPRValue(), E, "an operand is not loaded");
    require(isSame(E.getType(), T), E, "an operand has the wrong type");
  }

  void requireTarget(const Expr &E) {
    require(E.isGLValue(), E, "the target of an assignment is not an l-value");
  }

  void requireCategoryOfBase(const Expr &E) {
    require(E.isGLValue() == getAccessBase(E)->isGLValue(), E,
            "only one of a part and its whole is an l-value");
  }

  void verifyChildren(const Stmt &S) {
    for (const Stmt *Child : S.children())
      verify(Child);
  }

  void verifyLoop(const Stmt &S, const Expr *Condition) {
    llvm::SaveAndRestore Inside(InLoop, true);
    verifyChildren(S);
    if (Condition)
      requireValue(*Condition, Function.getASTContext().BoolTy);
  }

  const FunctionDecl &Function;
  llvm::SetVector<const VarDecl *> Visible;
  /// The labels of the innermost switch that are yet to be met.
  llvm::SmallPtrSet<const SwitchCase *, 8> *UnmetLabels = nullptr;
  bool InLoop = false;
};

} // namespace

void reportInvalidTree(Diagnostics &Diags, SourceLocation Loc, StringRef After,
                       StringRef Problem) {
  Diags.report(Loc, diag::err_invalid_ast) << After << Problem;
}

bool verifyFunction(const FunctionDecl &Function, Diagnostics &Diags,
                    StringRef After) {
  assert(Function.hasBody() && "only a definition can be verified");
  Verifier V(Function);
  V.verify(Function.getBody());
  if (V.Culprit)
    reportInvalidTree(Diags, V.Culprit->getBeginLoc(), After, V.Problem);
  return !V.Culprit;
}

} // namespace hlslspv
