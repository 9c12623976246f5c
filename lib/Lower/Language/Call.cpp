/// Lowers calls. Hoisting has made every copy that an argument needs, so each
/// is passed as it is.
#include "Arithmetic.h"
#include "Builtins/Builtin.h"
#include "Conversion.h"
#include "Expr.h"
#include "Function.h"
#include "InlineSpirv/InlineSpirv.h"
#include "LoadStore.h"
#include "RayQuery.h"
#include "Type.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Builtins.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::lower {

/// A value, or a pointer with the part of its target that the callee gets.
static EvalInfo lowerArgument(FunctionContext &Ctx, const Expr &Argument,
                              const ParmVarDecl &Param) {
  auto Value = [&] {
    return EvalInfo::rvalue(adaptHandles(Ctx, lowerRValue(Ctx, Argument),
                                         lowerType(Ctx.Mod, Param.getType())));
  };
  if (!isPassedByPointer(Param))
    return Value();
  if (isRayQuery(Param.getType()))
    return EvalInfo::pointer(lowerQueryAddress(Ctx, Argument));
  const Expr &Named =
      Argument.isGLValue() ? Argument : *Argument.IgnoreParenImpCasts();
  const EvalInfo Place = isConverted(Named, Param) && Argument.isPRValue()
                             ? Value()
                             : lowerExpr(Ctx, Named);
  return Place.kind() == EvalInfo::Kind::Pointer
             ? Place
             : EvalInfo::pointer(materialize(Ctx, Place));
}

EvalInfo lowerCall(FunctionContext &Ctx, const CallExpr &E, ir::Value *Query) {
  const FunctionDecl &Callee = *E.getDirectCallee();
  if (isBuiltin(Callee))
    return lowerBuiltinCall(Ctx, E);
  if (isInlineSpirv(Callee))
    return lowerInlineSpirvCall(Ctx, E);

  const CallParts Parts = splitCall(E);
  assert(Parts.Arguments.size() == Callee.getNumParams() &&
         "the checker supplies default arguments");
  llvm::SmallVector<ir::Value *, 8> Values;
  llvm::SmallVector<EvalInfo, 4> Arguments(Parts.Arguments.size());
  lowerBoth(
      Ctx,
      [&] {
        if (const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
            Method && Method->isInstance())
          Values.push_back(materialize(Ctx, lowerExpr(Ctx, *Parts.Object)));
      },
      [&] {
        forEachOperand(Ctx, Arguments.size(), [&](unsigned I) {
          Arguments[I] =
              lowerArgument(Ctx, *Parts.Arguments[I], *Callee.getParamDecl(I));
        });
      });
  ir::Function *Fn = lowerFunction(Ctx.Mod, Callee, E.getExprLoc(), Arguments);
  if (!Fn)
    return undefinedResult(Ctx, E);
  for (const EvalInfo &Argument : Arguments)
    Values.push_back(Argument.value());

  const bool MakesQuery = Values.size() < Fn->params().size();
  if (MakesQuery)
    Values.push_back(Query ? Query
                           : Ctx.B.variable(lowerType(Ctx.Mod, E.getType())));
  const EvalInfo Result = compute(Ctx, Fn->Flags.RelaxedPrecision,
                                  [&] { return Ctx.B.call(Fn, Values); });
  if (MakesQuery)
    return EvalInfo::pointer(Values.back());
  return Fn->returnType()->isVoid() ? EvalInfo() : Result;
}

} // namespace hlslspv::lower
