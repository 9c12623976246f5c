/// Ray-tracing, mesh, geometry and pixel intrinsics, found by name.

#include "LowerStageIntrinsics.h"

#include "LoadStore.h"
#include "LowerConversion.h"
#include "LowerEntryPoint.h"
#include "LowerExpr.h"
#include "LowerType.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/Basic/Diagnostics/EntryPoint.h"

#include "clang/AST/ExprCXX.h"
#include <map>

using namespace clang;

namespace hlslspv::lower {
namespace {

using ir::Op;
using spv::BuiltIn;
using spv::StorageClass;

struct StageState {
  /// A pixel shader's are apart, since only they may be Flat.
  std::map<std::pair<BuiltIn, bool>, ir::GlobalVariable *> BuiltIns;
  /// What a shader hands to another, by storage class and type.
  std::map<StorageClass, llvm::DenseMap<const ir::Type *, ir::GlobalVariable *>>
      Outgoing;
};

ir::GlobalVariable *builtInVariable(FunctionContext &Ctx, BuiltIn Which,
                                    const ir::Type *Ty, StorageClass Class) {
  bool Flat = Ctx.Mod.Stage == ShaderStage::Pixel && !Ty->scalar()->isFloat();
  ir::GlobalVariable *&Variable =
      Ctx.Mod.state<StageState>().BuiltIns[{Which, Flat}];
  if (Variable)
    return Variable;
  Variable = Ctx.M.createGlobal("", Ty, Class);
  Variable->Loc = Ctx.B.Where.Loc;
  Ctx.M.decorate(Variable, spv::Decoration::BuiltIn,
                 static_cast<uint32_t>(Which));
  if (Flat)
    Ctx.M.decorate(Variable, spv::Decoration::Flat);
  return Variable;
}

llvm::SmallVector<ir::Value *, 12>
lowerArguments(FunctionContext &Ctx, const CallExpr &E, unsigned Count) {
  llvm::SmallVector<ir::Value *, 12> Values;
  for (unsigned I = 0; I < Count; ++I)
    Values.push_back(lowerRValue(Ctx, *E.getArg(I)));
  return Values;
}

const VarDecl *namedVariable(const Expr &E) {
  const auto *Ref = dyn_cast<DeclRefExpr>(E.IgnoreParenImpCasts());
  return Ref ? dyn_cast<VarDecl>(Ref->getDecl()) : nullptr;
}

/// Ends the invocation. The `if` leaves room for what follows the call.
void terminate(FunctionContext &Ctx, Op Opcode,
               ArrayRef<ir::Value *> Operands = {}) {
  Ctx.B.ifThen(Ctx.M.boolConstant(true),
               [&] { Ctx.B.emitVoid(Opcode, Operands); });
}

//===--- Ray tracing ---===//

/// Copies `V` to the variable that carries its type to another shader.
ir::GlobalVariable *send(FunctionContext &Ctx, StorageClass Class,
                         const Expr &Source, ir::Value *V) {
  auto &Variables = Ctx.Mod.state<StageState>().Outgoing[Class];
  ir::GlobalVariable *&Variable = Variables[V->type()];
  if (!Variable) {
    const VarDecl *Named = namedVariable(Source);
    bool IsHit = Class == StorageClass::HitAttributeKHR;
    Variable = Ctx.M.createGlobal(Named && !IsHit ? Named->getName() : "",
                                  V->type(), Class);
    Variable->Loc = Ctx.B.Where.Loc;
    if (!IsHit)
      Ctx.M.decorate(Variable, spv::Decoration::Location, Variables.size() - 1);
  }
  Ctx.B.store(Variable, V);
  return Variable;
}

/// Runs another shader, which reads and writes the call's last argument.
void invoke(FunctionContext &Ctx, const CallExpr &E, Op Opcode, Op NVOpcode,
            StorageClass Class, llvm::SmallVector<ir::Value *, 12> Operands) {
  const Expr &Argument = *E.getArg(E.getNumArgs() - 1);
  EvalInfo Place = lowerExpr(Ctx, Argument);
  ir::GlobalVariable *Variable = send(Ctx, Class, Argument, load(Ctx, Place));
  if (usesNVRayTracing(Ctx.Mod.Opts)) {
    Opcode = NVOpcode;
    Operands.push_back(Ctx.M.uintConstant(
        Variable->findDecoration(spv::Decoration::Location)->literal()));
  } else {
    Operands.push_back(Variable);
  }
  Ctx.B.emitVoid(Opcode, Operands);
  store(Ctx, Place, Ctx.B.load(Variable));
}

ir::Value *lowerTraceRay(FunctionContext &Ctx, const CallExpr &E) {
  llvm::SmallVector<ir::Value *, 12> Operands = lowerArguments(Ctx, E, 7);
  // RayDesc's members are in the order of the instruction's operands.
  ir::Value *Ray = Operands.pop_back_val();
  for (uint32_t I = 0; I < Ray->type()->count(); ++I)
    Operands.push_back(Ctx.B.extract(Ray, I));
  invoke(Ctx, E, Op::OpTraceRayKHR, Op::OpTraceNV, StorageClass::RayPayloadKHR,
         Operands);
  return nullptr;
}

ir::Value *lowerCallShader(FunctionContext &Ctx, const CallExpr &E) {
  invoke(Ctx, E, Op::OpExecuteCallableKHR, Op::OpExecuteCallableNV,
         StorageClass::CallableDataKHR, lowerArguments(Ctx, E, 1));
  return nullptr;
}

ir::Value *lowerReportHit(FunctionContext &Ctx, const CallExpr &E) {
  llvm::SmallVector<ir::Value *, 12> Operands = lowerArguments(Ctx, E, 3);
  send(Ctx, StorageClass::HitAttributeKHR, *E.getArg(2),
       Operands.pop_back_val());
  return Ctx.B.emit(Op::OpReportIntersectionKHR, Ctx.M.boolType(), Operands);
}

template <Op Opcode, Op NVOpcode>
ir::Value *lowerEndOfHit(FunctionContext &Ctx, const CallExpr & /*E*/) {
  if (usesNVRayTracing(Ctx.Mod.Opts))
    Ctx.B.emitVoid(NVOpcode);
  else
    terminate(Ctx, Opcode);
  return nullptr;
}

template <BuiltIn Which>
ir::Value *lowerRayValue(FunctionContext &Ctx, const CallExpr &E) {
  return loadBuiltIn(Ctx, Which, lowerType(Ctx.Mod, E.getType()));
}

ir::Value *lowerRayTCurrent(FunctionContext &Ctx, const CallExpr & /*E*/) {
  return loadBuiltIn(Ctx,
                     usesNVRayTracing(Ctx.Mod.Opts) ? BuiltIn::HitTNV
                                                    : BuiltIn::RayTmaxKHR,
                     Ctx.M.floatType());
}

/// The built-in is a float4x3; the other shape is its transpose.
template <BuiltIn Which>
ir::Value *lowerTransform(FunctionContext &Ctx, const CallExpr &E) {
  const ir::Type *Ty = lowerType(Ctx.Mod, E.getType());
  ir::Value *V =
      loadBuiltIn(Ctx, Which, Ctx.M.hlslMatrixType(Ctx.M.floatType(), 4, 3));
  return V->type() == Ty ? V : Ctx.B.emit(Op::OpTranspose, Ty, V);
}

//===--- Mesh shading ---===//

ir::Value *lowerDispatchMesh(FunctionContext &Ctx, const CallExpr &E) {
  llvm::SmallVector<ir::Value *, 12> Operands = lowerArguments(Ctx, E, 3);
  const Expr &Payload = *E.getArg(3);
  const VarDecl *Named = namedVariable(Payload);
  if (!Named || !hasAttribute(Named, AttrKind::GroupShared) ||
      isa<ParmVarDecl>(Named)) {
    Ctx.report(Payload.getExprLoc(), diag::err_mesh_payload_storage);
    return nullptr;
  }
  Operands.push_back(lowerExpr(Ctx, *Payload.IgnoreParenImpCasts()).value());

  // DispatchMesh waits until the whole group has written the payload.
  using Semantics = spv::MemorySemanticsMask;
  ir::Value *Group =
      Ctx.M.uintConstant(static_cast<uint32_t>(spv::Scope::Workgroup));
  Ctx.B.emitVoid(
      Op::OpControlBarrier,
      {Group, Group,
       Ctx.M.uintConstant(static_cast<uint32_t>(Semantics::AcquireRelease |
                                                Semantics::WorkgroupMemory))});
  terminate(Ctx, Op::OpEmitMeshTasksEXT, Operands);
  return nullptr;
}

ir::Value *lowerSetMeshOutputCounts(FunctionContext &Ctx, const CallExpr &E) {
  llvm::SmallVector<ir::Value *, 12> Counts = lowerArguments(Ctx, E, 2);
  if (usesNVMeshShading(Ctx.Mod.Opts))
    Ctx.B.store(builtInVariable(Ctx, BuiltIn::PrimitiveCountNV,
                                Ctx.M.uintType(), StorageClass::Output),
                Counts[1]);
  else
    Ctx.B.emitVoid(Op::OpSetMeshOutputsEXT, Counts);
  return nullptr;
}

//===--- Geometry streams ---===//

ir::Value *lowerStream(FunctionContext &Ctx, const CallExpr &E) {
  return lowerRValue(Ctx,
                     *cast<CXXMemberCallExpr>(E).getImplicitObjectArgument());
}

ir::Value *lowerAppend(FunctionContext &Ctx, const CallExpr &E) {
  ir::Value *Stream = lowerStream(Ctx, E);
  Ctx.B.emitVoid(ir::OpStreamAppend, {Stream, lowerRValue(Ctx, *E.getArg(0))});
  return nullptr;
}

/// Several streams can only hold points, so the stream makes no difference.
ir::Value *lowerRestartStrip(FunctionContext &Ctx, const CallExpr &E) {
  lowerStream(Ctx, E);
  Ctx.B.emitVoid(Op::OpEndPrimitive);
  return nullptr;
}

//===--- A pixel's attributes ---===//

/// D3D's offsets are four-bit signed sixteenths of a pixel.
ir::Value *snappedOffset(FunctionContext &Ctx, ir::Value *Steps) {
  ir::Value *Low =
      Ctx.B.emit(Op::OpBitFieldSExtract, Steps->type(),
                 {Steps, Ctx.M.uintConstant(0), Ctx.M.uintConstant(4)});
  ir::Value *Offset = convertElements(Ctx, Low, Ctx.M.floatType());
  return Ctx.B.binary(Op::OpFMul, Offset,
                      Ctx.M.floatConstant(Offset->type(), 1.0 / 16));
}

template <GLSLstd450 Inst>
ir::Value *lowerEvaluate(FunctionContext &Ctx, const CallExpr &E) {
  llvm::SmallVector<ir::Value *, 12> Operands =
      lowerArguments(Ctx, E, E.getNumArgs());
  if (Inst == GLSLstd450InterpolateAtOffset)
    Operands.back() = snappedOffset(Ctx, Operands.back());
  const ir::Type *Ty = Operands.front()->type();
  Operands.insert(Operands.begin(), Ctx.M.literal(Inst));
  return Ctx.B.emit(ir::OpInterpolateAttribute, Ty, Operands);
}

ir::Value *lowerAttributeAtVertex(FunctionContext &Ctx, const CallExpr &E) {
  llvm::SmallVector<ir::Value *, 12> Operands = lowerArguments(Ctx, E, 2);
  return Ctx.B.emit(ir::OpAttributeAtVertex, Operands[0]->type(), Operands);
}

struct StageIntrinsic {
  llvm::StringLiteral Name;
  ir::Value *(*Lower)(FunctionContext &, const CallExpr &);
};

constexpr StageIntrinsic StageIntrinsics[] = {
    {"TraceRay", lowerTraceRay},
    {"CallShader", lowerCallShader},
    {"ReportHit", lowerReportHit},
    {"IgnoreHit",
     lowerEndOfHit<Op::OpIgnoreIntersectionKHR, Op::OpIgnoreIntersectionNV>},
    {"AcceptHitAndEndSearch",
     lowerEndOfHit<Op::OpTerminateRayKHR, Op::OpTerminateRayNV>},
    {"DispatchRaysIndex", lowerRayValue<BuiltIn::LaunchIdKHR>},
    {"DispatchRaysDimensions", lowerRayValue<BuiltIn::LaunchSizeKHR>},
    {"WorldRayOrigin", lowerRayValue<BuiltIn::WorldRayOriginKHR>},
    {"WorldRayDirection", lowerRayValue<BuiltIn::WorldRayDirectionKHR>},
    {"ObjectRayOrigin", lowerRayValue<BuiltIn::ObjectRayOriginKHR>},
    {"ObjectRayDirection", lowerRayValue<BuiltIn::ObjectRayDirectionKHR>},
    {"RayTMin", lowerRayValue<BuiltIn::RayTminKHR>},
    {"RayTCurrent", lowerRayTCurrent},
    {"CurrentRayT", lowerRayTCurrent},
    {"RayFlags", lowerRayValue<BuiltIn::IncomingRayFlagsKHR>},
    {"HitKind", lowerRayValue<BuiltIn::HitKindKHR>},
    {"InstanceIndex", lowerRayValue<BuiltIn::InstanceId>},
    {"InstanceID", lowerRayValue<BuiltIn::InstanceCustomIndexKHR>},
    {"GeometryIndex", lowerRayValue<BuiltIn::RayGeometryIndexKHR>},
    {"PrimitiveIndex", lowerRayValue<BuiltIn::PrimitiveId>},
    {"ObjectToWorld", lowerTransform<BuiltIn::ObjectToWorldKHR>},
    {"ObjectToWorld3x4", lowerTransform<BuiltIn::ObjectToWorldKHR>},
    {"ObjectToWorld4x3", lowerTransform<BuiltIn::ObjectToWorldKHR>},
    {"WorldToObject", lowerTransform<BuiltIn::WorldToObjectKHR>},
    {"WorldToObject3x4", lowerTransform<BuiltIn::WorldToObjectKHR>},
    {"WorldToObject4x3", lowerTransform<BuiltIn::WorldToObjectKHR>},
    {"DispatchMesh", lowerDispatchMesh},
    {"SetMeshOutputCounts", lowerSetMeshOutputCounts},
    {"Append", lowerAppend},
    {"RestartStrip", lowerRestartStrip},
    {"EvaluateAttributeCentroid",
     lowerEvaluate<GLSLstd450InterpolateAtCentroid>},
    {"EvaluateAttributeAtSample", lowerEvaluate<GLSLstd450InterpolateAtSample>},
    {"EvaluateAttributeSnapped", lowerEvaluate<GLSLstd450InterpolateAtOffset>},
    {"GetAttributeAtVertex", lowerAttributeAtVertex},
};

EvalInfo lowerControlPoint(FunctionContext &Ctx, const CallExpr &E) {
  ir::Value *Patch = materialize(Ctx, lowerExpr(Ctx, *E.getArg(0)));
  EvalInfo Point = EvalInfo::pointer(
      Ctx.B.accessChain(Patch, lowerRValue(Ctx, *E.getArg(1))));
  return E.isGLValue() ? Point : EvalInfo::rvalue(load(Ctx, Point));
}

} // namespace

EvalInfo lowerStageIntrinsic(FunctionContext &Ctx, const CallExpr &E) {
  if (isa<CXXOperatorCallExpr>(E))
    return lowerControlPoint(Ctx, E);
  StringRef Name = E.getDirectCallee()->getName();
  for (const StageIntrinsic &Row : StageIntrinsics)
    if (Row.Name == Name)
      return EvalInfo::rvalue(Row.Lower(Ctx, E));
  llvm_unreachable("not an intrinsic of a stage");
}

ir::Value *loadBuiltIn(FunctionContext &Ctx, BuiltIn Which,
                       const ir::Type *Ty) {
  return Ctx.B.load(builtInVariable(Ctx, Which, Ty, StorageClass::Input));
}

} // namespace hlslspv::lower
