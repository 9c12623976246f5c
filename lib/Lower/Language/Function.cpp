/// Lowers the user's functions.
#include "Function.h"

#include "InlineSpirv/InlineSpirv.h"
#include "RayQuery.h"
#include "Stmt.h"
#include "Type.h"
#include "Variable.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"
#include "hlslspv/IR/DebugInfo.h"
#include "hlslspv/Support/Stack.h"

#include "clang/AST/DeclCXX.h"
#include <map>

using namespace clang;

namespace hlslspv::lower {
namespace {

/// What one lowering of a function is made for.
struct Instance {
  const FunctionDecl *Definition;
  /// What some intrinsics become depends on it.
  ShaderStage Stage;
  /// For each argument that is a part, its position and which part of what.
  llvm::SmallVector<uintptr_t, 0> Parts = {};

  bool operator<(const Instance &Other) const {
    return std::tie(Definition, Stage, Parts) <
           std::tie(Other.Definition, Other.Stage, Other.Parts);
  }
};

struct FunctionState {
  /// Null while a function's body is being lowered.
  std::map<Instance, ir::Function *> Lowered;
};

} // namespace

bool isPassedByPointer(const ParmVarDecl &Param) {
  return getDirection(&Param) != ParamDirection::In ||
         isPassedByReference(Param);
}

static const ir::Type *pointerToLocal(ModuleContext &Ctx, QualType T) {
  return Ctx.M.pointerType(lowerType(Ctx, T), spv::StorageClass::Function);
}

/// \p Argument matters only if it is a part.
static void lowerParameter(FunctionContext &Ctx, const ParmVarDecl &Decl,
                           const EvalInfo &Argument) {
  const bool IsPointer = isPassedByPointer(Decl);
  const ir::Type *Ty = Argument.isPart() ? Argument.value()->type()->element()
                                         : lowerType(Ctx.Mod, Decl.getType());
  ir::Parameter *Param = Ctx.Fn.addParam(
      Ctx.M,
      IsPointer ? Ctx.M.pointerType(Ty, spv::StorageClass::Function) : Ty,
      Decl.getName());
  Param->Loc = toLocation(Decl.getLocation());
  Param->Flags = flagsOf(Decl, Decl.getType());
  if (!IsPointer) {
    Ctx.B.store(declareLocal(Ctx, Decl), Param);
    return;
  }
  applyInlineAttributes(Ctx.Mod, Decl, Param->Decorations);
  if (Decl.getType().isVolatileQualified())
    noteVolatile(Ctx.M, Param, Decl.getType());
  if (!isPassedByReference(Decl) && !Argument.isPart())
    Param->Source = describeVariable(Ctx.Mod, Decl, Ctx.Fn.OwnScope);
  Ctx.Locals[&Decl] =
      EvalInfo::pointer(Param).asMaybeShared().withPartOf(Argument);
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
                                     const FunctionDecl &Decl,
                                     ArrayRef<EvalInfo> Arguments) {
  ensureSufficientStack();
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
    Ctx.This =
        EvalInfo::pointer(Fn->addParam(Mod.M, Object, "this")).asMaybeShared();
    if (Mod.Opts.Debug.Rich)
      Ctx.This.value()->Source = Mod.M.make<ir::SourceVariable>(
          ir::SourceVariable{"this", Object->element(), Fn->Loc, Fn->OwnScope});
  }
  for (const auto [I, Param] : llvm::enumerate(Decl.parameters()))
    lowerParameter(Ctx, *Param, Arguments.empty() ? EvalInfo() : Arguments[I]);
  if (MakesQuery)
    addQueryResult(Ctx, Decl);

  lowerFunctionBody(Ctx, *Decl.getBody());
  return Fn;
}

static Instance findInstance(const FunctionDecl &Definition, ShaderStage Stage,
                             ArrayRef<EvalInfo> Arguments) {
  // Nothing differs among the stages of ray tracing, which often share a
  // library.
  Instance Key{&Definition,
               isRayTracingStage(Stage) ? ShaderStage::RayGeneration : Stage};
  for (const auto [I, Argument] : llvm::enumerate(Arguments)) {
    if (!Argument.isPart())
      continue;
    Key.Parts.append(
        {I, reinterpret_cast<uintptr_t>(Argument.value()->type()->element()),
         Argument.components().size()});
    llvm::append_range(Key.Parts, Argument.components());
    if (const EvalInfo::Bits *Bits = Argument.bitField())
      Key.Parts.append({Bits->Offset, Bits->Width});
  }
  return Key;
}

ir::Function *lowerFunction(ModuleContext &Ctx, const FunctionDecl &Decl,
                            SourceLocation Use, ArrayRef<EvalInfo> Arguments) {
  const FunctionDecl *Definition = nullptr;
  if (!Decl.getBody(Definition)) {
    Ctx.report(Use.isValid() ? Use : Decl.getLocation(),
               diag::err_function_without_body)
        << &Decl;
    if (Use.isValid())
      Ctx.report(Decl.getLocation(), diag::note_function_declared) << &Decl;
    return nullptr;
  }
  const auto [Known, IsNew] = Ctx.state<FunctionState>().Lowered.try_emplace(
      findInstance(*Definition, Ctx.Stage, Arguments));
  if (IsNew)
    Known->second = lowerDefinition(Ctx, *Definition, Arguments);
  else if (!Known->second)
    Ctx.report(Use, diag::err_unsupported_construct) << "this recursion";
  return Known->second;
}

} // namespace hlslspv::lower
