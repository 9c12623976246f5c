/// Knows which stages may execute an operation.

#include "Utils/CallTree.h"
#include "Utils/Operations.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Diagnostics/Transforms.h"
#include "hlslspv/IR/Grammar.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Transforms/Pipeline.h"
#include "hlslspv/Transforms/StageIO.h"
#include "llvm/ADT/DenseSet.h"

namespace hlslspv {

using namespace ir;
using spv::BuiltIn;

namespace {

enum Stages : uint32_t {
  Vertex = 1 << 0,
  Hull = 1 << 1,
  Domain = 1 << 2,
  Geometry = 1 << 3,
  Pixel = 1 << 4,
  Compute = 1 << 5,
  Mesh = 1 << 6,
  Amplification = 1 << 7,
  RayGeneration = 1 << 8,
  Intersection = 1 << 9,
  AnyHit = 1 << 10,
  ClosestHit = 1 << 11,
  Miss = 1 << 12,
  Callable = 1 << 13,
};

constexpr uint32_t Groups = Compute | Mesh | Amplification;
constexpr uint32_t Hits = Intersection | AnyHit | ClosestHit;
constexpr uint32_t Tracers = RayGeneration | ClosestHit | Miss;

struct StageRow {
  spv::ExecutionModel Model;
  Stages Bit;
  llvm::StringLiteral Name;
};

constexpr StageRow StageRows[] = {
    {spv::ExecutionModel::Vertex, Vertex, "vertex"},
    {spv::ExecutionModel::TessellationControl, Hull, "hull"},
    {spv::ExecutionModel::TessellationEvaluation, Domain, "domain"},
    {spv::ExecutionModel::Geometry, Geometry, "geometry"},
    {spv::ExecutionModel::Fragment, Pixel, "pixel"},
    {spv::ExecutionModel::GLCompute, Compute, "compute"},
    {spv::ExecutionModel::MeshEXT, Mesh, "mesh"},
    {spv::ExecutionModel::MeshNV, Mesh, "mesh"},
    {spv::ExecutionModel::TaskEXT, Amplification, "amplification"},
    {spv::ExecutionModel::TaskNV, Amplification, "amplification"},
    {spv::ExecutionModel::RayGenerationKHR, RayGeneration, "raygeneration"},
    {spv::ExecutionModel::IntersectionKHR, Intersection, "intersection"},
    {spv::ExecutionModel::AnyHitKHR, AnyHit, "anyhit"},
    {spv::ExecutionModel::ClosestHitKHR, ClosestHit, "closesthit"},
    {spv::ExecutionModel::MissKHR, Miss, "miss"},
    {spv::ExecutionModel::CallableKHR, Callable, "callable"},
};

/// Something that only some stages can do.
struct Restriction {
  llvm::StringRef What;
  uint32_t Allowed = ~0U;
};

Restriction restrictionOf(const GlobalVariable &Variable) {
  if (Variable.storageClass() == spv::StorageClass::Workgroup)
    return {"groupshared memory", Groups};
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
    return {"a wave's place in its group", Groups};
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
    return {"a barrier for a thread group", Groups};
  if (I.op() == Op::OpControlBarrier)
    return {"a barrier for a thread group", Groups | Hull};
  return {};
}

Restriction restrictionOf(const Instruction &I) {
  if (transforms::takesDerivatives(I.op()))
    return {"a derivative, or sampling without a level of detail,",
            Pixel | Groups};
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

/// "pixel, compute or mesh".
std::string listStages(uint32_t Bits) {
  std::string List;
  for (const StageRow &Row : StageRows) {
    if ((Bits & Row.Bit) == 0)
      continue;
    Bits &= ~Row.Bit;
    if (!List.empty())
      List += Bits != 0 ? ", " : " or ";
    List += Row.Name;
  }
  return List;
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
  const StageRow &Stage = *llvm::find_if(
      StageRows, [&](const StageRow &Row) { return Row.Model == Entry.Model; });
  llvm::SmallDenseSet<llvm::StringRef> Reported;
  walkCallTree(*Entry.Fn, [&](Instruction &I) {
    Restriction Rule = restrictionOf(I);
    if ((Rule.Allowed & Stage.Bit) == 0 && Reported.insert(Rule.What).second)
      Ctx.Diags.report(I.Where.Loc, diag::err_wrong_stage, Rule.What,
                       Stage.Name, listStages(Rule.Allowed));
    if (I.op() == Op::OpSetMeshOutputsEXT && Stage.Bit == Mesh)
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
