/// Lowers the user's functions.
#include "LowerFunction.h"

#include "InlineSpirv.h"
#include "LowerQuery.h"
#include "LowerStmt.h"
#include "LowerType.h"
#include "LowerVariable.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"
#include "hlslspv/IR/DebugInfo.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

struct FunctionState {
  /// By stage too, since what some intrinsics become depends on it. Null while
  /// a function's body is being lowered.
  llvm::DenseMap<std::pair<const FunctionDecl *, ShaderStage>, ir::Function *>
      Lowered;
};

} // namespace

bool isPassedByPointer(const ParmVarDecl &Param) {
  return getDirection(&Param) != ParamDirection::In ||
         isPassedByReference(Param);
}

static const ir::Type *pointerToLocal(ModuleContext &Ctx, QualType T) {
  return Ctx.M.pointerType(lowerType(Ctx, T), spv::StorageClass::Function);
}

static void lowerParameter(FunctionContext &Ctx, const ParmVarDecl &Decl) {
  const bool IsPointer = isPassedByPointer(Decl);
  ir::Parameter *Param =
      Ctx.Fn.addParam(Ctx.M,
                      IsPointer ? pointerToLocal(Ctx.Mod, Decl.getType())
                                : lowerType(Ctx.Mod, Decl.getType()),
                      Decl.getName());
  Param->Loc = toLocation(Decl.getLocation());
  Param->Flags = flagsOf(Decl, Decl.getType());
  if (IsPointer)
    applyInlineAttributes(Ctx.Mod, Decl, Param->Decorations);
  if (IsPointer && !isPassedByReference(Decl))
    Param->Source = describeVariable(Ctx.Mod, Decl, Ctx.Fn.OwnScope);
  if (!IsPointer)
    Ctx.B.store(declareLocal(Ctx, Decl), Param);
  // An array may be a mesh shader's vertices, which are passed in place.
  else if (isPassedByReference(Decl) || (Decl.getType()->isArrayType() &&
                                         Ctx.Mod.Stage == ShaderStage::Mesh))
    Ctx.Locals[&Decl] = EvalInfo::pointer(Param).asAlias();
  else
    Ctx.Locals[&Decl] = EvalInfo::pointer(Param);
}

static ArrayRef<const ir::Type *> describeSignature(ModuleContext &Ctx,
                                                    const FunctionDecl &Decl) {
  if (!Ctx.Opts.Debug.Rich)
    return {};
  llvm::SmallVector<const ir::Type *> Types = {
      lowerType(Ctx, Decl.getReturnType())};
  for (const ParmVarDecl *Param : Decl.parameters())
    Types.push_back(lowerType(Ctx, Param->getType()));
  return Ctx.M.saveArray<const ir::Type *>(Types);
}

static ir::Function *lowerDefinition(ModuleContext &Mod,
                                     const FunctionDecl &Decl) {
  const bool MakesQuery = makesQueryInPlace(Decl);
  ir::Function *Fn = Mod.M.createFunction(
      Decl.getNameAsString(),
      MakesQuery ? Mod.M.voidType() : lowerType(Mod, Decl.getReturnType()));
  Fn->Loc = toLocation(Decl.getLocation());
  Fn->OwnScope = Mod.M.make<ir::Scope>(
      ir::Scope{nullptr, Fn->Loc, Fn->Name, describeSignature(Mod, Decl)});
  applyInlineAttributes(Mod, Decl, Fn->Decorations);
  Fn->Flags = flagsOf(Decl, Decl.getReturnType());
  if (hasAttribute(&Decl, AttrKind::NoInline))
    Fn->Hint = spv::FunctionControlMask::DontInline;

  FunctionContext Ctx(Mod, *Fn);
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Decl);
      Method && Method->isInstance()) {
    const ir::Type *Object =
        pointerToLocal(Mod, Mod.AST.getCanonicalTagType(Method->getParent()));
    Ctx.This = EvalInfo::pointer(Fn->addParam(Mod.M, Object, "this")).asAlias();
    if (Mod.Opts.Debug.Rich)
      Ctx.This.value()->Source = Mod.M.make<ir::SourceVariable>(
          ir::SourceVariable{"this", Object->element(), Fn->Loc, Fn->OwnScope});
  }
  for (const ParmVarDecl *Param : Decl.parameters())
    lowerParameter(Ctx, *Param);
  if (MakesQuery)
    addQueryResult(Ctx, Decl);

  lowerFunctionBody(Ctx, *Decl.getBody());
  return Fn;
}

ir::Function *lowerFunction(ModuleContext &Ctx, const FunctionDecl &Decl,
                            SourceLocation Use) {
  auto Fail = [&](const Diag &Error) {
    Ctx.report(Use.isValid() ? Use : Decl.getLocation(), Error) << &Decl;
    if (Use.isValid())
      Ctx.report(Decl.getLocation(), diag::note_function_declared) << &Decl;
    return nullptr;
  };

  const FunctionDecl *Definition = nullptr;
  if (!Decl.getBody(Definition))
    return Fail(diag::err_function_without_body);
  auto &Lowered = Ctx.state<FunctionState>().Lowered;
  // Nothing differs among the stages of ray tracing, which often share a
  // library.
  const std::pair Key(Definition, isRayTracingStage(Ctx.Stage)
                                      ? ShaderStage::RayGeneration
                                      : Ctx.Stage);
  if (const auto [Known, IsNew] = Lowered.try_emplace(Key); !IsNew)
    return Known->second ? Known->second : Fail(diag::err_recursive_call);
  ir::Function *Fn = lowerDefinition(Ctx, *Definition);
  Lowered[Key] = Fn;
  return Fn;
}

} // namespace hlslspv::lower
