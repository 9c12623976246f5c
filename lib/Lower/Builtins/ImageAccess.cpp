/// Lowers sampling, gathering, and the loads and stores of texels.
#include "Builtin.h"
#include "BuiltinLowerings.h"
#include "Language/Arithmetic.h"
#include "Language/Conversion.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Basic/Diagnostics/Differences.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

using ir::Op;

/// An instruction, and its form that also gives the residency status.
struct ImageOp {
  Op Plain;
  Op Sparse;
  bool IsScalar = false;
};

constexpr ImageOp SampleImplicit{Op::OpImageSampleImplicitLod,
                                 Op::OpImageSparseSampleImplicitLod};
constexpr ImageOp SampleExplicit{Op::OpImageSampleExplicitLod,
                                 Op::OpImageSparseSampleExplicitLod};
constexpr ImageOp CompareImplicit{Op::OpImageSampleDrefImplicitLod,
                                  Op::OpImageSparseSampleDrefImplicitLod, true};
constexpr ImageOp CompareExplicit{Op::OpImageSampleDrefExplicitLod,
                                  Op::OpImageSparseSampleDrefExplicitLod, true};
constexpr ImageOp Gather{Op::OpImageGather, Op::OpImageSparseGather};
constexpr ImageOp GatherCompare{Op::OpImageDrefGather,
                                Op::OpImageSparseDrefGather};
constexpr ImageOp Fetch{Op::OpImageFetch, Op::OpImageSparseFetch};
constexpr ImageOp Read{Op::OpImageRead, Op::OpImageSparseRead};

/// The operands of an image instruction. Optional ones may be null.
struct ImageAccess {
  ir::Value *Image = nullptr;
  ir::Value *Coordinate = nullptr;
  /// The reference to compare with, the channel to gather or the texel to
  /// write.
  ir::Value *Third = nullptr;
  ir::Value *Bias = nullptr;
  ir::Value *Lod = nullptr;
  ir::Value *GradientX = nullptr;
  ir::Value *GradientY = nullptr;
  ir::Value *Offset = nullptr;
  ir::Value *ConstOffsets = nullptr;
  ir::Value *Sample = nullptr;
  ir::Value *MinLod = nullptr;

  SmallVector<ir::Value *, 8> operands(ir::Module &M) const;
};

SmallVector<ir::Value *, 8> ImageAccess::operands(ir::Module &M) const {
  using Mask = spv::ImageOperandsMask;
  SmallVector<ir::Value *, 8> List{Image, Coordinate};
  if (Third)
    List.push_back(Third);
  size_t MaskIndex = List.size();
  Mask Present = Mask::MaskNone;
  for (auto [Bit, V] : {std::pair{Mask::Bias, Bias},
                        {Mask::Lod, Lod},
                        {Mask::Grad, GradientX},
                        {Mask::Grad, GradientY},
                        {Mask::Offset, Offset},
                        {Mask::ConstOffsets, ConstOffsets},
                        {Mask::Sample, Sample},
                        {Mask::MinLod, MinLod}}) {
    if (!V)
      continue;
    Present = Present | Bit;
    List.push_back(V);
  }
  if (Present != Mask::MaskNone)
    List.insert(List.begin() + MaskIndex, M.literal(Present));
  return List;
}

const ir::ImageInfo &infoOf(const ir::Value *Image) {
  const ir::Type *Ty = Image->type();
  bool HasSampler = Ty->kind() == ir::TypeKind::SampledImage;
  return cast<ir::ImageType>(HasSampler ? Ty->element() : Ty)->info();
}

/// What image instructions return.
const ir::Type *fullTexelType(ir::Module &M, const ir::Value *Image) {
  return M.vectorType(infoOf(Image).SampledType, 4);
}

ir::Value *firstComponents(FunctionContext &Ctx, ir::Value *V, unsigned Count) {
  constexpr uint32_t InOrder[] = {0, 1, 2, 3};
  if (V->type()->count() == Count)
    return V;
  return Ctx.B.swizzle(V, ArrayRef(InOrder, Count));
}

ir::Value *narrowTexel(FunctionContext &Ctx, ir::Value *V, const ir::Type *Ty) {
  return convertElements(Ctx, firstComponents(Ctx, V, Ty->count()),
                         Ty->scalar());
}

/// Takes the last component off a vector.
std::pair<ir::Value *, ir::Value *> splitLast(FunctionContext &Ctx,
                                              ir::Value *V) {
  unsigned Last = V->type()->count() - 1;
  ir::Value *Front = firstComponents(Ctx, V, Last);
  return {Front, Ctx.B.extract(V, Last)};
}

/// Emits the access and converts the texel to the call's type. If the call asks
/// for it, updates \p Status, which keeps the first that is not resident.
ir::Value *emitPart(BuiltinUse &C, ImageOp Opcode, const ImageAccess &Access,
                    ir::Value *&Status) {
  const ir::Type *Ty = fullTexelType(C.M, Access.Image);
  if (Opcode.IsScalar)
    Ty = Ty->element();
  SmallVector<ir::Value *, 8> Operands = Access.operands(C.M);
  if (!C.find(OperandRole::Status))
    return compute(C.Ctx, C.IsRelaxed,
                   [&] {
                     return narrowTexel(
                         C.Ctx, C.B.emit(Opcode.Plain, Ty, Operands), C.Result);
                   })
        .value();
  ir::Value *Both =
      C.B.emit(Opcode.Sparse, C.M.tupleType({C.M.uintType(), Ty}), Operands);
  ir::Value *Own = C.B.extract(Both, 0);
  Status = Status ? C.B.select(C.B.emit(Op::OpImageSparseTexelsResident,
                                        C.M.boolType(), Status),
                               Own, Status)
                  : Own;
  return narrowTexel(C.Ctx, C.B.extract(Both, 1), C.Result);
}

void writeStatus(BuiltinUse &C, ir::Value *Status) {
  if (std::optional<unsigned> Index = C.find(OperandRole::Status))
    C.write(*Index, Status);
}

ir::Value *emitAccess(BuiltinUse &C, ImageOp Opcode,
                      const ImageAccess &Access) {
  ir::Value *Status = nullptr;
  ir::Value *Texel = emitPart(C, Opcode, Access, Status);
  writeStatus(C, Status);
  return Texel;
}

ImageAccess samplingAccess(BuiltinUse &C) {
  return {.Image = sampledImage(C),
          .Coordinate = C.operand(OperandRole::Location),
          .Third = C.operand(OperandRole::Compare),
          .Bias = C.operand(OperandRole::Bias),
          .Lod = C.operand(OperandRole::Lod),
          .GradientX = C.operand(OperandRole::GradientX),
          .GradientY = C.operand(OperandRole::GradientY),
          .Offset = C.operand(OperandRole::Offset),
          .MinLod = C.operand(OperandRole::MinLod)};
}

ir::Value *emitSample(BuiltinUse &C, const ImageAccess &Access) {
  bool Compares = Access.Third != nullptr;
  if (Access.Lod || Access.GradientX)
    return emitAccess(C, Compares ? CompareExplicit : SampleExplicit, Access);
  return emitAccess(C, Compares ? CompareImplicit : SampleImplicit, Access);
}

ir::Value *emitLoad(BuiltinUse &C, ir::Value *Coordinate, ir::Value *Lod) {
  ImageAccess Access{.Image = plainImage(C),
                     .Coordinate = Coordinate,
                     .Lod = Lod,
                     .Offset = C.operand(OperandRole::Offset),
                     .Sample = C.operand(OperandRole::Sample)};
  const ir::ImageInfo &Info = infoOf(Access.Image);
  bool IsStorage = Info.Sampled == 2;
  if (Info.Multisampled && !Access.Sample)
    Access.Sample = C.M.uintConstant(0);
  if (!Lod && !IsStorage && !Info.Multisampled && Info.Dim != spv::Dim::Buffer)
    Access.Lod = C.M.uintConstant(0);
  return emitAccess(C, IsStorage ? Read : Fetch, Access);
}

/// D3D takes component i from corner i of the footprint at offset i, and Vulkan
/// always from the top left. Null unless the corners are constants within the
/// range that every device has.
ir::Value *toConstOffsets(BuiltinUse &C, ArrayRef<ir::Value *> Offsets) {
  constexpr int Corners[4][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
  constexpr unsigned OffsetBits = 4;
  const ir::Type *Pair = Offsets[0]->type();
  SmallVector<ir::Value *, 4> Moved;
  for (auto [Offset, Corner] : llvm::zip(Offsets, Corners)) {
    const auto *Known = dyn_cast<ir::Constant>(Offset);
    if (!Known || !(Known->isComposite() || Known->isNull()))
      return nullptr;
    SmallVector<ir::Value *, 2> Axes;
    for (unsigned Axis : {0, 1}) {
      int64_t Steps = Corner[Axis];
      if (Known->isComposite())
        Steps += Known->elements()[Axis]->asSigned();
      if (!llvm::isInt<OffsetBits>(Steps))
        return nullptr;
      Axes.push_back(C.M.intConstant(Pair->scalar(), Steps));
    }
    Moved.push_back(C.B.construct(Pair, Axes));
  }
  return C.B.construct(C.M.arrayType(Pair, 4), Moved);
}

/// The place of a multisampled texel has the sample as its last coordinate.
ImageAccess placeAccess(FunctionContext &Ctx, const EvalInfo &Texel) {
  ImageAccess Access{Texel.value(), Texel.coordinate()};
  if (infoOf(Access.Image).Multisampled)
    std::tie(Access.Coordinate, Access.Sample) =
        splitLast(Ctx, Access.Coordinate);
  return Access;
}

} // namespace

ir::Value *plainImage(BuiltinUse &C) {
  const ir::Type *Ty = C.Handle->type();
  if (Ty->kind() != ir::TypeKind::SampledImage)
    return C.Handle;
  return C.B.emit(Op::OpImage, Ty->element(), C.Handle);
}

ir::Value *sampledImage(BuiltinUse &C) {
  ir::Value *Sampler = C.operand(OperandRole::Sampler);
  if (!Sampler)
    return C.Handle;
  return C.B.emit(Op::OpSampledImage, C.M.sampledImageType(C.Handle->type()),
                  {C.Handle, Sampler});
}

ir::Value *lowerSample(BuiltinUse &C) {
  return emitSample(C, samplingAccess(C));
}

ir::Value *lowerSampleLevelZero(BuiltinUse &C) {
  ImageAccess Access = samplingAccess(C);
  Access.Lod = C.M.floatConstant(0);
  return emitSample(C, Access);
}

ir::Value *lowerGather(BuiltinUse &C) {
  ImageAccess Access = samplingAccess(C);
  ImageOp Opcode = Access.Third ? GatherCompare : Gather;
  if (!Access.Third)
    Access.Third = C.M.intConstant(static_cast<int32_t>(C.Variant));
  std::optional<unsigned> First = C.find(OperandRole::FirstOffset);
  if (!First)
    return emitAccess(C, Opcode, Access);

  auto Offsets = ArrayRef(C.Args).slice(*First, 4);
  if (llvm::all_of(Offsets, llvm::IsaPred<ir::Constant>))
    C.report(diag::warn_dxc_gather_corners);
  Access.ConstOffsets = toConstOffsets(C, Offsets);
  if (Access.ConstOffsets)
    return emitAccess(C, Opcode, Access);
  ir::Value *Status = nullptr;
  ir::Value *Corners = C.build(C.Result, [&](unsigned Index) {
    Access.Offset = Offsets[Index];
    return C.B.extract(emitPart(C, Opcode, Access, Status), Index);
  });
  writeStatus(C, Status);
  return Corners;
}

ir::Value *lowerLoadWithLevel(BuiltinUse &C) {
  auto [Coordinate, Lod] = splitLast(C.Ctx, C.operand(OperandRole::Location));
  return emitLoad(C, Coordinate, Lod);
}

ir::Value *lowerTexelLoad(BuiltinUse &C) {
  return emitLoad(C, C.operand(OperandRole::Location),
                  C.operand(OperandRole::Lod));
}

ir::Value *lowerSubpassLoad(BuiltinUse &C) {
  if (C.Ctx.Mod.Stage != ShaderStage::Pixel)
    C.report(diag::err_pixel_only_builtin)
        << C.Row.Name << stageName(C.Ctx.Mod.Stage);
  return emitLoad(C, C.M.nullConstant(C.M.vectorType(C.M.intType(), 2)),
                  nullptr);
}

EvalInfo lowerTexelPlace(BuiltinUse &C) {
  if (!C.Object->isWritable())
    return EvalInfo::rvalue(lowerTexelLoad(C));
  ir::Value *Coordinate = C.operand(OperandRole::Location);
  if (C.Object->isMultisampled()) {
    ir::Value *Sample = C.operand(OperandRole::Sample);
    Coordinate = C.B.construct(
        C.M.vectorType(C.M.uintType(), Coordinate->type()->count() + 1),
        {Coordinate, Sample ? Sample : C.M.uintConstant(0)});
  }
  return EvalInfo::texel(C.Handle, Coordinate, C.Result);
}

ir::Value *loadTexel(FunctionContext &Ctx, const EvalInfo &Texel) {
  ir::Value *Full =
      Ctx.B.emit(Op::OpImageRead, fullTexelType(Ctx.M, Texel.value()),
                 placeAccess(Ctx, Texel).operands(Ctx.M));
  return narrowTexel(Ctx, Full, Texel.texelType());
}

void storeTexel(FunctionContext &Ctx, const EvalInfo &Texel, ir::Value *V) {
  ImageAccess Access = placeAccess(Ctx, Texel);
  Access.Third = convertElements(Ctx, V, infoOf(Access.Image).SampledType);
  Ctx.B.emitVoid(Op::OpImageWrite, Access.operands(Ctx.M));
}

ir::Value *texelPointer(FunctionContext &Ctx, const EvalInfo &Texel) {
  ImageAccess Access = placeAccess(Ctx, Texel);
  return Ctx.B.emit(
      Op::OpImageTexelPointer,
      Ctx.M.pointerType(Texel.texelType(), spv::StorageClass::Image),
      {Access.Image, Access.Coordinate,
       Access.Sample ? Access.Sample : Ctx.M.uintConstant(0)});
}

} // namespace hlslspv::lower
