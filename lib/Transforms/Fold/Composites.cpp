/// Sees through the instructions that take composites apart and put them
/// together. A vector is rebuilt from where its components first came from.
#include "Folder.h"
#include "Utils/Pointers.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Bounds the search along a chain of inserts, which keeps folding linear.
constexpr unsigned MaxSteps = 64;
constexpr unsigned MaxLanes = 4;
constexpr uint32_t UndefinedLane = ~0U;

using Indices = llvm::SmallVector<uint32_t, 4>;

Indices literalsOf(const Instruction &I, unsigned First) {
  Indices Words;
  for (unsigned Index = First; Index < I.numOperands(); ++Index)
    Words.push_back(I.literal(Index));
  return Words;
}

/// One component: a scalar, a place in a vector, or both.
struct Lane {
  Value *Scalar = nullptr;
  Value *Vector = nullptr;
  uint32_t Index = 0;

  bool isUndefined() const { return Scalar && isUndef(Scalar); }
  bool isConstant() const { return Scalar && isa<Constant>(Scalar); }
};

Lane laneOfScalar(Value *Scalar) {
  const Instruction *Extract = matchOp(Scalar, Op::OpCompositeExtract);
  if (Extract && Extract->operand(0)->type()->isVector())
    return {Scalar, Extract->operand(0), Extract->literal(1)};
  return {Scalar};
}

Lane traceLane(Module &M, Value *Vector, uint32_t Index) {
  for (unsigned Step = 0; Step < MaxSteps; ++Step) {
    if (const auto *C = dyn_cast<Constant>(Vector))
      return {M.elementOf(C, Index)};
    if (const auto *Insert = matchOp(Vector, Op::OpCompositeInsert)) {
      if (Insert->literal(2) == Index)
        return laneOfScalar(Insert->operand(0));
      Vector = Insert->operand(1);
    } else if (const auto *Shuffle = matchOp(Vector, Op::OpVectorShuffle)) {
      Index = Shuffle->literal(2 + Index);
      if (Index == UndefinedLane)
        return {M.undef(Vector->type()->element())};
      const unsigned FirstCount = Shuffle->operand(0)->type()->count();
      Vector = Shuffle->operand(Index < FirstCount ? 0 : 1);
      Index -= Index < FirstCount ? 0 : FirstCount;
    } else if (const auto *Made = matchOp(Vector, Op::OpCompositeConstruct)) {
      unsigned Part = 0;
      while (Index >= Made->operand(Part)->type()->count())
        Index -= Made->operand(Part++)->type()->count();
      Vector = Made->operand(Part);
      if (!Vector->type()->isVector())
        return laneOfScalar(Vector);
    } else {
      break;
    }
  }
  return {nullptr, Vector, Index};
}

/// Makes \p I the given instruction, unless it is that already.
Value *become(Module &M, Instruction &I, Op Opcode,
              llvm::ArrayRef<Value *> Operands) {
  if (I.op() == Opcode && llvm::equal(I.operands(), Operands))
    return nullptr;
  I.setOp(Opcode);
  I.setOperands(M, Operands);
  return &I;
}

/// The vector that \p Lanes spell, whole and in order, at their start.
Value *leadingVector(llvm::ArrayRef<Lane> Lanes) {
  Value *Vector = nullptr;
  for (const auto [Position, L] : llvm::enumerate(Lanes)) {
    if (!L.isUndefined()) {
      if (!L.Vector || L.Index != Position || (Vector && Vector != L.Vector))
        return nullptr;
      Vector = L.Vector;
    }
    if (Vector && Position + 1 == Vector->type()->count())
      return Vector;
  }
  return nullptr;
}

/// Operands for a shuffle, in which the constants count as one more vector.
bool asShuffle(Module &M, const Type *Ty, llvm::ArrayRef<Lane> Lanes,
               llvm::SmallVectorImpl<Value *> &Operands) {
  llvm::SmallVector<Constant *, 4> Constants;
  for (const Lane &L : Lanes) {
    if (!L.Vector && !L.isConstant())
      return false;
    Constants.push_back(L.Vector || L.isUndefined()
                            ? M.nullConstant(Ty->element())
                            : cast<Constant>(L.Scalar));
  }
  Value *Sources[2] = {};
  Indices Picks;
  for (const auto [Position, L] : llvm::enumerate(Lanes)) {
    if (L.isUndefined()) {
      Picks.push_back(0);
      continue;
    }
    Value *Source = L.Vector ? L.Vector : M.compositeConstant(Ty, Constants);
    const bool IsSecond = Sources[0] && Sources[0] != Source;
    if (IsSecond && Sources[1] && Sources[1] != Source)
      return false;
    Sources[IsSecond] = Source;
    Picks.push_back((L.Vector ? L.Index : Position) +
                    (IsSecond ? Sources[0]->type()->count() : 0));
  }
  Operands.assign({Sources[0], Sources[1] ? Sources[1] : Sources[0]});
  for (const uint32_t Pick : Picks)
    Operands.push_back(M.literal(Pick));
  return true;
}

/// Operands for a construct, of values that exist already.
bool asConstruct(llvm::ArrayRef<Lane> Lanes,
                 llvm::SmallVectorImpl<Value *> &Operands) {
  while (!Lanes.empty()) {
    Value *Part = leadingVector(Lanes);
    if (!Part)
      Part = Lanes.front().Scalar;
    if (!Part)
      return false;
    Operands.push_back(Part);
    Lanes = Lanes.drop_front(Part->type()->count());
  }
  return true;
}

Value *foldVector(Module &M, Instruction &I) {
  const Type *Ty = I.type();
  llvm::SmallVector<Lane, 4> Lanes;
  for (unsigned Index = 0; Index < Ty->count(); ++Index)
    Lanes.push_back(traceLane(M, &I, Index));

  if (llvm::all_of(Lanes, std::mem_fn(&Lane::isConstant))) {
    llvm::SmallVector<Constant *, 4> Elements;
    for (const Lane &L : Lanes)
      Elements.push_back(cast<Constant>(L.Scalar));
    return M.compositeConstant(Ty, Elements);
  }
  if (Value *Whole = leadingVector(Lanes); Whole && Whole->type() == Ty)
    return Whole;
  llvm::SmallVector<Value *, 8> Operands;
  const bool IsConstruct = asConstruct(Lanes, Operands);
  // A shuffle lets the extracts die that a construct would keep.
  const bool HasExtract = llvm::any_of(
      Operands, [](Value *Part) { return laneOfScalar(Part).Vector; });
  if ((!IsConstruct || HasExtract) && asShuffle(M, Ty, Lanes, Operands))
    return become(M, I, Op::OpVectorShuffle, Operands);
  return IsConstruct ? become(M, I, Op::OpCompositeConstruct, Operands)
                     : nullptr;
}

/// Follows \p Path into the inserts and constructs that made \p Whole.
void tracePart(Module &M, Value *&Whole, Indices &Path) {
  for (unsigned Step = 0; Step < MaxSteps && !Path.empty(); ++Step) {
    if (Whole->type()->isVector()) {
      const Lane L = traceLane(M, Whole, Path[0]);
      Whole = L.Scalar ? L.Scalar : L.Vector;
      Path.assign(L.Scalar ? 0 : 1, L.Index);
      return;
    }
    if (const auto *Made = matchOp(Whole, Op::OpCompositeConstruct);
        Made && Made->type()->isComposite()) {
      Whole = Made->operand(Path[0]);
      Path.erase(Path.begin());
    } else if (const auto *Outer = matchOp(Whole, Op::OpCompositeExtract)) {
      Whole = Outer->operand(0);
      const Indices Front = literalsOf(*Outer, 1);
      Path.insert(Path.begin(), Front.begin(), Front.end());
    } else if (const auto *Insert = matchOp(Whole, Op::OpCompositeInsert)) {
      const Indices Place = literalsOf(*Insert, 2);
      const auto [InPlace, InPath] =
          std::mismatch(Place.begin(), Place.end(), Path.begin(), Path.end());
      if (InPlace != Place.end() && InPath == Path.end())
        return;
      Whole = Insert->operand(InPlace == Place.end() ? 0 : 1);
      if (InPlace == Place.end())
        Path.erase(Path.begin(), InPath);
    } else {
      return;
    }
  }
}

Value *foldExtract(ModuleBuilder &B, Instruction &I) {
  Value *Whole = I.operand(0);
  Indices Path = literalsOf(I, 1);
  // One extract goes as deep as two, unless the first is needed anyway.
  if (const auto *Outer = matchOp(Whole, Op::OpCompositeExtract);
      Outer && Outer->hasOneUse()) {
    auto Operands = Outer->operandList();
    llvm::append_range(Operands, llvm::drop_begin(I.operands()));
    return become(B.module(), I, I.op(), Operands);
  }
  tracePart(B.module(), Whole, Path);
  if (Whole == I.operand(0))
    return isa<Constant>(Whole) ? B.extract(Whole, Path) : nullptr;
  return B.extract(Whole, Path);
}

/// An aggregate made of all the parts of another is that one.
Value *foldAggregate(ModuleBuilder &B, const Instruction &I) {
  if (llvm::all_of(I.operands(), llvm::IsaPred<Constant>))
    return I.numOperands() == 0 ? nullptr
                                : B.construct(I.type(), I.operandList());
  const Instruction *First = matchOp(I.operand(0), Op::OpCompositeExtract);
  if (!First)
    return nullptr;
  Indices Path = literalsOf(*First, 1);
  for (unsigned Index = 0; Index < I.numOperands(); ++Index) {
    const Instruction *Part = matchOp(I.operand(Index), Op::OpCompositeExtract);
    Path.back() = Index;
    if (!Part || Part->operand(0) != First->operand(0) ||
        literalsOf(*Part, 1) != Path)
      return nullptr;
  }
  Path.pop_back();
  const Type *Source = First->operand(0)->type();
  for (const uint32_t Index : Path)
    Source = Source->element(Index);
  return Source == I.type() ? B.extract(First->operand(0), Path) : nullptr;
}

Value *foldInsert(ModuleBuilder &B, const Instruction &I) {
  Value *Whole = I.operand(1);
  const Indices Path = literalsOf(I, 2);
  if (const Instruction *Part = matchOp(I.operand(0), Op::OpCompositeExtract);
      Part && Part->operand(0) == Whole && literalsOf(*Part, 1) == Path)
    return Whole;
  const Instruction *Made = matchOp(Whole, Op::OpCompositeConstruct);
  if ((!Made && !isa<Constant>(Whole)) || I.type()->count() > MaxSteps)
    return nullptr;
  llvm::SmallVector<Value *, 8> Parts;
  for (unsigned Index = 0; Index < I.type()->count(); ++Index)
    Parts.push_back(Made ? Made->operand(Index) : B.extract(Whole, Index));
  Parts[Path[0]] =
      B.insert(Parts[Path[0]], I.operand(0), llvm::ArrayRef(Path).drop_front());
  return B.construct(I.type(), Parts);
}

Value *foldDynamic(ModuleBuilder &B, const Instruction &I) {
  Value *Vector = I.operand(0);
  const Value *Index = I.operand(I.numOperands() - 1);
  const std::optional<uint32_t> Known = constantIndex(Index, Vector->type());
  if (!Known)
    return nullptr;
  return I.op() == Op::OpVectorExtractDynamic
             ? B.extract(Vector, *Known)
             : B.insert(Vector, I.operand(1), *Known);
}

} // namespace

Value *repeatedScalar(Value *V) {
  const Instruction *Made = matchOp(V, Op::OpCompositeConstruct);
  return Made && Made->operand(0)->type()->isScalar() &&
                 llvm::all_equal(Made->operands())
             ? Made->operand(0)
             : nullptr;
}

Value *foldComposite(ModuleBuilder &B, Instruction &I) {
  if (I.op() == Op::OpCompositeExtract)
    return I.operand(0)->type()->isComposite() ? foldExtract(B, I) : nullptr;
  if (I.op() == Op::OpVectorExtractDynamic ||
      I.op() == Op::OpVectorInsertDynamic)
    return foldDynamic(B, I);
  if (I.type()->isVector())
    return I.type()->count() <= MaxLanes ? foldVector(B.module(), I) : nullptr;
  if (!I.type()->isComposite())
    return nullptr;
  return I.op() == Op::OpCompositeInsert ? foldInsert(B, I)
                                         : foldAggregate(B, I);
}

} // namespace hlslspv::transforms
