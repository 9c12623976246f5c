/// Moves a static's initializer into a function.
#include "NodeBuilder.h"
#include "Passes.h"

using namespace clang;

namespace hlslspv::rewrite {

FunctionDecl &outlineInitializer(VarDecl &Static) {
  ASTContext &AST = Static.getASTContext();
  Expr *Init = Static.getInit();
  SourceLocation Loc = Init->getBeginLoc();
  QualType T = Init->getType();
  QualType Signature = AST.getFunctionType(T, {}, {});
  auto *Function = FunctionDecl::Create(
      AST, AST.getTranslationUnitDecl(), Loc, Loc,
      &AST.Idents.get(("init_" + Static.getName()).str()), Signature,
      AST.getTrivialTypeSourceInfo(Signature, Loc), SC_Static);

  // A list in braces can initialize a variable, but cannot be returned.
  NodeBuilder B(*Function, Loc);
  VarDecl *Value = B.variable("value", T, Init);
  Function->setBody(
      B.block({B.declare(Value),
               ReturnStmt::Create(AST, Loc, B.load(Value), nullptr)}));
  Static.setInit(
      CallExpr::Create(AST, B.reference(Function), {}, T, VK_PRValue, Loc, {}));
  return *Function;
}

} // namespace hlslspv::rewrite
