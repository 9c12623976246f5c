/// Turns byte-address loads and stores of any type into accesses to words.

#include "hlslspv/Basic/Diagnostics/Differences.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/Layout/DXCLayoutCheck.h"
#include "hlslspv/Transforms/Buffers.h"
#include "llvm/Support/MathExtras.h"

namespace hlslspv {

using namespace ir;

/// Past this many bytes, an array is copied by a loop.
static constexpr uint32_t MaxUnrolledBytes = 256;

namespace {

/// A byte offset, split so that the words at constant distances share a shift.
struct Address {
  Value *Bytes;
  Value *Word;
  uint32_t Extra = 0;

  Address operator+(uint32_t More) const { return {Bytes, Word, Extra + More}; }
};

/// A 16-bit value that is yet to be stored.
struct Half {
  Value *Bits;
  Address At;
};
using HalfList = llvm::SmallVector<Half, 4>;

class RawAccess {
public:
  RawAccess(Module &M, Instruction &I, const Options &Opts,
            LayoutCalculator &Layouts)
      : M(M), B(M, &I), Opts(Opts), Layouts(Layouts),
        Data(B.bufferData(I.operand(0))) {}

  Address address(Value *Bytes);
  Value *load(DeclaredType T, Address At);
  void store(DeclaredType T, Address At, Value *V);

private:
  Value *number(uint32_t N) { return M.uintConstant(N); }
  Value *add(Value *V, uint32_t N);
  Value *wordPointer(Address At);
  std::pair<Value *, Value *> halfPointerAndShift(Address At);
  uint32_t sizeOf(DeclaredType T);
  bool isByColumns(DeclaredType T) const;
  bool needsLoop(DeclaredType T);
  std::pair<DeclaredType, uint32_t> partOf(DeclaredType T, unsigned Index);
  void forEachElement(DeclaredType T, Address At, Value *Copy,
                      llvm::function_ref<void(Address, Value *)> Visit);
  Value *loadScalar(const Type *Ty, Address At);
  void storeParts(DeclaredType T, Address At, Value *V, HalfList &Halves);
  void storeScalar(Value *V, Address At, HalfList &Halves);
  void storeHalf(Value *Bits, Address At);
  void storeAdjacentHalves(llvm::ArrayRef<Half> Run);

  Module &M;
  ModuleBuilder B;
  const Options &Opts;
  LayoutCalculator &Layouts;
  Value *Data;
};

} // namespace

Address RawAccess::address(Value *Bytes) {
  Bytes = B.bitcast(M.uintType(), Bytes);
  return {Bytes, B.binary(Op::OpShiftRightLogical, Bytes, number(2))};
}

Value *RawAccess::add(Value *V, uint32_t N) {
  return N ? B.binary(Op::OpIAdd, V, number(N)) : V;
}

/// For what is aligned to a word, and so is inside something that is.
Value *RawAccess::wordPointer(Address At) {
  return B.accessChain(Data, {M.intConstant(0), add(At.Word, At.Extra / 4)});
}

std::pair<Value *, Value *> RawAccess::halfPointerAndShift(Address At) {
  Address Own = address(add(At.Bytes, At.Extra));
  Value *Odd = B.binary(Op::OpBitwiseAnd, Own.Bytes, number(2));
  return {wordPointer(Own), B.binary(Op::OpShiftLeftLogical, Odd, number(3))};
}

/// As in DXC, only structs follow the layout rule; all else is tight.
uint32_t RawAccess::sizeOf(DeclaredType T) {
  if (T.Ty->isStruct() || !T.Ty->isComposite())
    return Layouts.layout(T.Ty).Size;
  return T.Ty->count() * sizeOf(T.Ty->element());
}

/// D3D heeds majorness here; DXC's SPIR-V has one order for all matrices.
bool RawAccess::isByColumns(DeclaredType T) const {
  if (!T.Ty->isMatrix() && !(T.Ty->isArray() && T.isMatrix()))
    return false;
  if (Opts.Layout.LegacyBufferMatrixOrder)
    return false;
  return Opts.Layout.Buffers != BufferLayout::DirectX || !T.Matrix.RowMajor;
}

bool RawAccess::needsLoop(DeclaredType T) {
  return T.isArray() && T.Ty->count() > 1 && sizeOf(T) > MaxUnrolledBytes;
}

/// The type and offset of a part of anything but a matrix stored by columns.
std::pair<DeclaredType, uint32_t> RawAccess::partOf(DeclaredType T,
                                                    unsigned Index) {
  if (const auto *Struct = dyn_cast<StructType>(T.Ty))
    return {Struct->member(Index), Layouts.structLayout(Struct).Offsets[Index]};
  return {T.element(), Index * sizeOf(T.element())};
}

/// Loops over the array at \p At and its local \p Copy together.
void RawAccess::forEachElement(
    DeclaredType T, Address At, Value *Copy,
    llvm::function_ref<void(Address, Value *)> Visit) {
  Value *First = add(At.Bytes, At.Extra);
  B.countedLoop(number(T.Ty->count()), [&](Value *Index) {
    Value *Distance = B.binary(Op::OpIMul, Index, number(sizeOf(T.element())));
    Address Own = address(B.binary(Op::OpIAdd, First, Distance));
    Visit(Own, B.accessChain(Copy, Index));
  });
}

Value *RawAccess::loadScalar(const Type *Ty, Address At) {
  if (scalarSize(Ty) == 2) {
    auto [Pointer, Shift] = halfPointerAndShift(At);
    Value *Low = B.binary(Op::OpShiftRightLogical, B.load(Pointer), Shift);
    return B.bitcast(Ty, B.emit(Op::OpUConvert, M.uintType(16), Low));
  }
  Value *Word = B.load(wordPointer(At));
  if (Ty->isBool())
    return B.compare(Op::OpINotEqual, Word, number(0));
  if (scalarSize(Ty) == 4)
    return B.bitcast(Ty, Word);
  Value *High = B.load(wordPointer(At + 4));
  Value *Words = B.construct(M.vectorType(M.uintType(), 2), {Word, High});
  if (Ty->isPointer())
    return B.emit(Op::OpConvertUToPtr, Ty, B.bitcast(M.uintType(64), Words));
  return B.bitcast(Ty, Words);
}

/// Replaces half of the word in one atomic step, since other invocations may be
/// writing either half.
void RawAccess::storeHalf(Value *Bits, Address At) {
  auto [Pointer, Shift] = halfPointerAndShift(At);
  const Type *Word = M.uintType();
  Bits = B.emit(Op::OpUConvert, Word, Bits);
  Value *Mask = B.binary(Op::OpShiftRightLogical, number(0xFFFF0000), Shift);
  Value *Placed = B.binary(Op::OpShiftLeftLogical, Bits, Shift);
  Value *Scope = number(static_cast<uint32_t>(spv::Scope::Device));
  Value *Relaxed = number(0);
  Value *First = B.emit(Op::OpAtomicLoad, Word, {Pointer, Scope, Relaxed});

  LoopInst *Retry = B.createLoop();
  Phi *Expected = Retry->body()->addParam(M, Word);
  Expected->incoming(Retry).set(First);
  Phi *Next = Retry->continuing()->addParam(M, Word);
  ModuleBuilder In = B;
  In.setInsertPoint(Retry->body());
  Value *Wanted = In.binary(
      Op::OpBitwiseOr, In.binary(Op::OpBitwiseAnd, Expected, Mask), Placed);
  Value *Found = In.emit(Op::OpAtomicCompareExchange, Word,
                         {Pointer, Scope, Relaxed, Relaxed, Wanted, Expected});
  In.breakUnless(In.compare(Op::OpINotEqual, Found, Expected));
  In.continueLoop(Found);
  In.setInsertPoint(Retry->continuing());
  In.nextIteration(Next);
}

/// Two that fill a word need no atomic operation.
void RawAccess::storeAdjacentHalves(llvm::ArrayRef<Half> Run) {
  if (Run.size() == 1)
    return storeHalf(Run[0].Bits, Run[0].At);
  auto StoreAligned = [&](llvm::ArrayRef<Half> Rest) {
    Address At = address(add(Rest[0].At.Bytes, Rest[0].At.Extra));
    for (; Rest.size() > 1; Rest = Rest.drop_front(2), At = At + 4) {
      Value *Pair = B.construct(M.vectorType(M.uintType(16), 2),
                                {Rest[0].Bits, Rest[1].Bits});
      Value *Word = B.bitcast(M.uintType(), Pair);
      B.store(wordPointer(At), Word);
    }
    if (!Rest.empty())
      storeHalf(Rest[0].Bits, Rest[0].At);
  };
  Value *Odd = B.binary(Op::OpBitwiseAnd, add(Run[0].At.Bytes, Run[0].At.Extra),
                        number(2));
  B.ifThen(
      B.compare(Op::OpIEqual, Odd, number(0)), [&] { StoreAligned(Run); },
      [&] {
        storeHalf(Run[0].Bits, Run[0].At);
        StoreAligned(Run.drop_front());
      });
}

void RawAccess::storeScalar(Value *V, Address At, HalfList &Halves) {
  if (V->type()->isBool())
    V = B.select(V, number(1), number(0));
  if (V->type()->isPointer())
    V = B.emit(Op::OpConvertPtrToU, M.uintType(64), V);
  uint32_t Size = scalarSize(V->type());
  if (Size == 2) {
    Halves.push_back({B.bitcast(M.uintType(16), V), At});
    return;
  }
  Value *Words = B.bitcast(M.vectorType(M.uintType(), Size / 4), V);
  for (uint32_t I = 0; I != Size / 4; ++I) {
    Value *Word = B.swizzle(Words, I);
    B.store(wordPointer(At + (4 * I)), Word);
  }
}

Value *RawAccess::load(DeclaredType T, Address At) {
  if (!T.Ty->isComposite())
    return loadScalar(T.Ty, At);
  if (needsLoop(T)) {
    Value *Copy = B.variable(T.Ty);
    forEachElement(T, At, Copy, [&](Address Own, Value *Element) {
      B.store(Element, load(T.element(), Own));
    });
    return B.load(Copy);
  }
  llvm::SmallVector<Value *> Parts;
  for (unsigned I = 0, Count = T.Ty->count(); I != Count; ++I) {
    if (!isByColumns(T)) {
      auto [Part, Offset] = partOf(T, I);
      Parts.push_back(load(Part, At + Offset));
      continue;
    }
    const Type *Row = T.Ty->element();
    uint32_t Size = scalarSize(Row->element());
    llvm::SmallVector<Value *, 4> Scalars;
    for (unsigned J = 0; J != Row->count(); ++J)
      Scalars.push_back(
          loadScalar(Row->element(), At + (((J * Count) + I) * Size)));
    Parts.push_back(B.construct(Row, Scalars));
  }
  return B.construct(T.Ty, Parts);
}

void RawAccess::store(DeclaredType T, Address At, Value *V) {
  HalfList Halves;
  storeParts(T, At, V, Halves);
  llvm::sort(Halves, [](const Half &X, const Half &Y) {
    return X.At.Extra < Y.At.Extra;
  });
  for (llvm::ArrayRef<Half> Rest = Halves; !Rest.empty();) {
    size_t Count = 1;
    while (Count < Rest.size() &&
           Rest[Count].At.Extra == Rest[Count - 1].At.Extra + 2)
      ++Count;
    storeAdjacentHalves(Rest.take_front(Count));
    Rest = Rest.drop_front(Count);
  }
}

/// Leaves the 16-bit parts in \p Halves.
void RawAccess::storeParts(DeclaredType T, Address At, Value *V,
                           HalfList &Halves) {
  if (!T.Ty->isComposite()) {
    storeScalar(V, At, Halves);
    return;
  }
  if (needsLoop(T)) {
    Value *Copy = B.variable(T.Ty);
    B.store(Copy, V);
    forEachElement(T, At, Copy, [&](Address Own, Value *Element) {
      store(T.element(), Own, B.load(Element));
    });
    return;
  }
  for (unsigned I = 0, Count = T.Ty->count(); I != Count; ++I) {
    if (!isByColumns(T)) {
      auto [Part, Offset] = partOf(T, I);
      storeParts(Part, At + Offset, B.extract(V, I), Halves);
      continue;
    }
    uint32_t Size = scalarSize(T.Ty->scalar());
    for (unsigned J = 0; J != T.Ty->element()->count(); ++J)
      storeScalar(B.extract(V, {I, J}), At + (((J * Count) + I) * Size),
                  Halves);
  }
}

/// The accessed type, with the shape that the column-major operand implies.
static DeclaredType accessedType(const Instruction &I) {
  const Type *Ty = I.op() == OpRawLoad ? I.type() : I.operand(2)->type();
  bool IsColumnMajor = I.literal(I.numOperands() - 1) != 0;
  const Type *Matrix = Ty;
  while (Matrix->isArray() && !Matrix->element()->isVector())
    Matrix = Matrix->element();
  if (!Matrix->isMatrix() && !(IsColumnMajor && Matrix->isArray()))
    return Ty;
  return {Ty,
          {static_cast<uint8_t>(Matrix->count()),
           static_cast<uint8_t>(Matrix->element()->count()), !IsColumnMajor}};
}

static bool holdsRowMajorMatrix(DeclaredType T) {
  if (const auto *Struct = dyn_cast<StructType>(T.Ty->withoutArrays()))
    return llvm::any_of(Struct->members(), holdsRowMajorMatrix);
  return T.Matrix.RowMajor && T.Matrix.Rows > 1 && T.Matrix.Columns > 1;
}

void expandRawAccess(Module &M, PassContext &Ctx) {
  LayoutCalculator Layouts(
      layoutRuleFor(BufferKind::ByteAddress, Ctx.Opts.Layout));
  DXCLayoutCheck Differences(Ctx.Diags);
  const bool HeedsMajorness =
      Ctx.Opts.Layout.Buffers == BufferLayout::DirectX &&
      !Ctx.Opts.Layout.LegacyBufferMatrixOrder;
  llvm::SmallDenseSet<uint32_t> Warned;
  walk(M, [&](Instruction &I) {
    if (I.op() != OpRawLoad && I.op() != OpRawStore)
      return;
    const DeclaredType Accessed = accessedType(I);
    Differences.check(Accessed.Ty, Layouts.rule());
    if (HeedsMajorness && holdsRowMajorMatrix(Accessed) &&
        Warned.insert(I.Where.Loc.Raw).second)
      Ctx.Diags.report(I.Where.Loc, diag::warn_dxc_raw_matrix);
    RawAccess Access(M, I, Ctx.Opts, Layouts);
    Address At = Access.address(I.operand(1));
    if (I.op() == OpRawLoad)
      I.replaceAllUsesWith(Access.load(Accessed, At));
    else
      Access.store(Accessed, At, I.operand(2));
    I.erase();
  });
}

} // namespace hlslspv
