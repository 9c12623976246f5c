/// Reads and writes what an EvalInfo stands for.
#include "LoadStore.h"

#include "Builtins/Builtin.h"
#include "Language/Arithmetic.h"
#include "Language/Conversion.h"
#include "Language/Specialization.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"

#include "llvm/ADT/Sequence.h"

using namespace clang;

namespace hlslspv::lower {

using ir::Op;

llvm::SmallVector<uint32_t, 2> componentPath(const ir::Type *Ty,
                                             uint32_t Index) {
  if (Ty->isScalar())
    return {};
  if (Ty->isVector())
    return {Index};
  const uint32_t Columns = Ty->element()->count();
  return {Index / Columns, Index % Columns};
}

ir::Value *extractComponents(FunctionContext &Ctx, ir::Value *V,
                             ArrayRef<uint32_t> Indices) {
  const ir::Type *Ty = V->type();
  if (Ty->isScalar() || Ty->isVector())
    return emitSwizzle(Ctx, V, Indices);
  llvm::SmallVector<ir::Value *, 4> Scalars;
  for (const uint32_t Index : Indices)
    Scalars.push_back(Ctx.B.extract(V, componentPath(Ty, Index)));
  return Ctx.B.construct(Ctx.M.vectorType(Ty->scalar(), Scalars.size()),
                         Scalars);
}

/// The vector or scalar \p Whole, with \p V in its components \p Indices.
static ir::Value *insertComponents(FunctionContext &Ctx, ir::Value *Whole,
                                   ir::Value *V, ArrayRef<uint32_t> Indices) {
  const ir::Type *Ty = Whole->type();
  if (Ty->isScalar())
    return V;
  if (V->type()->isScalar())
    return Ctx.B.insert(Whole, V, Indices);
  auto Chosen = llvm::to_vector<4>(llvm::seq<uint32_t>(Ty->count()));
  for (const auto [Source, Target] : llvm::enumerate(Indices))
    Chosen[Target] = Ty->count() + Source;
  return Ctx.B.shuffle(Whole, V, Chosen);
}

static ir::Value *loadWhole(FunctionContext &Ctx, const EvalInfo &Place) {
  return Place.isTexel() ? loadTexel(Ctx, Place) : Ctx.B.load(Place.value());
}

static void storeWhole(FunctionContext &Ctx, const EvalInfo &Place,
                       ir::Value *V) {
  if (Place.isTexel())
    return storeTexel(Ctx, Place, V);
  Ctx.B.store(Place.value(),
              adaptHandles(Ctx, V, Place.value()->type()->element()));
}

ir::Value *extractBits(FunctionContext &Ctx, ir::Value *Word,
                       EvalInfo::Bits Bits) {
  assert(Bits.Offset + Bits.Width <= Word->type()->width() &&
         "the field does not fit its word");
  const ir::Type *Ty =
      Bits.FieldType->isBool() ? Ctx.M.uintType() : Bits.FieldType;
  Word = convertElements(Ctx, Word, Ty);
  ir::Value *Field = nullptr;
  if (Ty->width() == 32) {
    Field = Ctx.B.emit(
        Ty->isSigned() ? Op::OpBitFieldSExtract : Op::OpBitFieldUExtract, Ty,
        {Word, Ctx.M.uintConstant(Bits.Offset),
         Ctx.M.uintConstant(Bits.Width)});
  } else {
    // Vulkan has the bit-field instructions for 32 bits only.
    const unsigned Spare = Ty->width() - Bits.Width;
    Word = emitBinary(Ctx, BO_Shl, Word,
                      Ctx.M.intConstant(Ty, Spare - Bits.Offset));
    Field = emitBinary(Ctx, BO_Shr, Word, Ctx.M.intConstant(Ty, Spare));
  }
  return convertElements(Ctx, Field, Bits.FieldType);
}

ir::Value *insertBits(FunctionContext &Ctx, ir::Value *Word, ir::Value *Field,
                      EvalInfo::Bits Bits) {
  const ir::Type *Ty = Word->type();
  Field = convertElements(Ctx, Field, Ty);
  assert(Bits.Offset + Bits.Width <= Ty->width() &&
         "the field does not fit its word");
  const uint64_t Mask = llvm::maskTrailingOnes<uint64_t>(Bits.Width)
                        << Bits.Offset;
  const std::optional<uint64_t> KnownWord = ir::constantBits(Word);
  const std::optional<uint64_t> KnownField = ir::constantBits(Field);
  if (KnownWord && KnownField)
    return Ctx.M.scalarConstant(Ty, (*KnownWord & ~Mask) |
                                        (*KnownField << Bits.Offset & Mask));
  if (Ty->width() == 32)
    return Ctx.B.emit(Op::OpBitFieldInsert, Ty,
                      {Word, Field, Ctx.M.uintConstant(Bits.Offset),
                       Ctx.M.uintConstant(Bits.Width)});
  Field = emitBinary(Ctx, BO_Shl, Field, Ctx.M.intConstant(Ty, Bits.Offset));
  Field = emitBinary(Ctx, BO_And, Field, Ctx.M.scalarConstant(Ty, Mask));
  Word = emitBinary(Ctx, BO_And, Word, Ctx.M.scalarConstant(Ty, ~Mask));
  return emitBinary(Ctx, BO_Or, Word, Field);
}

static ir::Value *loadPart(FunctionContext &Ctx, const EvalInfo &Info) {
  ir::Value *Whole = loadWhole(Ctx, Info);
  if (const EvalInfo::Bits *Bits = Info.bitField())
    return extractBits(Ctx, Whole, *Bits);
  if (ir::Value *Index = Info.dynamicComponent())
    return Ctx.B.emit(Op::OpVectorExtractDynamic, Whole->type()->element(),
                      {Whole, Index});
  if (!Info.components().empty())
    return extractComponents(Ctx, Whole, Info.components());
  return Whole;
}

ir::Value *load(FunctionContext &Ctx, const EvalInfo &Info) {
  if (!Info.isLValue())
    return Info.value();
  // The word around a bit-field needs all its bits.
  return compute(Ctx, Info.isRelaxedPrecision() && !Info.bitField(),
                 [&] { return loadPart(Ctx, Info); })
      .value();
}

/// Whether no other invocation can write beside \p Place.
static bool isPrivate(const EvalInfo &Place) {
  return !Place.mayBeShared() &&
         (Place.storageClass() == spv::StorageClass::Function ||
          Place.storageClass() == spv::StorageClass::Private);
}

static void storeComponents(FunctionContext &Ctx, const EvalInfo &Place,
                            ir::Value *V) {
  const ArrayRef<uint32_t> Indices = Place.components();
  assert(V->type()->count() == Indices.size() &&
         "the value does not fit the swizzle");
  const ir::Type *Ty =
      Place.isTexel() ? Place.texelType() : Place.value()->type()->element();

  if (Ty->isScalar() || (Ty->isVector() && Indices.size() == Ty->count())) {
    llvm::SmallVector<uint32_t, 4> Inverse(Indices.size());
    for (const auto [Source, Target] : llvm::enumerate(Indices))
      Inverse[Target] = Source;
    return storeWhole(Ctx, Place, Ctx.B.swizzle(V, Inverse));
  }
  if (Place.isTexel() || (Ty->isVector() && isPrivate(Place)))
    return storeWhole(Ctx, Place,
                      insertComponents(Ctx, loadWhole(Ctx, Place), V, Indices));

  // Writing back the other components would undo other invocations' stores.
  for (const auto [Source, Target] : llvm::enumerate(Indices)) {
    ir::Value *Pointer = Place.value();
    for (const uint32_t Step : componentPath(Ty, Target))
      Pointer = Ctx.B.memberPointer(Pointer, Step);
    Ctx.B.store(Pointer, Ctx.B.swizzle(V, static_cast<uint32_t>(Source)));
  }
}

void store(FunctionContext &Ctx, const EvalInfo &Place, ir::Value *V) {
  if (!Place.isLValue()) {
    if (!Ctx.Mod.Diags.hasErrors())
      Ctx.report(Ctx.location(), diag::err_unsupported_construct)
          << "writing to this expression";
    return;
  }
  if (!Place.components().empty())
    return storeComponents(Ctx, Place, V);
  if (const EvalInfo::Bits *Bits = Place.bitField())
    V = insertBits(Ctx, loadWhole(Ctx, Place), V, *Bits);
  else if (ir::Value *Index = Place.dynamicComponent())
    V = Ctx.B.emit(Op::OpVectorInsertDynamic, Place.texelType(),
                   {loadWhole(Ctx, Place), V, Index});
  storeWhole(Ctx, Place, V);
}

ir::Value *materialize(FunctionContext &Ctx, const EvalInfo &Info) {
  if (Info.isAddressable())
    return Info.value();
  ir::Value *V = load(Ctx, Info);
  ir::Instruction *Copy = Ctx.B.variable(V->type());
  Copy->Flags.RelaxedPrecision = Info.isRelaxedPrecision();
  Ctx.B.store(Copy, V);
  return Copy;
}

} // namespace hlslspv::lower
