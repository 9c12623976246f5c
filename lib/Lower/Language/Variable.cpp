/// Lowers local variables, and the expressions that name a variable.
#include "Variable.h"

#include "Expr.h"
#include "InlineSpirv/InlineSpirv.h"
#include "LoadStore.h"
#include "RayQuery.h"
#include "Resources/Resource.h"
#include "Type.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"
#include "hlslspv/IR/DebugInfo.h"

using namespace clang;

namespace hlslspv::lower {

ir::ValueFlags flagsOf(const Decl &D, QualType T) {
  // Where no one else can write, `volatile` only keeps arithmetic from being
  // fused or reordered across the variable.
  const bool IsOwnVolatile = T.getCanonicalType().isVolatileQualified() &&
                             !hasAttribute(&D, AttrKind::GroupShared);
  return {.RelaxedPrecision = hasRelaxedPrecision(T),
          .Precise = IsOwnVolatile || hasAttribute(&D, AttrKind::Precise)};
}

static bool containsVolatile(QualType T) {
  if (T.getCanonicalType().isVolatileQualified())
    return true;
  T = QualType(T->getBaseElementTypeUnsafe(), 0);
  if (const ObjectInfo Object = objectInfo(T))
    return !Object.Element.isNull() && containsVolatile(Object.Element);
  const CXXRecordDecl *Struct = getStruct(T);
  auto Contains = [](const auto &Part) {
    return containsVolatile(Part.getType());
  };
  return Struct &&
         (llvm::any_of(Struct->bases(), Contains) ||
          llvm::any_of(llvm::make_pointee_range(Struct->fields()), Contains));
}

bool noteVolatile(ir::Module &M, ir::Value *Memory, QualType T) {
  if (!containsVolatile(T))
    return false;
  M.decorate(Memory, spv::Decoration::Volatile);
  return true;
}

const ir::SourceVariable *describeVariable(ModuleContext &Ctx,
                                           const VarDecl &Variable,
                                           const ir::Scope *InScope) {
  if (!Ctx.Opts.Debug.Rich || Variable.isImplicit() ||
      !Variable.getIdentifier())
    return nullptr;
  const auto *Param = dyn_cast<ParmVarDecl>(&Variable);
  return Ctx.M.make<ir::SourceVariable>(ir::SourceVariable{
      Ctx.M.save(Variable.getName()), lowerType(Ctx, Variable.getType()),
      toLocation(Variable.getLocation()), InScope,
      Param ? Param->getFunctionScopeIndex() + 1 : 0});
}

ir::Value *declareLocal(FunctionContext &Ctx, const VarDecl &Variable) {
  ir::Value *Memory = isa<ParmVarDecl>(Variable)
                          ? nullptr
                          : declareInlineVariable(Ctx.Mod, Variable);
  if (!Memory) {
    ir::Instruction *Local = Ctx.B.variable(
        lowerType(Ctx.Mod, Variable.getType()), Variable.getName());
    Local->Where.Loc = toLocation(Variable.getLocation());
    if (Local->Where.InScope)
      Local->Source = describeVariable(Ctx.Mod, Variable, Local->Where.InScope);
    Memory = Local;
  }
  applyInlineAttributes(Ctx.Mod, Variable, Memory->Decorations);
  Memory->Flags = flagsOf(Variable, Variable.getType());
  Ctx.Locals[&Variable] = EvalInfo::pointer(Memory);
  return Memory;
}

void lowerLocalVariable(FunctionContext &Ctx, const VarDecl &Variable) {
  if (isStringType(Variable.getType()))
    return;
  Ctx.B.setLocation(toLocation(Variable.getLocation()));
  if (Variable.isStaticLocal())
    return initializeStaticLocal(Ctx, Variable);
  if (isRayQuery(Variable.getType()) && tryLowerQueryName(Ctx, Variable))
    return;

  ir::Value *Memory = declareLocal(Ctx, Variable);
  const ir::Type *Ty = Memory->type()->element();
  if (!Variable.getInit()) {
    // Otherwise a loop would carry the last iteration's value along.
    if (Ctx.BreakTarget &&
        Ty->withoutArrays()->kind() != ir::TypeKind::RayQuery)
      Ctx.B.store(Memory, Ctx.M.undef(Ty));
    return;
  }
  const EvalInfo Initial =
      EvalInfo::rvalue(lowerRValue(Ctx, *Variable.getInit()));
  store(Ctx, EvalInfo::pointer(Memory), Initial.value());
  if (Variable.getType().isConstQualified() &&
      Initial.constness() != EvalInfo::Constness::None)
    Ctx.Locals[&Variable] = Initial;
}

EvalInfo lowerDeclRef(FunctionContext &Ctx, const ValueDecl &Named,
                      const Expr &Use) {
  const auto *Variable = dyn_cast<VarDecl>(&Named);
  if (!Variable) {
    if (ir::Constant *Enumerator = tryLowerConstant(Ctx.Mod, Use))
      return EvalInfo::rvalue(Enumerator);
    Ctx.report(Use.getExprLoc(), diag::err_unsupported_construct) << &Named;
    return undefinedResult(Ctx, Use);
  }
  if (const auto Local = Ctx.Locals.find(Variable); Local != Ctx.Locals.end())
    return Local->second;
  if (isStringType(Variable->getType())) {
    Ctx.report(Use.getExprLoc(), diag::err_string_as_value);
    return undefinedResult(Ctx, Use);
  }
  if (!Variable->hasLocalStorage())
    return isUniform(*Variable) &&
                   !hasAttribute(Variable, AttrKind::VkConstantId)
               ? lowerUniformRef(Ctx, *Variable)
               : lowerGlobal(Ctx.Mod, *Variable);

  // A `switch` jumped over the declaration, or it is an enclosing function's.
  if (ir::Constant *Known = tryLowerConstant(Ctx.Mod, Use))
    return EvalInfo::rvalue(Known);
  return EvalInfo::pointer(declareLocal(Ctx, *Variable));
}

} // namespace hlslspv::lower
