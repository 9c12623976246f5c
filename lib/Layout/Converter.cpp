/// Converts values between logical and storage types.

#include "hlslspv/Layout/Access.h"
#include "hlslspv/Layout/Repacker.h"

namespace hlslspv {

using namespace ir;
using Conversion = Repacker::Conversion;

/// A struct with more leaves than this is converted by a function.
static constexpr uint64_t MaxInlineLeaves = 8;

class Converter {
public:
  Converter(ModuleBuilder &B, Repacker &R) : B(B), M(R.M), R(R) {}

  /// Sets the values of the members of \p P, which start at `Values[0]`.
  void pack(const Packing &P, Value *V, llvm::MutableArrayRef<Value *> Values);
  Value *unpack(const Packing &P, llvm::ArrayRef<Value *> Values,
                Conversion How);
  /// \p Members are those of the outermost packing, from the first of \p P on.
  Value *gather(const Packing &P, llvm::ArrayRef<StorageMember> Members,
                Repacker::MemberReader Read);
  void scatter(const Packing &P, llvm::ArrayRef<StorageMember> Members,
               Value *V, Repacker::MemberWriter Write);

private:
  Value *part(Value *Composite, unsigned Index);
  Value *transpose(Value *Matrix, const Type *Ty);
  Value *packWhole(const Packing &P, Value *V);
  Value *packStruct(const Packing &P, Value *V);
  Value *unpackStruct(const Packing &P, Value *Stored, Conversion How);
  void packArray(const Packing &P, Value *V,
                 llvm::MutableArrayRef<Value *> Values);
  Value *unpackArray(const Packing &P, llvm::ArrayRef<Value *> Values,
                     Conversion How);
  Value *callConverter(const Packing &P, Value *V, bool IsPack);

  ModuleBuilder &B;
  Module &M;
  Repacker &R;
};

/// Whether the parts of \p V are at hand without an instruction each.
static bool isSpelledOut(Value *V) {
  const Instruction *Construct = matchOp(V, Op::OpCompositeConstruct);
  return isa<Constant>(V) ||
         (Construct && Construct->numOperands() == V->type()->count());
}

Value *Converter::part(Value *Composite, unsigned Index) {
  if (isSpelledOut(Composite) && isa<Instruction>(Composite))
    return cast<Instruction>(Composite)->operand(Index);
  return B.extract(Composite, Index);
}

Value *Converter::transpose(Value *Matrix, const Type *Ty) {
  llvm::SmallVector<Value *, 4> Vectors;
  for (unsigned I = 0; I != Ty->count(); ++I) {
    llvm::SmallVector<Value *, 4> Scalars;
    for (unsigned J = 0; J != Matrix->type()->count(); ++J)
      Scalars.push_back(B.extract(Matrix, {J, I}));
    Vectors.push_back(B.construct(Ty->element(), Scalars));
  }
  return B.construct(Ty, Vectors);
}

Value *Converter::callConverter(const Packing &P, Value *V, bool IsPack) {
  auto &Known = IsPack ? R.Packers : R.Unpackers;
  if (Function *Fn = Known.lookup(&P))
    return B.call(Fn, V);
  std::string Name = (IsPack ? "pack." : "unpack.") +
                     cast<StructType>(P.storage())->name().str();
  Function *Fn = M.createFunction(Name, IsPack ? P.storage() : P.Logical);
  Known[&P] = Fn;
  Value *Argument = Fn->addParam(M, V->type());
  ModuleBuilder Body(M);
  Body.setInsertPoint(Fn->body());
  Converter Inside(Body, R);
  Body.ret(IsPack ? Inside.packStruct(P, Argument)
                  : Inside.unpackStruct(P, Argument, Conversion::Call));
  return B.call(Fn, V);
}

Value *Converter::packWhole(const Packing &P, Value *V) {
  Value *Stored = nullptr;
  pack(P, V, Stored);
  return Stored;
}

Value *Converter::packStruct(const Packing &P, Value *V) {
  llvm::SmallVector<Value *> Members(P.storage()->count());
  pack(*P.Inner, V, Members);
  for (auto [Index, Member] : llvm::enumerate(Members))
    if (!Member)
      Member = M.nullConstant(P.storage()->element(Index));
  return B.construct(P.storage(), Members);
}

Value *Converter::unpackStruct(const Packing &P, Value *Stored,
                               Conversion How) {
  llvm::SmallVector<Value *> Members;
  for (auto [Index, S] : llvm::enumerate(P.Inner->Members))
    Members.push_back(S.Source ? part(Stored, Index) : nullptr);
  return unpack(*P.Inner, Members, How);
}

/// A loop needs its array in memory. Types with a layout never come here, since
/// no local variable may have one.
static bool needsLoop(const Packing &P) {
  return P.isLongArray() && cast<ArrayType>(P.storage())->stride() == 0;
}

void Converter::packArray(const Packing &P, Value *V,
                          llvm::MutableArrayRef<Value *> Values) {
  if (needsLoop(P)) {
    Value *Stored = B.variable(P.storage());
    storePart(B, R, {&P, Stored}, V);
    Values.front() = B.load(Stored);
    return;
  }
  llvm::SmallVector<Value *> Elements;
  for (unsigned I = 0; I != P.storage()->count(); ++I)
    Elements.push_back(packWhole(*P.Inner, part(V, I)));
  Values.front() = B.construct(P.storage(), Elements);
  if (P.Last)
    pack(*P.Last, part(V, Elements.size()), Values.drop_front());
}

Value *Converter::unpackArray(const Packing &P, llvm::ArrayRef<Value *> Values,
                              Conversion How) {
  if (needsLoop(P)) {
    Value *Stored = B.variable(P.storage());
    B.store(Stored, Values.front());
    return loadPart(B, R, {&P, Stored});
  }
  llvm::SmallVector<Value *> Elements;
  for (unsigned I = 0; I != P.storage()->count(); ++I)
    Elements.push_back(unpack(*P.Inner, part(Values.front(), I), How));
  if (P.Last)
    Elements.push_back(unpack(*P.Last, Values.drop_front(), How));
  return B.construct(P.Logical, Elements);
}

void Converter::pack(const Packing &P, Value *V,
                     llvm::MutableArrayRef<Value *> Values) {
  switch (P.Form) {
  case Packing::Same:
    Values.front() = V;
    return;
  case Packing::Bool:
    Values.front() =
        B.select(V, M.intConstant(P.storage(), 1), M.nullConstant(P.storage()));
    return;
  case Packing::Widened: {
    llvm::SmallVector<Value *, 4> Parts(1 + P.Inner->Logical->count() -
                                            P.Logical->count(),
                                        M.nullConstant(P.Logical->scalar()));
    Parts.front() = V;
    pack(*P.Inner, B.emit(Op::OpCompositeConstruct, P.Inner->Logical, Parts),
         Values);
    return;
  }
  case Packing::Transposed:
    pack(*P.Inner, transpose(V, P.Inner->Logical), Values);
    return;
  case Packing::Array:
    packArray(P, V, Values);
    return;
  case Packing::Inlined:
    for (auto [Index, Part] : llvm::enumerate(P.Parts))
      pack(*Part.Stored, part(V, Index), Values.drop_front(Part.FirstMember));
    return;
  case Packing::Wrapped:
    Values.front() = P.Leaves > MaxInlineLeaves && !isSpelledOut(V)
                         ? callConverter(P, V, /*IsPack=*/true)
                         : packStruct(P, V);
    return;
  }
}

Value *Converter::unpack(const Packing &P, llvm::ArrayRef<Value *> Values,
                         Conversion How) {
  switch (P.Form) {
  case Packing::Same:
    return Values.front();
  case Packing::Bool:
    return B.compare(Op::OpINotEqual, Values.front(),
                     M.nullConstant(P.storage()));
  case Packing::Widened:
    return B.swizzle(
        unpack(*P.Inner, Values, How),
        llvm::ArrayRef<uint32_t>({0, 1, 2}).take_front(P.Logical->count()));
  case Packing::Transposed:
    return transpose(unpack(*P.Inner, Values, How), P.Logical);
  case Packing::Array:
    return unpackArray(P, Values, How);
  case Packing::Wrapped:
    return P.Leaves > MaxInlineLeaves && How == Conversion::Call
               ? callConverter(P, Values.front(), /*IsPack=*/false)
               : unpackStruct(P, Values.front(), How);
  case Packing::Inlined:
    break;
  }
  llvm::SmallVector<Value *> Parts;
  for (Packing::Part Part : P.Parts)
    Parts.push_back(
        unpack(*Part.Stored, Values.drop_front(Part.FirstMember), How));
  return B.construct(P.Logical, Parts);
}

Value *Converter::gather(const Packing &P,
                         llvm::ArrayRef<StorageMember> Members,
                         Repacker::MemberReader Read) {
  if (P.Form != Packing::Inlined) {
    assert(!P.needsStruct() && "only inlining may give several members");
    Value *V = Read(Members.front());
    return P.Form == Packing::Array ? V : unpack(P, V, Conversion::Inline);
  }
  llvm::SmallVector<Value *> Parts;
  for (Packing::Part Part : P.Parts)
    Parts.push_back(
        gather(*Part.Stored, Members.drop_front(Part.FirstMember), Read));
  return B.construct(P.Logical, Parts);
}

void Converter::scatter(const Packing &P, llvm::ArrayRef<StorageMember> Members,
                        Value *V, Repacker::MemberWriter Write) {
  if (P.Form != Packing::Inlined) {
    assert(!P.needsStruct() && "only inlining may give several members");
    Write(Members.front(), P.Form == Packing::Array ? V : packWhole(P, V));
    return;
  }
  for (unsigned I = 0; I != P.Parts.size(); ++I) {
    const auto [Part, First] = P.Parts[I];
    if (!P.IsInterleaved) {
      scatter(*Part, Members.drop_front(First), B.extract(V, I), Write);
      continue;
    }
    // The row is not stored as one, so it need not be a value either.
    for (unsigned J = 0; J != Part->Parts.size(); ++J)
      scatter(*Part->Parts[J].Stored, Members.drop_front(First + J),
              B.extract(V, {I, J}), Write);
  }
}

Value *Repacker::gather(ModuleBuilder &B, const Packing &P, MemberReader Read) {
  return Converter(B, *this).gather(P, P.Members, Read);
}

void Repacker::scatter(ModuleBuilder &B, const Packing &P, Value *Logical,
                       MemberWriter Write) {
  assert(Logical->type() == P.Logical && "the packing is of another type");
  Converter(B, *this).scatter(P, P.Members, Logical, Write);
}

llvm::SmallVector<Value *> Repacker::pack(ModuleBuilder &B, const Packing &P,
                                          Value *Logical) {
  assert(Logical->type() == P.Logical && "the packing is of another type");
  llvm::SmallVector<Value *> Values(P.Members.size());
  Converter(B, *this).pack(P, Logical, Values);
  for (auto [S, V] : llvm::zip(P.Members, Values))
    if (!V)
      V = M.nullConstant(S.Ty);
  return Values;
}

Value *Repacker::unpack(ModuleBuilder &B, const Packing &P,
                        llvm::ArrayRef<Value *> Values, Conversion How) {
  assert(Values.size() == P.Members.size() && "each member needs a value");
  return Converter(B, *this).unpack(P, Values, How);
}

} // namespace hlslspv
