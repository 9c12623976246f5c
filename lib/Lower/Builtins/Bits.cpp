/// Lowers the intrinsics that count, reinterpret, pack and unpack bits.
///
/// Vulkan's bit instructions take 32 bits only, so other widths go through
/// that.
#include "BuiltinLowerings.h"
#include "Language/Arithmetic.h"
#include "Language/Conversion.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

constexpr unsigned ByteBits = 8;
constexpr unsigned WordBits = 32;

unsigned widthOf(const ir::Value *V) { return V->type()->scalar()->width(); }

/// The low word of \p V, with zeros above a narrower value.
ir::Value *lowWord(BuiltinUse &C, ir::Value *V) {
  ir::Value *Unsigned = convertElements(C.Ctx, V, C.M.uintType(widthOf(V)));
  return convertElements(C.Ctx, Unsigned, C.M.uintType());
}

ir::Value *highWord(BuiltinUse &C, ir::Value *V) {
  return lowWord(C, C.applyConstant(BO_Shr, V, WordBits));
}

ir::Value *byteOf(BuiltinUse &C, ir::Value *Word, unsigned Index) {
  bool IsSigned = Word->type()->isSigned();
  return C.B.emit(
      IsSigned ? ir::Op::OpBitFieldSExtract : ir::Op::OpBitFieldUExtract,
      Word->type(),
      {Word, C.M.uintConstant(Index * ByteBits), C.M.uintConstant(ByteBits)});
}

ir::Value *packBytes(BuiltinUse &C, ir::Value *Vector) {
  ir::Value *Words = lowWord(C, Vector);
  ir::Value *Packed = C.B.extract(Words, 0);
  for (unsigned Index = 1; Index != 4; ++Index)
    Packed = C.B.emit(ir::Op::OpBitFieldInsert, C.Result,
                      {Packed, C.B.extract(Words, Index),
                       C.M.uintConstant(Index * ByteBits),
                       C.M.uintConstant(ByteBits)});
  return Packed;
}

/// Searches a 64-bit value's words in the order that \p Search implies.
ir::Value *searchWords(BuiltinUse &C, GLSLstd450 Search, ir::Value *V) {
  ir::Value *Low = lowWord(C, V);
  ir::Value *High = highWord(C, V);
  ir::Value *InLow = C.B.emit(Search, C.Result, Low);
  // All bits set, for "none", stay so.
  ir::Value *InHigh =
      C.applyConstant(BO_Or, C.B.emit(Search, C.Result, High), WordBits);
  if (Search == GLSLstd450FindILsb)
    return C.B.select(C.applyConstant(BO_NE, Low, 0), InLow, InHigh);
  return C.B.select(C.applyConstant(BO_NE, High, 0), InHigh, InLow);
}

} // namespace

ir::Value *lowerAddUint64(BuiltinUse &C) {
  ir::Value *Sums = C.apply(BO_Add, C.Args[0], C.Args[1]);
  ir::Value *Carries = convertElements(C.Ctx, C.apply(BO_LT, Sums, C.Args[0]),
                                       C.Result->scalar());
  return C.build(C.Result, [&](unsigned Index) {
    ir::Value *Sum = C.B.extract(Sums, Index);
    return Index % 2 == 0
               ? Sum
               : C.apply(BO_Add, Sum, C.B.extract(Carries, Index - 1));
  });
}

ir::Value *lowerAsDouble(BuiltinUse &C) {
  return C.build(C.Result, [&](unsigned Index) {
    ir::Value *Words = C.B.construct(
        C.M.vectorType(C.M.uintType(), 2),
        {C.component(C.Args[0], Index), C.component(C.Args[1], Index)});
    return C.B.bitcast(C.Result->scalar(), Words);
  });
}

ir::Value *lowerSplitDouble(BuiltinUse &C) {
  const ir::Type *UInt = C.M.uintType();
  for (unsigned Word : {0, 1}) {
    auto SplitRow = [&](ArrayRef<ir::Value *> Row) {
      return C.build(C.M.withScalar(Row[0]->type(), UInt), [&](unsigned Index) {
        return C.B.extract(
            C.B.bitcast(C.M.vectorType(UInt, 2), C.component(Row[0], Index)),
            Word);
      });
    };
    C.write(Word + 1, mapRows(C.Ctx, C.Args[0], SplitRow));
  }
  return nullptr;
}

ir::Value *lowerBitcast(BuiltinUse &C) {
  return C.B.bitcast(C.Result, C.Args[0]);
}

ir::Value *lowerColorToBytes(BuiltinUse &C) {
  // D3D's factor: 255 + 1/512 keeps n/255 from truncating to n - 1.
  constexpr double Scale = 255.0 + 1.0 / 512;
  ir::Value *Color = C.B.swizzle(C.Args[0], {2, 1, 0, 3});
  ir::Value *Scaled =
      C.apply(BO_Mul, Color, C.M.floatConstant(Color->type(), Scale));
  return convertElements(C.Ctx, Scaled, C.Result->scalar());
}

ir::Value *lowerCountBits(BuiltinUse &C) {
  ir::Value *Count = C.B.unary(ir::Op::OpBitCount, lowWord(C, C.Args[0]));
  if (widthOf(C.Args[0]) <= WordBits)
    return Count;
  return C.apply(BO_Add, Count,
                 C.B.unary(ir::Op::OpBitCount, highWord(C, C.Args[0])));
}

ir::Value *lowerDot4Add(BuiltinUse &C) {
  C.M.requireCapability(spv::Capability::DotProductInput4x8BitPacked);
  ir::Value *Format =
      C.M.literal(spv::PackedVectorFormat::PackedVectorFormat4x8Bit);
  ir::Value *Dot =
      C.B.emit(C.opcode(), C.Result, {C.Args[0], C.Args[1], Format});
  return C.apply(BO_Add, Dot, C.Args[2]);
}

ir::Value *lowerF16ToF32(BuiltinUse &C) {
  const ir::Type *Pair = C.M.vectorType(C.M.floatType(), 2);
  return C.build(C.Result, [&](unsigned Index) {
    return C.B.extract(
        C.B.emit(GLSLstd450UnpackHalf2x16, Pair, C.component(C.Args[0], Index)),
        0);
  });
}

ir::Value *lowerF32ToF16(BuiltinUse &C) {
  const ir::Type *Pair = C.M.vectorType(C.M.floatType(), 2);
  return C.build(C.Result, [&](unsigned Index) {
    ir::Value *Floats = C.B.construct(
        Pair, {C.component(C.Args[0], Index), C.M.floatConstant(0)});
    return C.B.emit(GLSLstd450PackHalf2x16, C.M.uintType(), Floats);
  });
}

/// Of a negative number, finds the highest bit that is 0.
ir::Value *lowerFirstBitHigh(BuiltinUse &C) {
  ir::Value *X = C.Args[0];
  bool IsSigned = X->type()->scalar()->isSigned();
  if (widthOf(X) <= WordBits)
    return C.B.emit(IsSigned ? GLSLstd450FindSMsb : GLSLstd450FindUMsb,
                    C.Result,
                    convertElements(C.Ctx, X, C.M.intType(WordBits, IsSigned)));
  if (IsSigned)
    X = C.apply(BO_Xor, X, C.applyConstant(BO_Shr, X, widthOf(X) - 1));
  return searchWords(C, GLSLstd450FindUMsb, X);
}

ir::Value *lowerFirstBitLow(BuiltinUse &C) {
  if (widthOf(C.Args[0]) > WordBits)
    return searchWords(C, GLSLstd450FindILsb, C.Args[0]);
  return C.B.emit(GLSLstd450FindILsb, C.Result, lowWord(C, C.Args[0]));
}

ir::Value *lowerReverseBits(BuiltinUse &C) {
  ir::Value *X = C.Args[0];
  if (widthOf(X) == WordBits)
    return C.B.unary(ir::Op::OpBitReverse, X);
  const ir::Type *Scalar = C.Result->scalar();
  ir::Value *Low = C.B.unary(ir::Op::OpBitReverse, lowWord(C, X));
  if (widthOf(X) < WordBits)
    return convertElements(
        C.Ctx, C.applyConstant(BO_Shr, Low, WordBits - widthOf(X)), Scalar);
  ir::Value *High = C.B.unary(ir::Op::OpBitReverse, highWord(C, X));
  ir::Value *Top =
      C.applyConstant(BO_Shl, convertElements(C.Ctx, Low, Scalar), WordBits);
  return C.apply(BO_Or, Top, convertElements(C.Ctx, High, Scalar));
}

/// Sum i compares the reference with the source's bytes i to i + 3, and skips
/// the reference's zero bytes.
ir::Value *lowerMsad4(BuiltinUse &C) {
  SmallVector<ir::Value *, 8> Source;
  for (unsigned Index = 0; Index != 7; ++Index)
    Source.push_back(byteOf(C, C.B.extract(C.Args[1], Index / 4), Index % 4));
  ir::Value *Sums = C.Args[2];
  for (unsigned Index = 0; Index != 4; ++Index) {
    ir::Value *Reference = byteOf(C, C.Args[0], Index);
    ir::Value *Window =
        C.B.construct(C.Result, ArrayRef(Source).slice(Index, 4));
    ir::Value *Distances =
        C.B.unary(ir::glsl(GLSLstd450SAbs),
                  C.apply(BO_Sub, Window, C.B.splat(C.Result, Reference)));
    Sums = C.B.select(C.applyConstant(BO_NE, Reference, 0),
                      C.apply(BO_Add, Sums, Distances), Sums);
  }
  return Sums;
}

ir::Value *lowerPack(BuiltinUse &C) { return packBytes(C, C.Args[0]); }

ir::Value *lowerPackClamp(BuiltinUse &C) {
  bool IsSigned = getShape(C.Call.getType()).Element == ScalarKind::PackedInt8;
  const ir::Type *Ty = C.Args[0]->type();
  ir::Value *Lowest = C.M.intConstant(Ty, IsSigned ? INT8_MIN : 0);
  ir::Value *Highest = C.M.intConstant(Ty, IsSigned ? INT8_MAX : UINT8_MAX);
  return packBytes(
      C, C.B.emit(GLSLstd450SClamp, Ty, {C.Args[0], Lowest, Highest}));
}

ir::Value *lowerUnpack(BuiltinUse &C) {
  const ir::Type *Scalar = C.Result->scalar();
  const ir::Type *Word = C.M.intType(WordBits, Scalar->isSigned());
  ir::Value *Packed = C.B.bitcast(Word, C.Args[0]);
  ir::Value *Bytes = C.build(C.M.vectorType(Word, 4), [&](unsigned Index) {
    return byteOf(C, Packed, Index);
  });
  return convertElements(C.Ctx, Bytes, Scalar);
}

} // namespace hlslspv::lower
