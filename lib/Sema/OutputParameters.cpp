/// Settles what depends on how functions use their `out` and `inout`
/// parameters.
#include "hlslspv/Sema/OutputParameters.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Analysis/ConstantWrites.h"

#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace hlslspv::sema {

struct ExprState {
  llvm::SmallSetVector<const ParmVarDecl *, 2> Atomic;
  /// Each is a parameter, and one of a caller's that is passed for it.
  std::vector<std::pair<const ParmVarDecl *, const ParmVarDecl *>> PassedOn;
  std::vector<std::pair<const ParmVarDecl *, const Expr *>> ReadOnly;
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

void noteWrittenArgument(Context &Ctx, const ParmVarDecl &Param,
                         const Expr &Argument) {
  if (const ParmVarDecl *Outer = getOutputParameter(Argument))
    Ctx.state(Ctx.Exprs).PassedOn.emplace_back(&Param, Outer);
  if (getDirection(&Param) == ParamDirection::InOut && isReadOnly(Argument) &&
      !containsResource(Argument.getType()))
    Ctx.state(Ctx.Exprs).ReadOnly.emplace_back(&Param, &Argument);
}

void checkReadOnlyArguments(Context &Ctx) {
  if (!Ctx.Exprs || Ctx.Diags.hasErrors())
    return;
  EvaluationOrder Order(Ctx.Opts.Language);
  for (auto [Param, Argument] : Ctx.Exprs->ReadOnly)
    checkConstantArgument(*Argument, *Param, Order, Ctx.Diags);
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
