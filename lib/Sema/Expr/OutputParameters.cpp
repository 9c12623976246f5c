/// Settles what depends on how functions use their objects and outputs.
#include "hlslspv/Sema/OutputParameters.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Analysis/EvaluationOrder.h"
#include "hlslspv/Basic/Diagnostics/Analysis.h"
#include "hlslspv/Basic/Diagnostics/Expressions.h"

#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace hlslspv::sema {

/// A read-only argument for an `inout` parameter, or a read-only object.
struct ReadOnlyOperand {
  const Expr *Place;
  const FunctionDecl *Callee;
  /// Null for the object.
  const ParmVarDecl *Param;
};

struct ExprState {
  llvm::SmallSetVector<const ParmVarDecl *, 2> Atomic;
  /// Each is a parameter, and one of a caller's that is passed for it.
  std::vector<std::pair<const ParmVarDecl *, const ParmVarDecl *>> PassedOn;
  std::vector<ReadOnlyOperand> ReadOnly;
};

/// The `out` or `inout` parameter that \p Place is a part of, or null.
static const ParmVarDecl *getOutputParameter(const Expr &Place) {
  const VarDecl *Var = getAccessedVariable(Place);
  return isOutputParameter(Var) ? cast<ParmVarDecl>(Var) : nullptr;
}

void noteAtomicDestination(Context &Ctx, const Expr &Destination) {
  if (const ParmVarDecl *Param = getOutputParameter(Destination))
    Ctx.state(Ctx.Exprs).Atomic.insert(Param);
}

bool takesReadOnly(const ParmVarDecl &Param, const Expr &Argument) {
  const auto &Callee = *cast<FunctionDecl>(Param.getDeclContext());
  bool IsUsersMethod = isa<CXXMethodDecl>(Callee) && !isBuiltin(Callee);
  ParamDirection Direction = getDirection(&Param);
  return (Direction == ParamDirection::InOut ||
          (Direction == ParamDirection::Out && IsUsersMethod)) &&
         isReadOnly(Argument) && !containsResource(Argument.getType());
}

void noteWrittenArgument(Context &Ctx, const ParmVarDecl &Param,
                         const Expr &Argument) {
  if (const ParmVarDecl *Outer = getOutputParameter(Argument))
    Ctx.state(Ctx.Exprs).PassedOn.emplace_back(&Param, Outer);
  if (takesReadOnly(Param, Argument))
    Ctx.state(Ctx.Exprs).ReadOnly.push_back(
        {&Argument, cast<FunctionDecl>(Param.getDeclContext()), &Param});
}

void noteObject(Context &Ctx, const FunctionDecl &Method, const Expr &Object) {
  if (Object.isGLValue() && isReadOnly(Object))
    Ctx.state(Ctx.Exprs).ReadOnly.push_back({&Object, &Method, nullptr});
}

static bool isWritten(const ReadOnlyOperand &Operand, EvaluationOrder &Order) {
  const FunctionDecl *Definition = nullptr;
  return Operand.Callee->hasBody(Definition) &&
         Order.summarize(*Definition)
             .writes(Operand.Param ? Definition->getParamDecl(
                                         Operand.Param->getFunctionScopeIndex())
                                   : nullptr);
}

void checkReadOnlyOperands(Context &Ctx) {
  if (!Ctx.Exprs || Ctx.Diags.hasErrors())
    return;
  EvaluationOrder Order(Ctx.Opts.Language);
  for (const ReadOnlyOperand &Operand : Ctx.Exprs->ReadOnly) {
    if (!isWritten(Operand, Order))
      continue;
    const Expr &Place = *Operand.Place;
    if (!isa<CXXMethodDecl>(Operand.Callee)) {
      Ctx.report(Place.getExprLoc(), diag::err_write_const)
          << Place.getType() << Place.getSourceRange();
      continue;
    }
    const VarDecl *Var = getAccessedVariable(Place);
    bool IsHosts = Var ? isUniform(*Var) : !getReadOf(Place);
    Ctx.report(Place.getExprLoc(), diag::warn_constant_written)
        << Operand.Callee << (Operand.Param != nullptr) << IsHosts
        << Place.getSourceRange();
    if (Var && !IsHosts)
      for (VarDecl *Each : Var->redecls())
        Each->setType(Ctx.AST.getUnqualifiedArrayType(Each->getType()));
  }
}

void markAtomicParameters(Context &Ctx) {
  if (!Ctx.Exprs || Ctx.Exprs->Atomic.empty())
    return;
  llvm::DenseMap<const ParmVarDecl *, SmallVector<const ParmVarDecl *, 2>>
      Callers;
  for (auto [Param, Outer] : Ctx.Exprs->PassedOn)
    Callers[Param].push_back(Outer);
  auto &Atomic = Ctx.Exprs->Atomic;
  for (size_t I = 0; I < Atomic.size(); ++I) {
    const auto *Function = dyn_cast<FunctionDecl>(Atomic[I]->getDeclContext());
    if (!Function)
      continue;
    // A call may name any of the function's declarations.
    for (FunctionDecl *Each : Function->redecls()) {
      ParmVarDecl *Param =
          Each->getParamDecl(Atomic[I]->getFunctionScopeIndex());
      if (!isPassedByReference(*Param))
        addImplicitAttribute(Param, AttrKind::VkExtReference);
      Atomic.insert_range(Callers.lookup(Param));
    }
  }
}

} // namespace hlslspv::sema
