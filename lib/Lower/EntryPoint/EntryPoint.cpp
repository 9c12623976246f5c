/// Makes the IR's entry point records.

#include "EntryPoint.h"

#include "ExecutionModes.h"
#include "Language/Function.h"
#include "Language/Type.h"
#include "Signature.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/EntryPoints.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/EntryPoint.h"
#include "hlslspv/Basic/Stages.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

/// Whether the profile and the environment have the stage at all.
bool checkStage(ModuleContext &Ctx, const EntryFunction &Entry) {
  SourceLocation Loc = Entry.Function->getLocation();
  const TargetOptions &Target = Ctx.Opts.Target;
  bool Rays = isRayTracingStage(Entry.Stage);
  bool Meshes = Entry.Stage == ShaderStage::Mesh ||
                Entry.Stage == ShaderStage::Amplification;
  constexpr Version RaySpirv{1, 4};
  constexpr Version NodeSpirv{1, 6};
  bool Nodes = Entry.Stage == ShaderStage::Node;
  const Version Model = firstModel(Entry.Stage);
  if ((Meshes || Nodes) && Target.Profile.Model < Model)
    Ctx.report(Loc, diag::err_entry_model)
        << stageName(Entry.Stage) << Model.str();
  else if (Nodes && Target.Env.Spirv < NodeSpirv)
    Ctx.report(Loc, diag::err_entry_environment)
        << "a work graph" << TargetEnv::oldestWithSpirv(NodeSpirv).Name;
  else if (Rays && !usesNVRayTracing(Ctx.Opts) && Target.Env.Spirv < RaySpirv)
    Ctx.report(Loc, diag::err_entry_environment)
        << "ray tracing" << TargetEnv::oldestWithSpirv(RaySpirv).Name;
  else
    return true;
  return false;
}

void lowerPatchConstant(ModuleContext &Ctx, const EntryFunction &Entry,
                        ir::EntryInterface &Interface) {
  const Attribute *Name =
      getAttribute(Entry.Function, AttrKind::PatchConstantFunc);
  if (!Entry.PatchConstant) {
    Ctx.report(Name->getLocation(), diag::err_patch_function_missing)
        << Name->string();
    return;
  }
  Interface.ControlPoints =
      getAttribute(Entry.Function, AttrKind::OutputControlPoints)->integer();
  Interface.PatchConstant = lowerFunction(Ctx, *Entry.PatchConstant);
  Interface.PatchConstantSignature =
      lowerSignature(Ctx, *Entry.PatchConstant, /*IsPatchConstant=*/true);
}

void lowerExport(ModuleContext &Ctx, const FunctionDecl &Function) {
  if (const Attribute *Shader = getAttribute(&Function, AttrKind::Shader))
    Ctx.report(Shader->getLocation(), diag::err_entry_attribute_value)
        << Shader->name() << Shader->string() << "the name of a stage";
  else if (ir::Function *Fn = lowerFunction(Ctx, Function))
    Fn->ExportName = Ctx.M.save(Function.getName());
}

void lowerEntryPoint(ModuleContext &Ctx, const EntryFunction &Entry) {
  const FunctionDecl &Function = *Entry.Function;
  if (!checkStage(Ctx, Entry))
    return;
  StringRef Name = Function.getName();
  if (Name == Ctx.Opts.EntryPoint && !Ctx.Opts.SpirvEntryPoint.empty())
    Name = Ctx.Opts.SpirvEntryPoint;

  auto *Interface = Ctx.M.make<ir::EntryInterface>();
  Interface->Signature =
      lowerSignature(Ctx, Function, /*IsPatchConstant=*/false);
  if (Ctx.Diags.hasErrors())
    return;
  std::vector<ir::ExecutionMode> Modes = lowerExecutionModes(Ctx, Function);
  if (Ctx.Diags.hasErrors())
    return;
  ir::Function *Fn = lowerFunction(Ctx, Function);
  if (!Fn)
    return;
  if (Entry.Stage == ShaderStage::Hull)
    lowerPatchConstant(Ctx, Entry, *Interface);

  ir::EntryPoint *Lowered = Ctx.M.createEntryPoint(
      Name, executionModel(Entry.Stage, usesNVMeshShading(Ctx.Opts)), Fn);
  Lowered->Loc = toLocation(Function.getLocation());
  Lowered->Interface = Interface;
  Lowered->Modes = std::move(Modes);
}

bool checkNamesDiffer(ModuleContext &Ctx, ArrayRef<EntryFunction> Entries) {
  llvm::StringMap<const FunctionDecl *> Seen;
  for (const EntryFunction &Entry : Entries) {
    const FunctionDecl *Function = Entry.Function;
    if (Entry.Stage == ShaderStage::Library)
      continue;
    auto [Other, IsNew] = Seen.try_emplace(Function->getName(), Function);
    if (IsNew)
      continue;
    Ctx.report(Function->getLocation(), diag::err_entry_ambiguous)
        << Function->getName();
    Ctx.report(Other->second->getLocation(), diag::note_entry_other);
    return false;
  }
  return true;
}

} // namespace

void lowerEntryPoints(ModuleContext &Ctx, const TranslationUnitDecl &Unit) {
  llvm::SmallVector<EntryFunction, 1> Entries =
      findEntryFunctions(Unit, Ctx.Opts);
  if (Entries.empty() && Ctx.Opts.Target.Profile.isLibrary())
    Ctx.report({}, diag::err_library_empty);
  else if (Entries.empty())
    Ctx.report({}, diag::err_entry_missing) << Ctx.Opts.EntryPoint;
  if (!checkNamesDiffer(Ctx, Entries))
    return;
  for (const EntryFunction &Entry : Entries) {
    Ctx.Stage = Entry.Stage;
    if (Entry.Stage == ShaderStage::Library)
      lowerExport(Ctx, *Entry.Function);
    else
      lowerEntryPoint(Ctx, Entry);
  }
}

const ir::Type *lowerStageObjectType(ModuleContext &Ctx, QualType T) {
  ObjectInfo Object = objectInfo(T);
  if (Object->isStream())
    return Ctx.M.uintType();
  return Ctx.M.arrayType(lowerType(Ctx, Object.Element), Object.Count);
}

bool usesNVRayTracing(const Options &Opts) {
  return Opts.Target.allowsExtension("SPV_NV_ray_tracing");
}

bool usesNVMeshShading(const Options &Opts) {
  return !Opts.Target.allowsExtension("SPV_EXT_mesh_shader");
}

} // namespace hlslspv::lower
