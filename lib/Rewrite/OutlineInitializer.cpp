/// Moves a static's initializer into a function.
#include "NodeBuilder.h"
#include "Passes.h"
#include "hlslspv/Rewrite/TreeRebuilder.h"

using namespace clang;

namespace hlslspv::rewrite {
namespace {

class InitializerOutliner final : public TreeRebuilder {
public:
  explicit InitializerOutliner(FunctionDecl &Outlined) : Outlined(Outlined) {}

private:
  StmtAnswer preVisitStmt(Stmt &S) override {
    ASTContext &AST = Outlined.getASTContext();
    auto &Init = cast<Expr>(S);
    SourceLocation Loc = Init.getBeginLoc();
    // A list in braces can initialize a variable, but cannot be returned.
    NodeBuilder B(Outlined, Loc);
    VarDecl *Value = B.variable("value", Init.getType(), &Init);
    Outlined.setBody(
        B.block({B.declare(Value),
                 ReturnStmt::Create(AST, Loc, B.load(Value), nullptr)}));
    return StmtAnswer::replace(CallExpr::Create(AST, B.reference(&Outlined), {},
                                                Init.getType(), VK_PRValue, Loc,
                                                {}))
        .skipBoth();
  }

  FunctionDecl &Outlined;
};

} // namespace

FunctionDecl &outlineInitializer(VarDecl &Static) {
  ASTContext &AST = Static.getASTContext();
  SourceLocation Loc = Static.getInit()->getBeginLoc();
  QualType Signature = AST.getFunctionType(Static.getInit()->getType(), {}, {});
  auto *Function = FunctionDecl::Create(
      AST, AST.getTranslationUnitDecl(), Loc, Loc,
      &AST.Idents.get(("init_" + Static.getName()).str()), Signature,
      AST.getTrivialTypeSourceInfo(Signature, Loc), SC_Static);
  [[maybe_unused]] bool Fits = InitializerOutliner(*Function).rebuild(Static);
  assert(Fits && "a call fits wherever an initializer does");
  return *Function;
}

} // namespace hlslspv::rewrite
