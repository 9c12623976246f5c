/// Collects what the rules apply to, and finds recursion.
#include "hlslspv/Basic/Diagnostics/Rules.h"
#include "Checks.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Support/Stack.h"

#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace hlslspv::sema {

struct RuleState {
  llvm::SetVector<const FunctionDecl *> Subjects;
  bool ChecksInitializers = false;
  /// Those that were called before their body had ended. Each cycle has one.
  llvm::SetVector<const FunctionDecl *> CalledEarly;
  llvm::MapVector<QualType, SourceLocation> Pointees;
};

void noteRuleSubject(Context &Ctx) {
  RuleState &State = Ctx.state(Ctx.Rules);
  if (Ctx.CurFunction)
    State.Subjects.insert(Ctx.CurFunction);
  else
    State.ChecksInitializers = true;
}

void noteCall(Context &Ctx, const FunctionDecl &Callee) {
  if (!Callee.hasBody())
    Ctx.state(Ctx.Rules).CalledEarly.insert(&Callee);
}

void notePointee(Context &Ctx, QualType Pointee, SourceLocation Loc) {
  if (!Ctx.Trap)
    Ctx.state(Ctx.Rules).Pointees.try_emplace(Pointee, Loc);
}

/// The child of \p S that a constant condition rules out, or null.
static const Stmt *getDeadChild(const Stmt &S) {
  auto Choose = [](const Expr &Condition, const Stmt *IfTrue,
                   const Stmt *IfFalse) -> const Stmt * {
    std::optional<int64_t> Known = evaluateInteger(Condition);
    return !Known ? nullptr : *Known != 0 ? IfFalse : IfTrue;
  };
  if (const auto *If = dyn_cast<IfStmt>(&S))
    return Choose(*If->getCond(), If->getThen(), If->getElse());
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&S))
    return Choose(*Choice->getCond(), Choice->getTrueExpr(),
                  Choice->getFalseExpr());
  const auto *Logical = dyn_cast<BinaryOperator>(&S);
  if (!Logical || !Logical->isLogicalOp())
    return nullptr;
  return Logical->getOpcode() == BO_LAnd
             ? Choose(*Logical->getLHS(), Logical->getRHS(), nullptr)
             : Choose(*Logical->getLHS(), nullptr, Logical->getRHS());
}

// A template's arguments often rule out a branch that would break a rule.
void forEachLive(const Stmt *S, llvm::function_ref<void(const Expr &)> Visit) {
  if (!S || isa<RecoveryExpr, UnaryExprOrTypeTraitExpr>(S))
    return;
  const Stmt *Dead = getDeadChild(*S);
  for (const Stmt *Child : S->children())
    if (Child != Dead)
      forEachLive(Child, Visit);
  if (const auto *E = dyn_cast<Expr>(S))
    Visit(*E);
}

namespace {

class RecursionFinder {
public:
  explicit RecursionFinder(Context &Ctx) : Ctx(Ctx) {}

  void visit(const FunctionDecl &Declared, const Expr *Call = nullptr) {
    const FunctionDecl *Function = nullptr;
    if (!Declared.hasBody(Function))
      return;
    if (auto [Known, IsNew] = IsActive.try_emplace(Function, true); !IsNew) {
      if (Known->second) {
        Ctx.report(Function->getLocation(), diag::err_recursive_call)
            << Function;
        Ctx.report(Call->getExprLoc(), diag::note_recursive_call) << Function;
      }
      return;
    }
    ensureSufficientStack();
    visitCalls(*Function->getBody());
    IsActive[Function] = false;
  }

private:
  void visitCalls(const Stmt &S) {
    forEachLive(&S, [&](const Expr &E) {
      if (const auto *Call = dyn_cast<CallExpr>(&E))
        visit(*Call->getDirectCallee(), Call);
      else if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&E))
        visitCalls(*Default->getExpr());
    });
  }

  Context &Ctx;
  llvm::DenseMap<const FunctionDecl *, bool> IsActive;
};

} // namespace

static void checkCode(Context &Ctx, const Stmt *S) {
  forEachLive(S, [&](const Expr &E) { checkOperands(Ctx, E); });
  checkBounds(Ctx, S);
}

/// Checks the code outside functions' bodies.
static void checkInitializers(Context &Ctx, const DeclContext &Scope) {
  for (const Decl *D : Scope.decls()) {
    if (isa<NamespaceDecl, HLSLBufferDecl, CXXRecordDecl>(D))
      checkInitializers(Ctx, *cast<DeclContext>(D));
    else if (const auto *Var = dyn_cast<VarDecl>(D))
      checkCode(Ctx, Var->getInit());
    else if (const auto *Function = dyn_cast<FunctionDecl>(D))
      for (const ParmVarDecl *Param : Function->parameters())
        if (!Param->hasInheritedDefaultArg())
          checkCode(Ctx, Param->getInit());
  }
}

void checkRules(Context &Ctx) {
  // A declaration that has had an error would only get another.
  if (!Ctx.Diags.hasErrors())
    checkGlobals(Ctx);
  if (!Ctx.Rules)
    return;
  for (const FunctionDecl *Function : Ctx.Rules->Subjects)
    checkCode(Ctx, Function->getBody());
  if (Ctx.Rules->ChecksInitializers)
    checkInitializers(Ctx, *Ctx.AST.getTranslationUnitDecl());
  RecursionFinder Finder(Ctx);
  for (const FunctionDecl *Function : Ctx.Rules->CalledEarly)
    Finder.visit(*Function);
  for (auto [Pointee, Loc] : Ctx.Rules->Pointees)
    if (containsResource(Pointee))
      Ctx.report(Loc, diag::err_element_has_resource)
          << "BufferPointer" << Pointee;
}

} // namespace hlslspv::sema
