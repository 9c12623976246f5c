/// Reads and writes parts of repacked data in memory.

#include "hlslspv/Layout/Access.h"
#include "llvm/Support/MathExtras.h"

namespace hlslspv {

using namespace ir;
using Conversion = Repacker::Conversion;
using Indices = llvm::ArrayRef<Value *>;

namespace {

/// Where the members of a packing are.
struct StorageAddress {
  const Packing *Stored;
  /// Leads to the one member or, given FirstMember, to the struct that has
  /// them.
  llvm::SmallVector<Value *, 6> Chain;
  std::optional<unsigned> FirstMember;
  /// Of the logical value's first byte; 0 if it need not be stated.
  uint32_t Alignment;

  /// The same bytes, seen through another packing.
  StorageAddress as(const Packing *Other) const {
    return {Other, Chain, FirstMember, Alignment};
  }
};

uint32_t alignmentAt(uint32_t Alignment, uint32_t Offset) {
  return Alignment ? llvm::MinAlign(Alignment, Offset) : 0;
}

class Accessor {
public:
  /// Is given an address and what is left of the path: nothing, or one index
  /// that names a row of a matrix that is stored by columns.
  using Action = llvm::function_ref<Value *(const StorageAddress &, Indices)>;

  Accessor(ModuleBuilder &B, Repacker &R, const StoredPart &Part)
      : B(B), M(B.module()), R(R), Part(Part) {}

  Value *reach(const Type *Result, Action Act) {
    return reach({Part.Root,
                  {Part.Prefix.begin(), Part.Prefix.end()},
                  {},
                  Part.Alignment},
                 Part.Path, Result, Act);
  }
  Value *pointer(const StorageAddress &At, unsigned Index = 0);
  Value *load(const StorageAddress &At, Indices Row, Conversion How);
  void store(const StorageAddress &At, Indices Row, Value *V);

private:
  llvm::SmallVector<Value *, 6> chainTo(const StorageAddress &At,
                                        unsigned Index);
  llvm::SmallVector<Value *, 4>
  withAlignment(Indices Operands, const StorageAddress &At, unsigned Index);
  static StorageAddress inside(const StorageAddress &At, const Packing *Stored,
                               unsigned First);
  StorageAddress members(const StorageAddress &At);
  StorageAddress element(const StorageAddress &At, Value *Index);
  StorageAddress part(const StorageAddress &At, unsigned Index);
  Value *reach(const StorageAddress &At, Indices Path, const Type *Result,
               Action Act);
  Value *reachInShortArray(const StorageAddress &At, Indices Path,
                           const Type *Result, Action Act);
  Value *reachInInlined(const StorageAddress &At, Indices Path,
                        const Type *Result, Action Act);
  Value *loadScalar(const StorageAddress &At, Indices Path);
  Value *loadArray(const StorageAddress &At);
  void storeArray(const StorageAddress &At, Value *V);

  ModuleBuilder &B;
  Module &M;
  Repacker &R;
  const StoredPart &Part;
};

} // namespace

llvm::SmallVector<Value *, 6> Accessor::chainTo(const StorageAddress &At,
                                                unsigned Index) {
  llvm::SmallVector<Value *, 6> Chain = At.Chain;
  if (At.FirstMember)
    Chain.push_back(M.intConstant(static_cast<int>(*At.FirstMember + Index)));
  return Chain;
}

Value *Accessor::pointer(const StorageAddress &At, unsigned Index) {
  Value *Pointer = B.accessChain(Part.Base, chainTo(At, Index));
  if (Part.NonUniform && Pointer != Part.Base)
    Pointer->Flags.NonUniform = true;
  return Pointer;
}

llvm::SmallVector<Value *, 4> Accessor::withAlignment(Indices Operands,
                                                      const StorageAddress &At,
                                                      unsigned Index) {
  llvm::SmallVector<Value *, 4> Result(Operands);
  if (At.Alignment)
    Result.append({M.literal(spv::MemoryAccessMask::Aligned),
                   M.literal(alignmentAt(At.Alignment,
                                         At.Stored->Members[Index].Offset))});
  return Result;
}

/// The address of \p Stored, whose members are those of \p At from \p First on.
StorageAddress Accessor::inside(const StorageAddress &At, const Packing *Stored,
                                unsigned First) {
  StorageAddress Result{Stored, At.Chain, At.FirstMember.value_or(0) + First,
                        0};
  if (!Stored->Members.empty())
    Result.Alignment =
        alignmentAt(At.Alignment, At.Stored->Members[First].Offset -
                                      Stored->Members.front().Offset);
  return Result;
}

StorageAddress Accessor::members(const StorageAddress &At) {
  assert(At.Stored->Form == Packing::Wrapped && "only that is a struct");
  return {At.Stored->Inner, chainTo(At, 0), 0, At.Alignment};
}

StorageAddress Accessor::element(const StorageAddress &At, Value *Index) {
  uint32_t Stride = cast<ArrayType>(At.Stored->storage())->stride();
  StorageAddress Result{At.Stored->Inner, chainTo(At, 0), std::nullopt,
                        alignmentAt(At.Alignment, Stride)};
  Result.Chain.push_back(Index);
  return Result;
}

/// Part \p Index of an array or of something inlined.
StorageAddress Accessor::part(const StorageAddress &At, unsigned Index) {
  const Packing &P = *At.Stored;
  assert((P.Form == Packing::Inlined || P.Form == Packing::Array) &&
         "nothing else stores its parts apart");
  if (P.Form == Packing::Inlined) {
    Packing::Part Own = P.Parts[std::min<size_t>(Index, P.Parts.size() - 1)];
    return inside(At, Own.Stored, Own.FirstMember);
  }
  if (P.Last && Index >= P.storage()->count())
    return inside(At, P.Last, 1);
  return element(At, M.uintConstant(Index));
}

Value *Accessor::reachInShortArray(const StorageAddress &At, Indices Path,
                                   const Type *Result, Action Act) {
  Value *Index = Path.front();
  unsigned Count = At.Stored->storage()->count();
  Value *IsEarly =
      B.compare(Op::OpULessThan, Index, M.intConstant(Index->type(), Count));
  auto Early = [&] {
    return reach(element(At, Index), Path.drop_front(), Result, Act);
  };
  auto Last = [&] {
    return reach(part(At, Count), Path.drop_front(), Result, Act);
  };
  if (!Result->isVoid())
    return B.ifValue(IsEarly, Early, Last);
  B.ifThen(IsEarly, [&] { Early(); }, [&] { Last(); });
  return nullptr;
}

Value *Accessor::reachInInlined(const StorageAddress &At, Indices Path,
                                const Type *Result, Action Act) {
  SwitchInst *Switch = B.createSwitch(Path.front());
  Value *Chosen = Result->isVoid() ? nullptr : Switch->addResult(M, Result);
  for (uint64_t I = 0, Count = At.Stored->Parts.size(); I != Count; ++I) {
    bool IsLast = I + 1 == Count;
    B.setInsertPoint(IsLast ? Switch->addCase(M, {}, /*IsDefault=*/true)
                            : Switch->addCase(M, I));
    Value *V = reach(part(At, I), Path.drop_front(), Result, Act);
    B.exitSwitch(Chosen ? Indices(V) : Indices());
  }
  B.setInsertAfter(Switch);
  return Chosen;
}

Value *Accessor::reach(const StorageAddress &At, Indices Path,
                       const Type *Result, Action Act) {
  const Packing &P = *At.Stored;
  if (P.Form == Packing::Wrapped && (!Path.empty() || !P.Logical->isStruct()))
    return reach(members(At), Path, Result, Act);
  if (Path.empty() && P.Form == Packing::Widened && P.Logical->isScalar())
    return reach(At.as(P.Inner), M.uintConstant(0), Result, Act);
  if (Path.empty())
    return Act(At, Path);

  std::optional<uint64_t> Known = constantBits(Path.front());
  switch (P.Form) {
  case Packing::Same:
  case Packing::Bool: {
    // The part is stored in the same form as the whole.
    Packing Own;
    Own.Form = P.Form;
    Own.Logical = P.Logical->element(Known.value_or(0));
    Own.Members.push_back({P.storage()->element(Known.value_or(0))});
    StorageAddress Inner{
        &Own, chainTo(At, 0), std::nullopt,
        alignmentAt(At.Alignment, scalarSize(P.storage()->scalar()))};
    Inner.Chain.push_back(Path.front());
    return reach(Inner, Path.drop_front(), Result, Act);
  }
  case Packing::Widened:
    return reach(At.as(P.Inner), Path, Result, Act);
  case Packing::Transposed:
    if (Path.size() == 1)
      return Act(At, Path);
    return reach(At.as(P.Inner), {Path[1], Path[0]}, Result, Act);
  default:
    break;
  }
  if (!P.needsStruct())
    return reach(element(At, Path.front()), Path.drop_front(), Result, Act);
  if (Known)
    return reach(part(At, *Known), Path.drop_front(), Result, Act);
  return P.Last ? reachInShortArray(At, Path, Result, Act)
                : reachInInlined(At, Path, Result, Act);
}

Value *Accessor::loadScalar(const StorageAddress &At, Indices Path) {
  return reach(At, Path, At.Stored->Logical->scalar(),
               [&](const StorageAddress &Scalar, Indices) {
                 return load(Scalar, {}, Conversion::Inline);
               });
}

Value *Accessor::loadArray(const StorageAddress &At) {
  const Packing &P = *At.Stored;
  unsigned Count = P.storage()->count();
  Value *Copy = B.variable(P.Logical);
  B.countedLoop(M.uintConstant(Count), [&](Value *Index) {
    Value *Element = load(element(At, Index), {}, Conversion::Call);
    B.store(B.accessChain(Copy, Index), Element);
  });
  if (P.Last) {
    Value *Last = load(part(At, Count), {}, Conversion::Call);
    B.store(B.memberPointer(Copy, Count), Last);
  }
  return B.load(Copy);
}

void Accessor::storeArray(const StorageAddress &At, Value *V) {
  const Packing &P = *At.Stored;
  unsigned Count = P.storage()->count();
  Value *Copy = B.variable(P.Logical);
  B.store(Copy, V);
  B.countedLoop(M.uintConstant(Count), [&](Value *Index) {
    store(element(At, Index), {}, B.load(B.accessChain(Copy, Index)));
  });
  if (P.Last)
    store(part(At, Count), {}, B.extract(V, Count));
}

Value *Accessor::load(const StorageAddress &At, Indices Row, Conversion How) {
  const Packing &P = *At.Stored;
  llvm::SmallVector<Value *> Parts;
  if (!Row.empty()) {
    const Type *Ty = P.Logical->element();
    for (unsigned I = 0; I != Ty->count(); ++I)
      Parts.push_back(loadScalar(At, {Row.front(), M.uintConstant(I)}));
    return B.construct(Ty, Parts);
  }
  if (!P.HasLongArray && !P.MayOverhang) {
    for (auto [Index, S] : llvm::enumerate(P.Members))
      Parts.push_back(B.emit(Op::OpLoad, S.Ty,
                             withAlignment(pointer(At, Index), At, Index)));
    return R.unpack(B, P, Parts, How);
  }
  if (P.isLongArray())
    return loadArray(At);
  if (P.Form == Packing::Wrapped)
    return load(members(At), {}, How);
  for (unsigned I = 0; I != P.Logical->count(); ++I) {
    if (P.Form == Packing::Widened)
      Parts.push_back(loadScalar(At, M.uintConstant(I)));
    else if (P.Form == Packing::Transposed)
      Parts.push_back(load(At, M.uintConstant(I), How));
    else
      Parts.push_back(load(part(At, I), {}, How));
  }
  return B.construct(P.Logical, Parts);
}

void Accessor::store(const StorageAddress &At, Indices Row, Value *V) {
  const Packing &P = *At.Stored;
  if (!Row.empty()) {
    for (unsigned I = 0; I != V->type()->count(); ++I)
      reach(At, {Row.front(), M.uintConstant(I)}, M.voidType(),
            [&](const StorageAddress &Scalar, Indices) {
              store(Scalar, {}, B.extract(V, I));
              return nullptr;
            });
  } else if (!P.HasLongArray) {
    for (auto [Index, Stored] : llvm::enumerate(R.pack(B, P, V)))
      B.emitVoid(Op::OpStore,
                 withAlignment({pointer(At, Index), Stored}, At, Index));
  } else if (P.isLongArray()) {
    storeArray(At, V);
  } else if (P.Form == Packing::Wrapped) {
    store(members(At), {}, V);
  } else {
    for (unsigned I = 0; I != P.Logical->count(); ++I)
      store(part(At, I), {}, B.extract(V, I));
  }
}

Value *loadPart(ModuleBuilder &B, Repacker &R, const StoredPart &Part,
                Conversion How) {
  const Type *Ty = Part.Root->Logical;
  for (Value *Index : Part.Path)
    Ty = Ty->element(constantBits(Index).value_or(0));
  Accessor Access(B, R, Part);
  return Access.reach(Ty, [&](const StorageAddress &At, Indices Row) {
    return Access.load(At, Row, How);
  });
}

void storePart(ModuleBuilder &B, Repacker &R, const StoredPart &Part,
               Value *Logical) {
  Accessor Access(B, R, Part);
  Access.reach(B.module().voidType(),
               [&](const StorageAddress &At, Indices Row) {
                 Access.store(At, Row, Logical);
                 return nullptr;
               });
}

Value *withPartPointer(ModuleBuilder &B, Repacker &R, const StoredPart &Part,
                       const Type *ResultType,
                       llvm::function_ref<Value *(Value *)> Use) {
  Accessor Access(B, R, Part);
  return Access.reach(ResultType, [&](const StorageAddress &At, Indices Row) {
    bool HasAddress = Row.empty() && !At.Stored->needsStruct();
    return Use(HasAddress ? Access.pointer(At) : nullptr);
  });
}

} // namespace hlslspv
