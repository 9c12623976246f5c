/// Turns byte-address loads and stores of any type into accesses to words.

#include "hlslspv/Basic/Diagnostics/Differences.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/Layout/DXCLayoutCheck.h"
#include "hlslspv/Layout/Repacker.h"
#include "hlslspv/Transforms/Buffers.h"

namespace hlslspv {

using namespace ir;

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
  RawAccess(Module &M, Instruction &I, Repacker &Packer)
      : M(M), B(M, &I), Packer(Packer), Data(B.bufferData(I.operand(0))) {}

  Address address(Value *Bytes);
  Value *load(const Packing &P, Address At);
  void store(const Packing &P, Address At, Value *V);

private:
  Value *number(uint32_t N) { return M.uintConstant(N); }
  Value *add(Value *V, uint32_t N);
  Value *wordPointer(Address At);
  std::pair<Value *, Value *> halfPointerAndShift(Address At);
  void forEachElement(const Packing &Array, Address At, Value *Copy,
                      llvm::function_ref<void(Address, Value *)> Visit);
  Value *loadArray(const Packing &Array, Address At);
  void storeArray(const Packing &Array, Address At, Value *V);
  Value *loadScalar(const Type *Ty, Address At);
  void storeScalar(Value *V, Address At, HalfList &Halves);
  void storeHalf(Value *Bits, Address At);
  void storeAdjacentHalves(llvm::ArrayRef<Half> Run);

  Module &M;
  ModuleBuilder B;
  Repacker &Packer;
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

/// Loops over the array at \p At and its local \p Copy together.
void RawAccess::forEachElement(
    const Packing &Array, Address At, Value *Copy,
    llvm::function_ref<void(Address, Value *)> Visit) {
  Value *First = add(At.Bytes, At.Extra);
  Value *Stride = number(cast<ArrayType>(Array.storage())->stride());
  B.countedLoop(number(Array.Logical->count()), [&](Value *Index) {
    Value *Distance = B.binary(Op::OpIMul, Index, Stride);
    Address Own = address(B.binary(Op::OpIAdd, First, Distance));
    Visit(Own, B.accessChain(Copy, Index));
  });
}

/// An element's members, without the struct that an array has around them.
static const Packing &elementOf(const Packing &Array) {
  const Packing &Element = *Array.Inner;
  return Element.Form == Packing::Wrapped ? *Element.Inner : Element;
}

Value *RawAccess::loadArray(const Packing &Array, Address At) {
  Value *Copy = B.variable(Array.Logical);
  forEachElement(Array, At, Copy, [&](Address Own, Value *Element) {
    B.store(Element, load(elementOf(Array), Own));
  });
  return B.load(Copy);
}

void RawAccess::storeArray(const Packing &Array, Address At, Value *V) {
  Value *Copy = B.variable(Array.Logical);
  B.store(Copy, V);
  forEachElement(Array, At, Copy, [&](Address Own, Value *Element) {
    store(elementOf(Array), Own, B.load(Element));
  });
}

Value *RawAccess::loadScalar(const Type *Ty, Address At) {
  assert(!Ty->isComposite() && !Ty->isBool() && "the rules leave only numbers");
  if (scalarSize(Ty) == 2) {
    auto [Pointer, Shift] = halfPointerAndShift(At);
    Value *Low = B.binary(Op::OpShiftRightLogical, B.load(Pointer), Shift);
    return B.bitcast(Ty, B.emit(Op::OpUConvert, M.uintType(16), Low));
  }
  Value *Word = B.load(wordPointer(At));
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

Value *RawAccess::load(const Packing &P, Address At) {
  return Packer.gather(B, P, [&](const StorageMember &Member) {
    return Member.Ty->isArray() ? loadArray(*Member.Source, At + Member.Offset)
                                : loadScalar(Member.Ty, At + Member.Offset);
  });
}

void RawAccess::store(const Packing &P, Address At, Value *V) {
  HalfList Halves;
  Packer.scatter(B, P, V, [&](const StorageMember &Member, Value *Part) {
    if (Member.Ty->isArray())
      storeArray(*Member.Source, At + Member.Offset, Part);
    else
      storeScalar(Part, At + Member.Offset, Halves);
  });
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

/// D3D heeds majorness here; DXC's SPIR-V has one order for all matrices.
static RepackRules::MatrixOrder matrixOrder(const LayoutOptions &Opts) {
  using enum RepackRules::MatrixOrder;
  if (Opts.LegacyBufferMatrixOrder)
    return ByRows;
  return Opts.Buffers == BufferLayout::DirectX ? Declared : ByColumns;
}

/// A member for each scalar, or for an array that is worth a loop. As in DXC,
/// only structs follow the layout rule.
static RepackRules rawRules(const LayoutOptions &Opts) {
  return {.InlineStructs = true,
          .InlineArrays = RepackRules::Arrays::Short,
          .SplitMatrices = true,
          .SplitVectors = true,
          .Matrices = matrixOrder(Opts),
          .BoolAsUInt = true,
          .Layout = layoutRuleFor(BufferKind::ByteAddress, Opts),
          .DenseSequences = true};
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
  const RepackRules Rules = rawRules(Ctx.Opts.Layout);
  Repacker Packer(M, Rules);
  DXCLayoutCheck Differences(Ctx.Diags);
  const bool HeedsMajorness =
      Rules.Matrices == RepackRules::MatrixOrder::Declared;
  llvm::SmallDenseSet<uint32_t> Warned;
  walk(M, [&](Instruction &I) {
    if (I.op() != OpRawLoad && I.op() != OpRawStore)
      return;
    const DeclaredType Accessed = accessedType(I);
    Differences.check(Accessed.Ty, Rules.Layout);
    if (HeedsMajorness && holdsRowMajorMatrix(Accessed) &&
        Warned.insert(I.Where.Loc.Raw).second)
      Ctx.Diags.report(I.Where.Loc, diag::warn_dxc_raw_matrix);
    const Packing &Stored = Packer.repack(Accessed);
    RawAccess Access(M, I, Packer);
    Address At = Access.address(I.operand(1));
    if (I.op() == OpRawLoad)
      I.replaceAllUsesWith(Access.load(Stored, At));
    else
      Access.store(Stored, At, I.operand(2));
    I.erase();
  });
}

} // namespace hlslspv
