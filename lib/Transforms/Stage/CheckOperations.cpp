/// Knows which stages may execute an operation.

#include "Utils/CallTree.h"
#include "Utils/Operations.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Diagnostics/Transforms.h"
#include "hlslspv/Basic/Stages.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/Pipeline.h"
#include "hlslspv/Transforms/StageIO.h"
#include "llvm/ADT/DenseSet.h"

namespace hlslspv {

using namespace ir;
using spv::BuiltIn;

namespace {

using enum ShaderStage;

constexpr StageSet Hits = Intersection | AnyHit | ClosestHit;
constexpr StageSet Tracers = RayGeneration | ClosestHit | Miss;

/// Something that only some stages can do.
struct Restriction {
  llvm::StringRef What;
  StageSet Allowed = StageSet::all();
};

Restriction restrictionOf(const GlobalVariable &Variable) {
  if (Variable.storageClass() == spv::StorageClass::Workgroup)
    return {"groupshared memory", GroupStages};
  switch (Variable.builtIn().value_or(BuiltIn::Max)) {
  case BuiltIn::LaunchIdKHR:
  case BuiltIn::LaunchSizeKHR:
    return {"a ray dispatch's index or size", Hits | Tracers | Callable};
  case BuiltIn::WorldRayOriginKHR:
  case BuiltIn::WorldRayDirectionKHR:
  case BuiltIn::RayTminKHR:
  case BuiltIn::RayTmaxKHR:
  case BuiltIn::IncomingRayFlagsKHR:
    return {"the current ray", Hits | Miss};
  case BuiltIn::ObjectRayOriginKHR:
  case BuiltIn::ObjectRayDirectionKHR:
  case BuiltIn::ObjectToWorldKHR:
  case BuiltIn::WorldToObjectKHR:
  case BuiltIn::InstanceId:
  case BuiltIn::InstanceCustomIndexKHR:
  case BuiltIn::RayGeometryIndexKHR:
    return {"the object that a ray hit", Hits};
  case BuiltIn::PrimitiveId:
    return {"a primitive's index",
            Hits | Hull | Domain | Geometry | Mesh | Pixel};
  case BuiltIn::PointSize:
    return {"PointSize", Vertex | Hull | Domain | Geometry | Mesh};
  case BuiltIn::HitKindKHR:
    return {"HitKind", AnyHit | ClosestHit};
  case BuiltIn::SubgroupId:
  case BuiltIn::NumSubgroups:
    return {"a wave's place in its group", GroupStages};
  case BuiltIn::PrimitiveCountNV:
    return {"SetMeshOutputCounts", Mesh};
  default:
    return {};
  }
}

/// A hull shader's invocations can wait for each other, but share only their
/// outputs.
Restriction restrictionOfBarrier(const Instruction &I) {
  const unsigned Last = I.numOperands() - 1;
  const bool OrdersOutputs =
      (constantBits(I.operand(Last)).value_or(0) &
       uint32_t(spv::MemorySemanticsMask::OutputMemory)) != 0;
  if (!OrdersOutputs &&
      constantBits(I.operand(Last - 1)) == uint32_t(spv::Scope::Workgroup))
    return {"a barrier for a thread group", GroupStages};
  if (I.op() == Op::OpControlBarrier)
    return {"a barrier for a thread group", GroupStages | Hull};
  return {};
}

Restriction restrictionOf(const Instruction &I) {
  if (transforms::takesDerivatives(I.op()))
    return {"a derivative, or sampling without a level of detail,",
            Pixel | GroupStages};
  if (transforms::interpolates(I.op()))
    return {"EvaluateAttribute", Pixel};
  switch (I.op()) {
  case Op::OpControlBarrier:
  case Op::OpMemoryBarrier:
    return restrictionOfBarrier(I);
  case Op::OpKill:
  case Op::OpTerminateInvocation:
  case Op::OpDemoteToHelperInvocation:
    return {"'discard' or 'clip'", Pixel};
  case Op::OpBeginInvocationInterlockEXT:
    return {"a rasterizer-ordered view", Pixel};
  case Op::OpEndPrimitive:
  case Op::OpEndStreamPrimitive:
    return {"RestartStrip", Geometry};
  case Op::OpSetMeshOutputsEXT:
    return {"SetMeshOutputCounts", Mesh};
  case Op::OpEmitMeshTasksEXT:
    return {"DispatchMesh", Amplification};
  case Op::OpTraceRayKHR:
  case Op::OpTraceNV:
    return {"TraceRay", Tracers};
  case Op::OpExecuteCallableKHR:
  case Op::OpExecuteCallableNV:
    return {"CallShader", Tracers | Callable};
  case Op::OpReportIntersectionKHR:
    return {"ReportHit", Intersection};
  case Op::OpIgnoreIntersectionKHR:
  case Op::OpIgnoreIntersectionNV:
    return {"IgnoreHit", AnyHit};
  case Op::OpTerminateRayKHR:
  case Op::OpTerminateRayNV:
    return {"AcceptHitAndEndSearch", AnyHit};
  default:
    break;
  }
  const auto *Variable =
      I.numOperands() != 0 ? dyn_cast<GlobalVariable>(I.operand(0)) : nullptr;
  return Variable ? restrictionOf(*Variable) : Restriction{};
}

void checkMeshCounts(PassContext &Ctx, const EntryPoint &Entry,
                     const Instruction &Set) {
  for (const ExecutionMode &M : Entry.Modes) {
    bool IsVertices = M.Mode == spv::ExecutionMode::OutputVertices;
    if (!IsVertices && M.Mode != spv::ExecutionMode::OutputPrimitivesEXT)
      continue;
    uint32_t Count = constantBits(Set.operand(IsVertices ? 0 : 1)).value_or(0);
    uint32_t Most = cast<Literal>(M.Operands[0])->word();
    if (Count > Most)
      Ctx.Diags.report(Set.Where.Loc, diag::err_mesh_count_too_large, Count,
                       IsVertices ? "vertices" : "primitives", Most);
  }
}

void checkEntryPoint(PassContext &Ctx, EntryPoint &Entry) {
  const ShaderStage Stage = stageOf(Entry.Model);
  llvm::SmallDenseSet<llvm::StringRef> Reported;
  walkCallTree(*Entry.Fn, [&](Instruction &I) {
    Restriction Rule = restrictionOf(I);
    if (!Rule.Allowed.contains(Stage) && Reported.insert(Rule.What).second)
      Ctx.Diags.report(I.Where.Loc, diag::err_wrong_stage, Rule.What,
                       stageName(Stage), Rule.Allowed.str());
    if (I.op() == Op::OpSetMeshOutputsEXT && Stage == Mesh)
      checkMeshCounts(Ctx, Entry, I);
  });
}

/// Only inlining shows where the object of a method is.
void checkAtomicDestination(const Instruction &I, PassContext &Ctx) {
  const auto *Pointer = I.numOperands() != 0 && I.operand(0)->type()
                            ? dyn_cast<PointerType>(I.operand(0)->type())
                            : nullptr;
  using enum spv::StorageClass;
  if (!Pointer ||
      !llvm::is_contained({Function, Private, Output, IncomingRayPayloadKHR,
                           IncomingCallableDataKHR, HitAttributeKHR},
                          Pointer->storageClass()))
    return;
  const grammar::Entry *Facts = grammar::find(I.op());
  if (Facts && Facts->Class == grammar::OpClass::Atomic &&
      !Ctx.Diags.hasErrors())
    Ctx.Diags.report(I.Where.Loc, diag::err_atomic_on_own_memory);
}

void checkClockScope(const Instruction &I, PassContext &Ctx) {
  if (I.op() != Op::OpReadClockKHR)
    return;
  auto Scope = spv::Scope(constantBits(I.operand(0)).value_or(0) & INT32_MAX);
  if (Scope != spv::Scope::Subgroup && Scope != spv::Scope::Device)
    Ctx.Diags.report(I.Where.Loc, diag::err_clock_scope);
}

} // namespace

void checkStageOperations(Module &M, PassContext &Ctx) {
  walk(M, [&](const Instruction &I) {
    checkAtomicDestination(I, Ctx);
    checkClockScope(I, Ctx);
  });
  for (EntryPoint *Entry : M.entryPoints())
    checkEntryPoint(Ctx, *Entry);
}

} // namespace hlslspv
