/// Lowers the intrinsics of pixel, mesh, geometry and tessellation shaders, and
/// those that read a built-in variable.
#include "BuiltinLowerings.h"
#include "EntryPoint/EntryPoint.h"
#include "Language/Conversion.h"
#include "Language/Expr.h"
#include "LoadStore.h"
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/Basic/Diagnostics/Differences.h"
#include "hlslspv/Basic/Diagnostics/EntryPoint.h"
#include <map>

using namespace clang;

namespace hlslspv::lower {
namespace {

using ir::Op;
using spv::BuiltIn;
using spv::StorageClass;

struct BuiltInState {
  /// A pixel shader's are apart, since only they may be Flat.
  std::map<std::pair<BuiltIn, bool>, ir::GlobalVariable *> Variables;
};

ir::GlobalVariable *builtInVariable(BuiltinUse &C, BuiltIn Which,
                                    const ir::Type *Ty, StorageClass Class) {
  bool Flat = C.Ctx.Mod.Stage == ShaderStage::Pixel && !Ty->scalar()->isFloat();
  ir::GlobalVariable *&Variable =
      C.Ctx.Mod.state<BuiltInState>().Variables[{Which, Flat}];
  if (Variable)
    return Variable;
  // Inline SPIR-V may have declared it, and an entry point lists it only once.
  for (ir::GlobalVariable *Known : C.M.globals())
    if (Known->builtIn() == Which && Known->storageClass() == Class &&
        (Known->findDecoration(spv::Decoration::Flat) != nullptr) == Flat &&
        (Known->valueType() == Ty ||
         (Ty->isInt() && Known->valueType() == C.M.intType())))
      return Variable = Known;
  Variable = C.M.createGlobal("", Ty, Class);
  Variable->Loc = C.B.Where.Loc;
  C.M.decorate(Variable, spv::Decoration::BuiltIn,
               static_cast<uint32_t>(Which));
  if (Flat)
    C.M.decorate(Variable, spv::Decoration::Flat);
  return Variable;
}

bool isZero(const ir::Value *V) {
  const auto *Known = dyn_cast<ir::Constant>(V);
  return Known &&
         (Known->isComposite() ? llvm::all_of(Known->elements(), isZero)
                               : ir::constantBits(Known) == 0);
}

/// D3D's offsets are four-bit signed sixteenths of a pixel.
ir::Value *snappedOffset(BuiltinUse &C, ir::Value *Steps) {
  if (!isZero(Steps))
    C.report(diag::warn_dxc_snapped_offset);
  ir::Value *Low = C.B.emit(Op::OpBitFieldSExtract, Steps->type(),
                            {Steps, C.M.uintConstant(0), C.M.uintConstant(4)});
  ir::Value *Offset = convertElements(C.Ctx, Low, C.M.floatType());
  return C.B.binary(Op::OpFMul, Offset,
                    C.M.floatConstant(Offset->type(), 1.0 / 16));
}

} // namespace

ir::Value *loadBuiltIn(BuiltinUse &C, BuiltIn Which, const ir::Type *Ty) {
  return C.B.bitcast(
      Ty, C.B.load(builtInVariable(C, Which, Ty, StorageClass::Input)));
}

ir::Value *lowerSystemValue(BuiltinUse &C) {
  return loadBuiltIn(C, static_cast<BuiltIn>(C.Variant), C.Result);
}

void terminate(FunctionContext &Ctx, Op Opcode,
               ArrayRef<ir::Value *> Operands) {
  Ctx.B.ifThen(Ctx.M.boolConstant(true),
               [&] { Ctx.B.emitVoid(Opcode, Operands); });
}

EvalInfo lowerDispatchMesh(FunctionContext &Ctx, const CallExpr &Call) {
  SmallVector<ir::Value *, 4> Operands;
  for (unsigned Axis = 0; Axis != 3; ++Axis)
    Operands.push_back(lowerRValue(Ctx, *Call.getArg(Axis)));
  const Expr &Payload = *Call.getArg(3)->IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(&Payload);
  if (!Name || !hasAttribute(Name->getDecl(), AttrKind::GroupShared) ||
      isa<ParmVarDecl>(Name->getDecl())) {
    Ctx.report(Payload.getExprLoc(), diag::err_mesh_payload_storage);
    return {};
  }
  Operands.push_back(lowerExpr(Ctx, Payload).value());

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
  return {};
}

ir::Value *lowerSetMeshOutputCounts(BuiltinUse &C) {
  if (!usesNVMeshShading(C.Ctx.Mod.Opts))
    return C.B.emitVoid(Op::OpSetMeshOutputsEXT, C.Args);
  return C.B.store(builtInVariable(C, BuiltIn::PrimitiveCountNV, C.M.uintType(),
                                   StorageClass::Output),
                   C.operand(OperandRole::Primitives));
}

ir::Value *lowerStreamAppend(BuiltinUse &C) {
  return C.B.emitVoid(ir::OpStreamAppend, {C.B.load(C.Handle), C.Args[0]});
}

ir::Value *lowerRestartStrip(BuiltinUse &C) {
  return C.B.emitVoid(Op::OpEndStreamPrimitive, C.B.load(C.Handle));
}

EvalInfo lowerControlPoint(BuiltinUse &C) {
  EvalInfo Point = EvalInfo::pointer(C.B.accessChain(C.Handle, C.Args[0]));
  return C.Call.isGLValue() ? Point : EvalInfo::rvalue(load(C.Ctx, Point));
}

ir::Value *lowerEvaluate(BuiltinUse &C) {
  if (C.Variant == GLSLstd450InterpolateAtOffset)
    C.Args.back() = snappedOffset(C, C.Args.back());
  C.Args.insert(C.Args.begin(), C.M.literal(C.Variant));
  return C.B.emit(ir::OpInterpolateAttribute, C.Result, C.Args);
}

ir::Value *lowerAttributeAtVertex(BuiltinUse &C) {
  return C.B.emit(ir::OpAttributeAtVertex, C.Result, C.Args);
}

} // namespace hlslspv::lower
