/// Lowers the methods that ask about an image: its size, levels and samples.
#include "BuiltinLowerings.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

/// The standard sample positions, in sixteenths of a pixel from its center.
/// Those for N samples start at index N.
constexpr int8_t SamplePositions[][2] = {
    {0, 0},  {0, 0},  {4, 4},  {-4, -4}, {-2, -6}, {6, -2},  {-6, 2},
    {2, 6},  {1, -3}, {-1, 3}, {5, 1},   {-3, -5}, {-5, 5},  {-7, -1},
    {3, 7},  {7, -7}, {1, 1},  {-1, -3}, {-3, 2},  {4, -1},  {-5, -2},
    {2, 5},  {5, 3},  {3, -5}, {-2, 6},  {0, -7},  {-4, -6}, {-6, 4},
    {-8, 0}, {7, -4}, {6, 7},  {-7, -8}};
constexpr unsigned MaxSamples = std::size(SamplePositions) / 2;

struct SamplePositionState {
  ir::GlobalVariable *Table = nullptr;
};

ir::Value *samplePositionTable(BuiltinUse &C) {
  ir::GlobalVariable *&Table = C.Ctx.Mod.state<SamplePositionState>().Table;
  if (Table)
    return Table;
  const ir::Type *Ty = C.M.arrayType(C.Result, std::size(SamplePositions));
  Table = C.M.createGlobal("sample.positions", Ty, spv::StorageClass::Private);
  Table->Initializer = C.build(Ty, [&](unsigned Index) {
    return C.build(C.Result, [&](unsigned Axis) {
      return C.M.floatConstant(C.M.floatType(),
                               SamplePositions[Index][Axis] / 16.0);
    });
  });
  return Table;
}

} // namespace

ir::Value *lowerImageDimensions(BuiltinUse &C) {
  const ir::Type *UInt = C.M.uintType();
  ir::Value *Image = plainImage(C);
  ir::Value *Lod = C.operand(OperandRole::Lod);
  bool HasSamples = C.Object->isMultisampled();
  unsigned First = Lod ? 1 : 0;
  unsigned End = C.Args.size() - (Lod || HasSamples ? 1 : 0);
  const ir::Type *SizeType = C.M.vectorType(UInt, End - First);

  bool HasLevels = !HasSamples && !C.Object->isWritable() &&
                   C.Object->Dim != ObjectDim::Buffer;
  ir::Value *Size = HasLevels
                        ? C.B.emit(ir::Op::OpImageQuerySizeLod, SizeType,
                                   {Image, Lod ? Lod : C.M.uintConstant(0)})
                        : C.B.emit(ir::Op::OpImageQuerySize, SizeType, Image);
  for (unsigned Index = First; Index != End; ++Index)
    C.write(Index, C.component(Size, Index - First));
  if (End != C.Args.size())
    C.write(End, C.B.emit(HasSamples ? ir::Op::OpImageQuerySamples
                                     : ir::Op::OpImageQueryLevels,
                          UInt, Image));
  return nullptr;
}

ir::Value *lowerLevelOfDetail(BuiltinUse &C) {
  ir::Value *Levels =
      C.B.emit(ir::Op::OpImageQueryLod, C.M.vectorType(C.Result, 2),
               {sampledImage(C), C.operand(OperandRole::Location)});
  return C.B.extract(Levels, C.Variant);
}

/// A sample that the image lacks is at the center.
ir::Value *lowerSamplePosition(BuiltinUse &C) {
  const ir::Type *UInt = C.M.uintType();
  ir::Value *Count = C.B.emit(ir::Op::OpImageQuerySamples, UInt, plainImage(C));
  ir::Value *Sample = C.B.bitcast(UInt, C.Args[0]);
  ir::Value *Exists = C.apply(BO_LT, Sample, Count);
  Exists = C.apply(BO_LAnd, Exists, C.applyConstant(BO_LE, Count, MaxSamples));
  ir::Value *Index =
      C.B.select(Exists, C.apply(BO_Add, Count, Sample), C.M.uintConstant(0));
  return C.B.load(C.B.accessChain(samplePositionTable(C), Index));
}

} // namespace hlslspv::lower
