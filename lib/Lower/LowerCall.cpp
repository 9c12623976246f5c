/// Lowers calls, with the copying in and out of their arguments.
#include "InlineSpirv.h"
#include "LoadStore.h"
#include "LowerBuiltin.h"
#include "LowerConversion.h"
#include "LowerExpr.h"
#include "LowerFunction.h"
#include "LowerQuery.h"
#include "LowerType.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Expressions.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

/// An argument that is written when the call returns.
struct WriteBack {
  EvalInfo Place;
  ir::Value *Copy;
  QualType ArgumentType;
  QualType ParameterType;
};

struct CallState {
  llvm::DenseMap<const ir::Parameter *, bool> IsWritten;
};

} // namespace

static bool mayBeWritten(ModuleContext &Ctx, const ir::Parameter &Param);

static bool mayWriteThrough(ModuleContext &Ctx, const ir::Value &Pointer) {
  return llvm::any_of(Pointer.uses(), [&](const ir::Use &Use) {
    const ir::Instruction &User = *Use.user();
    if (User.op() == ir::Op::OpFunctionCall)
      return mayBeWritten(
          Ctx, *cast<ir::Function>(User.operand(0))->param(Use.index() - 1));
    return User.op() == ir::Op::OpAccessChain ? mayWriteThrough(Ctx, User)
                                              : User.effects().Writes;
  });
}

static bool mayBeWritten(ModuleContext &Ctx, const ir::Parameter &Param) {
  auto &Known = Ctx.state<CallState>().IsWritten;
  if (const auto Found = Known.find(&Param); Found != Known.end())
    return Found->second;
  const bool Result = mayWriteThrough(Ctx, Param);
  return Known[&Param] = Result;
}

static bool isReadOnly(const Expr &Place) {
  const VarDecl *Root = getAccessedVariable(Place);
  return Place.getType().isConstQualified() || (Root && isUniform(*Root));
}

/// Any method can be called on a read-only object; one that writes gets a copy.
static ir::Value *lowerObject(FunctionContext &Ctx, const Expr &Object,
                              const ir::Function &Method) {
  const EvalInfo Info = lowerExpr(Ctx, Object);
  return materialize(Ctx, isReadOnly(Object) &&
                                  mayBeWritten(Ctx.Mod, *Method.param(0))
                              ? EvalInfo::rvalue(load(Ctx, Info))
                              : Info);
}

static unsigned countMentions(const Stmt &S, const ValueDecl &Variable) {
  if (const auto *Reference = dyn_cast<DeclRefExpr>(&S))
    return Reference->getDecl() == &Variable ? 1 : 0;
  unsigned Count = 0;
  for (const Stmt *Child : S.children())
    Count += countMentions(*Child, Variable);
  return Count;
}

static bool namesMeshOutput(const Expr &Argument) {
  const VarDecl *Root = getAccessedVariable(Argument);
  return Root && isMeshOutput(*Root);
}

/// Whether the callee may work on \p Place itself: it is a part of a local that
/// neither the callee nor another argument can reach.
static bool needsNoCopy(const CallExpr &Call, const Expr &Argument,
                        const EvalInfo &Place, const ParmVarDecl &Param) {
  if (!Place.isAddressable() ||
      Place.storageClass() != spv::StorageClass::Function ||
      !ASTContext::hasSameUnqualifiedType(Argument.getType(), Param.getType()))
    return false;
  // Copying back every vertex would undo what other invocations wrote.
  if (namesMeshOutput(Argument))
    return isa<DeclRefExpr>(Argument.IgnoreParens());
  const VarDecl *Root = getAccessedVariable(Argument);
  return !Place.isAlias() && Root && countMentions(Call, *Root) == 1;
}

/// Whether the value of an `out` argument can be copied in. It is, where it can
/// be, since the parts that the callee leaves alone must keep their values.
static bool canCopyIn(const Expr &Argument, const ParmVarDecl &Param) {
  if (namesMeshOutput(Argument))
    return false;
  const uint64_t Have = getFlattenedCount(Argument.getType());
  return getDirection(&Param) == ParamDirection::InOut || Have == 1 ||
         Have >= getFlattenedCount(Param.getType());
}

/// An `inout` parameter that its function never writes can take a constant.
static ir::Value *lowerConstantArgument(FunctionContext &Ctx,
                                        const Expr &Argument,
                                        const ParmVarDecl &Param,
                                        const ir::Parameter &Lowered) {
  if (mayBeWritten(Ctx.Mod, Lowered))
    Ctx.report(Argument.getExprLoc(), diag::err_write_const)
        << Argument.getType() << Argument.getSourceRange();
  return materialize(
      Ctx, EvalInfo::rvalue(convert(Ctx, lowerRValue(Ctx, Argument),
                                    Argument.getType(), Param.getType())));
}

/// A helper may say `vertices` of any parameter, and still gets a copy of an
/// argument of another type.
static bool isConvertedMeshOutput(const Expr &Argument,
                                  const ParmVarDecl &Param) {
  return isMeshOutput(Param) && !Param.getType()->isIncompleteArrayType() &&
         !ASTContext::hasSameUnqualifiedType(
             Argument.IgnoreParenImpCasts()->getType(), Param.getType());
}

static ir::Value *lowerArgument(FunctionContext &Ctx, const CallExpr &Call,
                                const Expr &Argument, const ParmVarDecl &Param,
                                llvm::SmallVectorImpl<WriteBack> &WriteBacks) {
  const ir::Type *Ty = lowerType(Ctx.Mod, Param.getType());
  if (!isPassedByPointer(Param))
    return adaptHandles(Ctx, lowerRValue(Ctx, Argument), Ty);
  if (isRayQuery(Param.getType()))
    return lowerQueryAddress(Ctx, Argument);
  const bool IsCopied = isConvertedMeshOutput(Argument, Param);
  if (IsCopied && getDirection(&Param) == ParamDirection::In)
    return materialize(Ctx, EvalInfo::rvalue(adaptHandles(
                                Ctx, lowerRValue(Ctx, Argument), Ty)));
  // One that only an atomic operation made a reference is copied after all if
  // the argument is of another type or has no address.
  const Attribute *Reference = getAttribute(&Param, AttrKind::VkExtReference);
  const bool MayBeCopied = Reference && Reference->isImplicit();
  if (isPassedByReference(Param) && !MayBeCopied && !IsCopied)
    return materialize(Ctx, lowerExpr(Ctx, *Argument.IgnoreParenImpCasts()));

  const EvalInfo Place = lowerExpr(Ctx, Argument);
  if ((MayBeCopied ? Place.isAddressable()
                   : needsNoCopy(Call, Argument, Place, Param)) &&
      Place.value()->type()->element() == Ty)
    return Place.value();

  ir::Instruction *Copy = Ctx.B.variable(Ty, Param.getName());
  Copy->Flags.RelaxedPrecision = hasRelaxedPrecision(Param.getType());
  if (canCopyIn(Argument, Param))
    store(Ctx, EvalInfo::pointer(Copy),
          convert(Ctx, load(Ctx, Place), Argument.getType(), Param.getType()));
  // A global resource can be passed as `inout`, but stays what it is.
  if (Place.isTexel() ||
      (Place.isLValue() &&
       Place.storageClass() != spv::StorageClass::UniformConstant))
    WriteBacks.push_back({Place, Copy, Argument.getType(), Param.getType()});
  return Copy;
}

EvalInfo lowerCall(FunctionContext &Ctx, const CallExpr &E, ir::Value *Query) {
  const FunctionDecl &Callee = *E.getDirectCallee();
  if (isBuiltin(Callee))
    return lowerBuiltinCall(Ctx, E);
  if (isInlineSpirv(Callee))
    return lowerInlineSpirvCall(Ctx, E);
  ir::Function *Fn = lowerFunction(Ctx.Mod, Callee, E.getExprLoc());
  if (!Fn)
    return undefinedResult(Ctx, E);

  const auto [Object, Arguments] = splitCall(E);
  llvm::SmallVector<ir::Value *, 8> Values;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
      Method && Method->isInstance())
    Values.push_back(lowerObject(Ctx, *Object, *Fn));

  llvm::SmallVector<WriteBack, 2> WriteBacks;
  for (const auto [Argument, Param] :
       llvm::zip_equal(Arguments, Callee.parameters()))
    if (getDirection(Param) == ParamDirection::InOut && isReadOnly(*Argument) &&
        !containsResource(Argument->getType()))
      Values.push_back(lowerConstantArgument(Ctx, *Argument, *Param,
                                             *Fn->param(Values.size())));
    else
      Values.push_back(lowerArgument(Ctx, E, *Argument, *Param, WriteBacks));

  const bool MakesQuery = Values.size() < Fn->params().size();
  if (MakesQuery)
    Values.push_back(Query ? Query
                           : Ctx.B.variable(lowerType(Ctx.Mod, E.getType())));

  ir::Instruction *Call = Ctx.B.call(Fn, Values);
  for (const WriteBack &Out : WriteBacks)
    store(Ctx, Out.Place,
          convert(Ctx, Ctx.B.load(Out.Copy), Out.ParameterType,
                  Out.ArgumentType));
  if (MakesQuery)
    return EvalInfo::pointer(Values.back());
  return Call->type()->isVoid() ? EvalInfo() : EvalInfo::rvalue(Call);
}

} // namespace hlslspv::lower
