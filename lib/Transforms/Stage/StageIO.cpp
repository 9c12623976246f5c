/// Writes the wrapper of each entry point.

#include "hlslspv/Transforms/StageIO.h"
#include "hlslspv/Basic/Diagnostics/Differences.h"

#include "Access.h"
#include "Streams.h"
#include "TaskPayload.h"
#include "Utils/Pointers.h"
#include "Variables.h"
#include "WarnOfDifferences.h"
#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Basic/Stages.h"
#include "hlslspv/Layout/Repacker.h"

#include "llvm/ADT/Twine.h"

namespace hlslspv {

using namespace ir;
using namespace stage;
using spv::BuiltIn;
using spv::ExecutionModel;
using spv::StorageClass;

namespace {

/// The points of a function's plain inputs, per-vertex inputs and outputs.
struct SignaturePoints {
  SignaturePoint In;
  SignaturePoint VerticesIn;
  SignaturePoint Out;
};

constexpr SignaturePoints PatchFunctionPoints{PatchFunctionIn, HullPointIn,
                                              PatchOut};

SignaturePoints pointsOf(ShaderStage Stage) {
  switch (Stage) {
  case ShaderStage::Vertex:
    return {VertexIn, VertexIn, VertexOut};
  case ShaderStage::Hull:
    return {HullIn, HullPointIn, HullPointOut};
  case ShaderStage::Domain:
    return {DomainIn, DomainPointIn, DomainOut};
  case ShaderStage::Geometry:
    return {GeometryIn, GeometryVertexIn, NoOutput};
  case ShaderStage::Pixel:
    return {PixelIn, PixelIn, PixelOut};
  case ShaderStage::Mesh:
    return {MeshIn, MeshIn, NoOutput};
  case ShaderStage::Amplification:
    return {AmplificationIn, AmplificationIn, NoOutput};
  default:
    return {ComputeIn, ComputeIn, NoOutput};
  }
}

struct Argument {
  const StageParameter *Source;
  /// Without the pointer, if it is passed by one.
  const Type *Ty;
  bool ByPointer;
  FlatParameter *In = nullptr;
  FlatParameter *Out = nullptr;
};

struct Call {
  Function *Callee = nullptr;
  llvm::SmallVector<Argument, 4> Arguments;
  FlatParameter *Result = nullptr;
};

class WrapperBuilder {
public:
  WrapperBuilder(Module &M, PassContext &Ctx, EntryPoint &Entry,
                 llvm::ArrayRef<GlobalVariable *> Shared, KeptInputs Kept,
                 Repacker &Packer, std::vector<Stream> &Streams)
      : M(M), Ctx(Ctx), Entry(Entry), Interface(*Entry.Interface),
        Variables(M, Ctx, Entry, Shared, Kept), Packer(Packer),
        Streams(Streams), B(M) {}

  void run();

private:
  // What crosses the boundary.
  FlatParameter *addParameter(const StageParameter &Source, const Type *Ty,
                              uint32_t Vertices, SignaturePoint At);
  FlatParameter *addArrayParameter(const Argument &A, SignaturePoint At);
  FlatParameter *reusePatch(const Argument &A, FlatParameter *Existing,
                            bool IsOutput);
  void plan(Argument &A, SignaturePoints At);
  Call plan(Function *Callee, const StageSignature &Signature,
            SignaturePoints At);
  void declareVariables();

  // The wrapper's code.
  Value *loadVariable(const Field &F);
  Value *read(const FlatParameter &P);
  Value *stagePointer(const Type *Ty, llvm::ArrayRef<Value *> Operands);
  Value *meshOutput(const Argument &A);
  Value *meshIndices(const Argument &A);
  Value *payload(const Argument &A, llvm::StringRef Prefix, StorageClass Class);
  Value *nodePort(const Argument &A);
  Value *initialValue(const Argument &A);
  Value *pass(const Argument &A);
  void write(const FlatParameter &P, Value *V);
  void emit(const Call &C);
  void resetStatics();
  void emitPatchConstants(const Call &C);

  Module &M;
  PassContext &Ctx;
  EntryPoint &Entry;
  const EntryInterface &Interface;
  VariableBuilder Variables;
  Repacker &Packer;
  std::vector<Stream> &Streams;
  ModuleBuilder B;

  std::deque<FlatParameter> Parameters;
  /// A hull shader's, which its patch-constant function shares.
  FlatParameter *InputPatch = nullptr;
  FlatParameter *OutputPatch = nullptr;
  Value *ControlPoint = nullptr;
  uint32_t OwnStreams = 0;
};

FlatParameter *WrapperBuilder::addParameter(const StageParameter &Source,
                                            const Type *Ty, uint32_t Vertices,
                                            SignaturePoint At) {
  if (At == HullPointOut)
    Vertices = Interface.ControlPoints;
  FlatParameter *P = &Parameters.emplace_back(
      flatten(M, Packer, Ctx, Source, Ty, Vertices, At));
  if (At == HullPointIn)
    InputPatch = P;
  if (At == HullPointOut)
    OutputPatch = P;
  return P;
}

FlatParameter *WrapperBuilder::addArrayParameter(const Argument &A,
                                                 SignaturePoint At) {
  return addParameter(*A.Source, A.Ty->element(), A.Ty->count(), At);
}

/// The patch-constant function's view of the hull shader's control points.
FlatParameter *WrapperBuilder::reusePatch(const Argument &A,
                                          FlatParameter *Existing,
                                          bool IsOutput) {
  if (Existing && Existing->Vertices == A.Ty->count() &&
      Existing->Ty == A.Ty->element())
    return Existing;
  Ctx.Diags.report(A.Source->Attributes.Loc, diag::err_patch_mismatch,
                   A.Source->Name, IsOutput);
  return nullptr;
}

void WrapperBuilder::plan(Argument &A, SignaturePoints At) {
  const StageParameter &Source = *A.Source;
  switch (Source.Kind) {
  case ParameterKind::Plain:
    if (Source.In)
      A.In = addParameter(Source, A.Ty, 0, At.In);
    if (Source.Out)
      A.Out = addParameter(Source, A.Ty, 0, At.Out);
    if (A.Out && !A.Ty->isStruct() && !A.Out->Fields.empty())
      A.Out->Fields.front().IsOutParameter = At.Out == VertexOut;
    break;
  case ParameterKind::InputVertices:
    A.In = InputPatch ? reusePatch(A, InputPatch, /*IsOutput=*/false)
                      : addArrayParameter(A, At.VerticesIn);
    break;
  case ParameterKind::OutputPatch:
    A.In = At.In == PatchFunctionIn
               ? reusePatch(A, OutputPatch, /*IsOutput=*/true)
               : addArrayParameter(A, At.VerticesIn);
    break;
  case ParameterKind::Stream:
    A.Out = addParameter(Source, Source.Carried, 0, GeometryOut);
    break;
  case ParameterKind::MeshVertices:
    A.Out = addArrayParameter(A, MeshVertexOut);
    break;
  case ParameterKind::MeshPrimitives:
    A.Out = addArrayParameter(A, MeshPrimitiveOut);
    break;
  default:
    break;
  }
}

Call WrapperBuilder::plan(Function *Callee, const StageSignature &Signature,
                          SignaturePoints At) {
  Call C{Callee};
  // The result takes its locations before the `out` parameters do.
  if (!Callee->returnType()->isVoid())
    C.Result = addParameter(Signature.Result, Callee->returnType(), 0, At.Out);
  for (auto [Source, Param] :
       llvm::zip(Signature.Parameters, Callee->params())) {
    const auto *Pointer = dyn_cast<PointerType>(Param->type());
    bool ByPointer =
        Pointer && Pointer->storageClass() == StorageClass::Function;
    C.Arguments.push_back(
        {&Source, ByPointer ? Pointer->pointee() : Param->type(), ByPointer});
    plan(C.Arguments.back(), At);
  }
  return C;
}

void WrapperBuilder::declareVariables() {
  llvm::SmallVector<Field *, 16> Inputs;
  llvm::SmallVector<Field *, 16> Outputs;
  for (FlatParameter &P : Parameters)
    for (Field &F : P.Fields)
      (isOutput(F.At) ? Outputs : Inputs).push_back(&F);
  if (Interface.PatchConstant && llvm::none_of(Inputs, [](const Field *F) {
        return F->builtIn() == BuiltIn::InvocationId;
      }))
    Ctx.Diags.report(Entry.Loc, diag::err_control_point_id_missing);
  Variables.declare(Inputs);
  Variables.declare(Outputs);
}

/// What the field's variable holds, with D3D's meaning where a flag asks.
Value *WrapperBuilder::loadVariable(const Field &F) {
  const StageIOOptions &Opts = Ctx.Opts.StageIO;
  if (!F.Storage.Variable) {
    M.requireExtension("SPV_EXT_demote_to_helper_invocation");
    return B.emit(Op::OpIsHelperInvocationEXT, M.boolType());
  }
  Value *V = B.load(F.Storage.Variable);
  auto Subtract = [&](BuiltIn Base) {
    return B.binary(Op::OpISub, V,
                    B.load(Variables.builtInInput(Base, V->type())));
  };
  if (F.builtIn() == BuiltIn::VertexIndex && Opts.NonzeroBaseVertex)
    return Subtract(BuiltIn::BaseVertex);
  if (F.builtIn() == BuiltIn::InstanceIndex && Opts.NonzeroBaseInstance)
    return Subtract(BuiltIn::BaseInstance);
  if (F.builtIn() == BuiltIn::FragCoord && Opts.DirectXPositionW)
    return B.insert(
        V, B.binary(Op::OpFDiv, M.floatConstant(1), B.extract(V, 3)), 3);
  return V;
}

Value *WrapperBuilder::read(const FlatParameter &P) {
  llvm::SmallVector<Value *, 16> Loaded;
  for (const Field &F : P.Fields)
    Loaded.push_back(F.Registers.empty() ? loadVariable(F) : nullptr);
  llvm::SmallVector<Value *, 4> Vertices;
  for (uint32_t Vertex = 0; Vertex < std::max(P.Vertices, 1U); ++Vertex) {
    llvm::SmallVector<Value *, 16> Values;
    for (auto [F, Whole] : llvm::zip(P.Fields, Loaded))
      if (!Whole)
        Values.push_back(readRegisters(B, F, Vertex));
      else
        Values.push_back(
            readField(B, P.Vertices != 0 ? B.extract(Whole, Vertex) : Whole,
                      F.Storage.Offset, F.Ty));
    Vertices.push_back(Packer.unpack(B, Packer.repack(P.Ty), Values,
                                     Repacker::Conversion::Inline));
  }
  return P.Vertices != 0 ? B.construct(M.arrayType(P.Ty, P.Vertices), Vertices)
                         : Vertices.front();
}

Value *WrapperBuilder::stagePointer(const Type *Ty,
                                    llvm::ArrayRef<Value *> Operands) {
  return B.emit(OpStagePointer, M.pointerType(Ty, StorageClass::Function),
                Operands);
}

Value *WrapperBuilder::meshOutput(const Argument &A) {
  llvm::SmallVector<Value *, 16> Operands{M.literal(PointerForm::PerVertex)};
  for (const Field &F : A.Out->Fields)
    Operands.append({F.Storage.Variable, M.literal(F.Storage.Offset)});
  return stagePointer(A.Ty, Operands);
}

Value *WrapperBuilder::meshIndices(const Argument &A) {
  static constexpr BuiltIn ByCorners[] = {BuiltIn::PrimitivePointIndicesEXT,
                                          BuiltIn::PrimitiveLineIndicesEXT,
                                          BuiltIn::PrimitiveTriangleIndicesEXT};
  GlobalVariable *Indices =
      Entry.Model == ExecutionModel::MeshNV
          ? Variables.builtInOutput(
                BuiltIn::PrimitiveIndicesNV,
                M.arrayType(M.uintType(), countScalars(A.Ty)))
          : Variables.builtInOutput(ByCorners[A.Ty->element()->count() - 1],
                                    A.Ty);
  return stagePointer(A.Ty,
                      {M.literal(PointerForm::Fields), Indices, M.literal(0)});
}

/// The shader works on the variable itself, so that what it wrote counts even
/// if it never returns, as after IgnoreHit.
Value *WrapperBuilder::payload(const Argument &A, llvm::StringRef Prefix,
                               StorageClass Class) {
  GlobalVariable *Variable =
      Variables.create((Prefix + A.Source->Name).str(), A.Ty, Class);
  if (!A.ByPointer)
    return B.load(Variable);
  return stagePointer(A.Ty, {M.literal(PointerForm::Whole), Variable});
}

/// The handle of a node's input, or that of an output with node index 0.
Value *WrapperBuilder::nodePort(const Argument &A) {
  const StageParameter &Source = *A.Source;
  Value *Form = M.literal(PointerForm::NodePort);
  if (Source.Kind == ParameterKind::NodeInput)
    return B.emit(
        OpStagePointer, A.Ty,
        {Form, Variables.create(("in.var." + Source.Name).str(), Source.Carried,
                                StorageClass::NodePayloadAMDX)});
  Value *Port = B.emit(OpStagePointer, A.Ty->element(0),
                       {Form, M.typeOperand(Source.Carried)});
  return B.construct(A.Ty, {Port, M.uintConstant(0)});
}

/// What a parameter that the shader gets a copy of starts with; may be null.
Value *WrapperBuilder::initialValue(const Argument &A) {
  if (A.Source->Kind == ParameterKind::MeshPayload)
    return loadNVTaskPayload(B, Ctx, Entry, A.Source->Name, A.Ty);
  if (A.Source->Kind != ParameterKind::Stream)
    return A.In ? read(*A.In) : nullptr;
  if (OwnStreams != 0)
    Ctx.Diags.report(A.Source->Attributes.Loc, diag::warn_dxc_stream,
                     A.Source->Name, OwnStreams);
  Streams.push_back({*A.Out, OwnStreams++});
  return M.uintConstant(Streams.size() - 1);
}

Value *WrapperBuilder::pass(const Argument &A) {
  switch (A.Source->Kind) {
  case ParameterKind::MeshVertices:
  case ParameterKind::MeshPrimitives:
    return meshOutput(A);
  case ParameterKind::MeshIndices:
    return meshIndices(A);
  case ParameterKind::NodeInput:
  case ParameterKind::NodeOutput:
    return nodePort(A);
  case ParameterKind::RayPayload:
    return payload(A, "", StorageClass::IncomingRayPayloadKHR);
  case ParameterKind::CallableData:
    return payload(A, "", StorageClass::IncomingCallableDataKHR);
  case ParameterKind::HitAttributes:
    return payload(A, "", StorageClass::HitAttributeKHR);
  case ParameterKind::MeshPayload:
    if (Entry.Model == ExecutionModel::MeshEXT)
      return payload(A, "in.var.", StorageClass::TaskPayloadWorkgroupEXT);
    break;
  default:
    break;
  }
  Value *Initial = initialValue(A);
  if (!A.ByPointer)
    return Initial;
  Instruction *Copy =
      B.variable(A.Ty, M.save(("param.var." + A.Source->Name).str()));
  if (Initial)
    B.store(Copy, Initial);
  return Copy;
}

void WrapperBuilder::write(const FlatParameter &P, Value *V) {
  bool InvertY = Ctx.Opts.StageIO.InvertY && !Interface.PatchConstant;
  writeParameter(B, Packer, P, V, P.Vertices != 0 ? ControlPoint : nullptr,
                 InvertY);
}

void WrapperBuilder::emit(const Call &C) {
  if (M.StaticInitializer)
    B.call(M.StaticInitializer);
  llvm::SmallVector<Value *, 8> Values;
  for (const Argument &A : C.Arguments)
    Values.push_back(pass(A));
  Value *Result = B.call(C.Callee, Values);
  if (C.Result)
    write(*C.Result, Result);
  for (auto [A, Pointer] : llvm::zip(C.Arguments, Values))
    if (A.Out && A.Source->Kind == ParameterKind::Plain)
      write(*A.Out, B.load(Pointer));
}

/// As in D3D, the patch-constant function does not see what the control-point
/// function did to statics.
void WrapperBuilder::resetStatics() {
  transforms::Workspace W{M, Ctx};
  for (GlobalVariable *Global : M.globals())
    if (Global->storageClass() == StorageClass::Private &&
        Global->Initializer && !transforms::tableContents(W, Global))
      B.store(Global, Global->Initializer);
}

/// One invocation computes the patch's constants, once all have written their
/// control points.
void WrapperBuilder::emitPatchConstants(const Call &C) {
  auto Word = [&](auto Enumerant) {
    return M.uintConstant(static_cast<uint32_t>(Enumerant));
  };
  // In the older memory model, this makes outputs visible by itself.
  B.emitVoid(Op::OpControlBarrier,
             {Word(spv::Scope::Workgroup), Word(spv::Scope::Invocation),
              Word(spv::MemorySemanticsMask::MaskNone)});
  B.ifThen(B.compare(Op::OpIEqual, ControlPoint,
                     M.nullConstant(ControlPoint->type())),
           [&] {
             resetStatics();
             emit(C);
           });
}

void WrapperBuilder::run() {
  constexpr uint32_t Linkable = HullIn | DomainIn | GeometryIn | PixelIn;
  const std::string &LinkFile = Ctx.Opts.StageIO.LinkFile;
  if (!LinkFile.empty() && (pointsOf(stageOf(Entry.Model)).In & Linkable) == 0)
    Ctx.Diags.report(Entry.Loc, diag::err_link_file, LinkFile,
                     "this stage takes no inputs from a previous one");
  Call Main =
      plan(Entry.Fn, Interface.Signature, pointsOf(stageOf(Entry.Model)));
  Call Patch;
  if (Interface.PatchConstant)
    Patch = plan(Interface.PatchConstant, Interface.PatchConstantSignature,
                 PatchFunctionPoints);
  if (!Ctx.Diags.hasErrors())
    declareVariables();
  if (Ctx.Diags.hasErrors())
    return;

  Function *Source = Entry.Fn;
  if (Patch.Callee)
    transforms::warnOfSharedStatics(*Source, *Patch.Callee, Ctx.Diags);
  Function *Wrapper = M.createFunction(Source->Name, M.voidType());
  Source->Name = M.save(("src." + Source->Name).str());
  Wrapper->Loc = Source->Loc;
  Wrapper->OwnScope = M.make<Scope>(nullptr, Source->Loc, Wrapper->Name);
  B.setInsertPoint(Wrapper->body());
  B.Where = {Wrapper->Loc, Wrapper->OwnScope};
  if (Patch.Callee)
    ControlPoint =
        B.load(Variables.builtInInput(BuiltIn::InvocationId, M.uintType()));
  emit(Main);
  if (Patch.Callee)
    emitPatchConstants(Patch);
  B.ret();
  Entry.Fn = Wrapper;
  Entry.Interface = nullptr;
}

} // namespace

void lowerStageIO(Module &M, PassContext &Ctx) {
  std::vector<GlobalVariable *> Shared = M.globals().vec();
  const KeptInputs Kept = keptInputs(M, Ctx);
  Repacker Packer = makeStageRepacker(M);
  std::vector<Stream> Streams;
  for (EntryPoint *Entry : M.entryPoints())
    if (Entry->Interface)
      WrapperBuilder(M, Ctx, *Entry, Shared, Kept, Packer, Streams).run();
  if (!Ctx.Diags.hasErrors())
    expandAppends(M, Ctx, Packer, Streams);
}

} // namespace hlslspv
