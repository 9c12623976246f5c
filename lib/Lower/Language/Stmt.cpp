/// Lowers statements to structured control flow.
#include "Stmt.h"

#include "Conversion.h"
#include "Expr.h"
#include "InlineSpirv/InlineSpirv.h"
#include "RayQuery.h"
#include "Variable.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"
#include "hlslspv/Basic/Limits.h"

#include "clang/AST/Expr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::lower {

spv::SelectionControlMask selectionHint(const Stmt &Attributed) {
  if (getAttribute(&Attributed, AttrKind::Branch))
    return spv::SelectionControlMask::DontFlatten;
  return getAttribute(&Attributed, AttrKind::Flatten)
             ? spv::SelectionControlMask::Flatten
             : spv::SelectionControlMask::MaskNone;
}

void emitDiscard(FunctionContext &Ctx) {
  const TargetOptions &Target = Ctx.Mod.Opts.Target;
  const bool Demotes =
      Target.Env.Vulkan >= Version{1, 3} ||
      Target.allowsExtension("SPV_EXT_demote_to_helper_invocation");
  Ctx.B.emitVoid(Demotes ? ir::Op::OpDemoteToHelperInvocation : ir::Op::OpKill);
}

static const ir::Scope *innerScope(FunctionContext &Ctx, const Stmt &S) {
  return Ctx.M.make<ir::Scope>(
      ir::Scope{Ctx.B.Where.InScope, toLocation(S.getBeginLoc())});
}

static void lowerCompound(FunctionContext &Ctx, const CompoundStmt &S) {
  const llvm::SaveAndRestore Outer(Ctx.B.Where.InScope, innerScope(Ctx, S));
  for (const Stmt *Child : S.body())
    lowerStmt(Ctx, Child);
}

static void lowerIf(FunctionContext &Ctx, const IfStmt &S,
                    const Stmt &Attributed) {
  lowerStmt(Ctx, S.getInit());
  lowerStmt(Ctx, S.getConditionVariableDeclStmt());
  ir::Value *Condition = lowerRValue(Ctx, *S.getCond());
  // The other branch may use what the stage or a template's arguments forbid.
  if (const std::optional<uint64_t> Known = ir::constantBits(Condition))
    return lowerStmt(Ctx, *Known != 0 ? S.getThen() : S.getElse());
  ir::IfInst *If = Ctx.B.ifThen(
      Condition, [&] { lowerStmt(Ctx, S.getThen()); },
      [&] { lowerStmt(Ctx, S.getElse()); });
  If->Hint = selectionHint(Attributed);
}

/// A loop whose body starts with \p Head, and whose continuing block, with its
/// terminator, is \p Tail.
static void lowerLoop(FunctionContext &Ctx, const Stmt &Attributed,
                      llvm::function_ref<void()> Head, const Stmt *Body,
                      llvm::function_ref<void()> Tail) {
  ir::LoopInst *Loop = Ctx.B.createLoop();
  if (getAttribute(&Attributed, AttrKind::Unroll))
    Loop->Hint = spv::LoopControlMask::Unroll;
  else if (getAttribute(&Attributed, AttrKind::Loop) ||
           getAttribute(&Attributed, AttrKind::FastOpt))
    Loop->Hint = spv::LoopControlMask::DontUnroll;

  const llvm::SaveAndRestore Resume(Ctx.B);
  const llvm::SaveAndRestore<ir::ControlInst *> Outer(Ctx.BreakTarget, Loop);
  Ctx.B.setInsertPoint(Loop->body());
  Head();
  lowerStmt(Ctx, Body);
  if (!Ctx.B.isTerminated())
    Ctx.B.continueLoop();
  Ctx.B.setInsertPoint(Loop->continuing());
  Tail();
}

/// A `for` or `while` loop; \p Step is null for the latter.
template <typename LoopStmt>
static void lowerTestFirstLoop(FunctionContext &Ctx, const LoopStmt &S,
                               const Stmt *Step, const Stmt &Attributed) {
  auto Test = [&] {
    lowerStmt(Ctx, S.getConditionVariableDeclStmt());
    if (!S.getCond())
      return;
    ir::Value *Condition = lowerRValue(Ctx, *S.getCond());
    if (Condition != Ctx.M.boolConstant(true))
      Ctx.B.breakUnless(Condition);
  };
  lowerLoop(Ctx, Attributed, Test, S.getBody(), [&] {
    lowerStmt(Ctx, Step);
    Ctx.B.nextIteration();
  });
}

static void lowerDo(FunctionContext &Ctx, const DoStmt &S,
                    const Stmt &Attributed) {
  lowerLoop(
      Ctx, Attributed, [] {}, S.getBody(),
      [&] {
        ir::Value *Condition = lowerRValue(Ctx, *S.getCond());
        Ctx.B.breakIf(Ctx.B.unary(ir::Op::OpLogicalNot, Condition));
      });
}

static void lowerReturn(FunctionContext &Ctx, const Expr *Result) {
  const ir::Type *Ty = Ctx.Fn.returnType();
  ir::Value *V = nullptr;
  if (Result && Ty->isVoid() && isRayQuery(Result->getType()))
    lowerQueryResult(Ctx, *Result);
  else if (Result)
    V = lowerRValue(Ctx, *Result);
  if (Ty->isVoid())
    Ctx.B.ret();
  else
    Ctx.B.ret(V ? adaptHandles(Ctx, V, Ty) : Ctx.M.undef(Ty));
}

static void dispatch(FunctionContext &Ctx, const Stmt &S,
                     const Stmt &Attributed) {
  switch (S.getStmtClass()) {
  case Stmt::NullStmtClass:
    if (isDiscard(&Attributed))
      emitDiscard(Ctx);
    return;
  case Stmt::AttributedStmtClass:
    for (const Attr *A : cast<AttributedStmt>(S).getAttrs())
      requireFeature(Ctx.M, *cast<Attribute>(A));
    if (isa<Expr>(cast<AttributedStmt>(S).getSubStmt()))
      return lowerStmt(Ctx, cast<AttributedStmt>(S).getSubStmt());
    return dispatch(Ctx, *cast<AttributedStmt>(S).getSubStmt(), S);
  case Stmt::CompoundStmtClass:
    return lowerCompound(Ctx, cast<CompoundStmt>(S));
  case Stmt::DeclStmtClass:
    for (const Decl *Declared : cast<DeclStmt>(S).decls())
      if (const auto *Variable = dyn_cast<VarDecl>(Declared))
        lowerLocalVariable(Ctx, *Variable);
    return;
  case Stmt::IfStmtClass:
    return lowerIf(Ctx, cast<IfStmt>(S), Attributed);
  case Stmt::SwitchStmtClass:
    return lowerSwitch(Ctx, cast<SwitchStmt>(S), Attributed);
  case Stmt::ForStmtClass: {
    const auto &For = cast<ForStmt>(S);
    // Before HLSL 2021, the counter outlives its loop.
    const llvm::SaveAndRestore Outer(Ctx.B.Where.InScope);
    if (Ctx.Mod.Opts.Language.Version >= HLSLVersion::HLSL2021)
      Ctx.B.Where.InScope = innerScope(Ctx, For);
    lowerStmt(Ctx, For.getInit());
    return lowerTestFirstLoop(Ctx, For, For.getInc(), Attributed);
  }
  case Stmt::WhileStmtClass:
    return lowerTestFirstLoop(Ctx, cast<WhileStmt>(S), nullptr, Attributed);
  case Stmt::DoStmtClass:
    return lowerDo(Ctx, cast<DoStmt>(S), Attributed);
  case Stmt::BreakStmtClass:
    assert(Ctx.BreakTarget && "the checker refuses a stray 'break'");
    Ctx.B.exit(isa<ir::LoopInst>(Ctx.BreakTarget) ? ir::OpBreak
                                                  : ir::OpExitSwitch,
               Ctx.BreakTarget);
    return;
  case Stmt::ContinueStmtClass:
    Ctx.B.continueLoop();
    return;
  case Stmt::ReturnStmtClass:
    return lowerReturn(Ctx, cast<ReturnStmt>(S).getRetValue());
  default:
    Ctx.report(S.getBeginLoc(), diag::err_unsupported_construct)
        << "this statement" << S.getSourceRange();
  }
}

/// Counts \p S, and reports the first statement past the limit.
static bool fitsInModule(ModuleContext &Mod, const Stmt &S) {
  struct Statements {
    unsigned Count = 0;
  };
  const unsigned Before = Mod.state<Statements>().Count++;
  if (Before == limits::ModuleStatements)
    Mod.report(S.getBeginLoc(), diag::err_too_many_instances)
        << limits::ModuleStatements;
  return Before < limits::ModuleStatements;
}

void lowerStmt(FunctionContext &Ctx, const Stmt *S) {
  if (!S || Ctx.B.isTerminated() || !fitsInModule(Ctx.Mod, *S))
    return;
  if (const auto *E = dyn_cast<Expr>(S)) {
    lowerExpr(Ctx, *E);
    return;
  }
  const llvm::SaveAndRestore Outer(Ctx.B.Where.Loc,
                                   toLocation(S->getBeginLoc()));
  dispatch(Ctx, *S, *S);
}

void lowerFunctionBody(FunctionContext &Ctx, const Stmt &Body) {
  for (const Stmt *S : cast<CompoundStmt>(Body).body())
    lowerStmt(Ctx, S);
  Ctx.B.setLocation(toLocation(Body.getEndLoc()));
  if (!Ctx.B.isTerminated())
    lowerReturn(Ctx, nullptr);
}

} // namespace hlslspv::lower
