/// Builder how each logical type is stored.

#include "hlslspv/Layout/Repacker.h"
#include "llvm/Support/MathExtras.h"

using llvm::alignTo;
using llvm::MinAlign;

namespace hlslspv {

using namespace ir;

/// Past this many leaves, an array is converted by a loop.
static constexpr uint64_t MaxUnrolledLeaves = 16;
/// The most members that a target's rules may turn one array into.
static constexpr uint64_t MaxForcedMembers = 1024;
static constexpr uint32_t UniformAlignment = 16;

std::string StorageMember::name() const {
  std::string Name;
  for (Designator Step : Path) {
    if (!Step.Member)
      Name += "[" + std::to_string(Step.Index) + "]";
    else if (!Step.Member->Name.empty())
      Name += (Name.empty() ? "" : ".") + Step.Member->Name.str();
  }
  return Name;
}

bool Packing::isLongArray() const {
  return Form == Array && Logical->isAnyArray() &&
         (Logical->isRuntimeArray() ||
          (Logical->count() > 1 && Leaves > MaxUnrolledLeaves));
}

namespace {

/// What is known of the place where a value is stored.
struct Constraints {
  static constexpr uint32_t Unlimited = UINT32_MAX;
  /// No type asks for more.
  static constexpr uint32_t FullAlignment = 32;

  uint32_t Alignment = FullAlignment;
  /// The bytes up to whatever comes next.
  uint32_t Room = Unlimited;
  bool InArray = false;

  /// The site \p Offset bytes further on, with the room that is left.
  Constraints after(uint32_t Offset) const {
    return {static_cast<uint32_t>(MinAlign(Alignment, Offset)),
            Room == Unlimited ? Room : Room - std::min(Room, Offset)};
  }
  Constraints part(uint32_t Offset, uint32_t Size) const {
    return {after(Offset).Alignment, Size};
  }
};

/// Equal parts at equal distances: an array, a vector or a matrix.
struct Sequence {
  const Type *Logical;
  DeclaredType Element;
  uint32_t Stride;
  bool IsMatrix = false;
};

} // namespace

class PackingBuilder {
public:
  explicit PackingBuilder(Repacker &R) : R(R), M(R.M), Rules(R.Rules) {}

  const Packing &plan(DeclaredType T, Constraints At);
  const Packing &whole(const Packing &P, uint32_t Size = 0);
  const Packing &members(const StructType *Struct, Constraints At);
  const Packing &wrap(const Packing &Inner, StructType *Storage, uint32_t Size);

private:
  bool hasLayout() const { return Rules.Layout != LayoutRule::None; }
  bool fits(const Packing &P, Constraints At) const;
  uint32_t vectorAlignment(const Type *Scalar, unsigned Count) const;
  StorageMember aggregateMember(const Type *Ty, uint32_t Alignment,
                                uint32_t Size) const;
  void pad(llvm::SmallVectorImpl<StorageMember> &Members, uint32_t UpTo);
  unsigned append(Packing &Whole, const Packing &Part, Designator Step,
                  uint32_t Offset);

  Packing &create(Packing::FormKind Form, const Type *Logical);
  Packing &single(Packing::FormKind Form, const Type *Logical,
                  StorageMember Only);
  const Packing &viewAs(Packing::FormKind Form, const Type *Logical,
                        const Packing &Inner);
  const Packing &planAt(DeclaredType T, Constraints At);
  const Packing &leaf(const Type *Ty);
  const Packing *widened(const Type *Ty, Constraints At);
  const Packing &vector(const Type *Ty, Constraints At);
  const Packing &matrix(DeclaredType T, Constraints At);
  const Packing &structure(const StructType *Struct, Constraints At);
  const Packing &part(const Sequence &S, Constraints At);
  const Packing &inlined(const Sequence &S, Constraints At);
  Packing &array(const Sequence &S, const Packing &Element, unsigned Count);
  const Packing &sequence(const Sequence &S, Constraints At);

  Repacker &R;
  Module &M;
  const RepackRules &Rules;
};

static uint32_t endOf(llvm::ArrayRef<StorageMember> Members) {
  uint32_t End = 0;
  for (const StorageMember &S : Members)
    End = std::max(End, S.Offset + S.Extent);
  return End;
}

static void absorb(Packing &Whole, const Packing &Part, Designator Step = {}) {
  Whole.HasLongArray |= Part.HasLongArray;
  if (Whole.Fits && !Part.Fits) {
    Whole.Fits = false;
    Whole.Misfit = Part.Misfit ? Part.Misfit : Step.Member;
  }
}

bool PackingBuilder::fits(const Packing &P, Constraints At) const {
  return Rules.Target == StorageTarget::Any ||
         (endOf(P.Members) <= At.Room && llvm::all_of(P.Members, [&](auto &S) {
            return S.Alignment <= At.Alignment;
          }));
}

uint32_t PackingBuilder::vectorAlignment(const Type *Scalar,
                                         unsigned Count) const {
  bool IsStrict = Rules.Target == StorageTarget::StorageBlock ||
                  Rules.Target == StorageTarget::UniformBlock;
  return scalarSize(Scalar) * (IsStrict ? llvm::PowerOf2Ceil(Count) : 1);
}

/// The member of a struct, array or matrix whose last byte is at \p Size.
StorageMember PackingBuilder::aggregateMember(const Type *Ty,
                                              uint32_t Alignment,
                                              uint32_t Size) const {
  StorageMember Result{Ty};
  Result.Alignment = Rules.Target == StorageTarget::UniformBlock
                         ? std::max(Alignment, UniformAlignment)
                         : Alignment;
  Result.Extent = Rules.Target == StorageTarget::ScalarBlock
                      ? Size
                      : alignTo(Size, Result.Alignment);
  return Result;
}

void PackingBuilder::pad(llvm::SmallVectorImpl<StorageMember> &Members,
                         uint32_t UpTo) {
  uint32_t End =
      Members.empty() ? 0 : Members.back().Offset + Members.back().Extent;
  if (!Rules.Pad || UpTo <= End)
    return;
  // Padding must not raise the struct's alignment, and with that its size.
  bool FollowsWord = !Members.empty() && Members.back().Alignment >= 4;
  uint32_t Unit = FollowsWord && (End | UpTo) % 4 == 0 ? 4 : 2;
  StorageMember Padding{
      M.arrayType(M.uintType(Unit * 8), (UpTo - End) / Unit, Unit)};
  Padding.Offset = End;
  Padding.Extent = UpTo - End;
  Members.push_back(Padding);
}

/// Gives \p Whole the members of \p Part, and returns the index of the first.
unsigned PackingBuilder::append(Packing &Whole, const Packing &Part,
                                Designator Step, uint32_t Offset) {
  if (!Part.Members.empty())
    pad(Whole.Members, Offset);
  unsigned First = Whole.Members.size();
  for (StorageMember S : Part.Members) {
    S.Path.insert(S.Path.begin(), Step);
    S.Offset += Offset;
    Whole.Members.push_back(std::move(S));
  }
  absorb(Whole, Part, Step);
  return First;
}

Packing &PackingBuilder::create(Packing::FormKind Form, const Type *Logical) {
  Packing &P = R.Packings.emplace_back();
  P.Form = Form;
  P.Logical = Logical;
  return P;
}

Packing &PackingBuilder::single(Packing::FormKind Form, const Type *Logical,
                                StorageMember Only) {
  Packing &P = create(Form, Logical);
  Only.Source = &P;
  P.Members.push_back(std::move(Only));
  return P;
}

/// Stores \p Logical in the members of \p Inner, which is of another type.
const Packing &PackingBuilder::viewAs(Packing::FormKind Form,
                                      const Type *Logical,
                                      const Packing &Inner) {
  Packing &P = create(Form, Logical);
  P.Inner = &Inner;
  P.Members = Inner.Members;
  P.Leaves = Inner.Leaves;
  if (!P.needsStruct())
    P.Members.front().Source = &P;
  return P;
}

/// A scalar or vector in one piece, or a type with no parts.
const Packing &PackingBuilder::leaf(const Type *Ty) {
  const Type *Scalar = Ty->scalar();
  bool AsUInt = Rules.BoolAsUInt && Scalar->isBool();
  StorageMember Only{AsUInt ? M.withScalar(Ty, M.uintType()) : Ty};
  Only.Alignment = std::max(vectorAlignment(Scalar, Ty->count()), 1U);
  if (const auto *Opaque = dyn_cast<OpaqueType>(Ty))
    Only.Alignment = std::max(Opaque->alignment(), 1U);
  Only.Extent = scalarSize(Scalar) * Ty->count();
  return single(AsUInt ? Packing::Bool : Packing::Same, Ty, Only);
}

/// Null if \p Ty has four components already, or no room for them.
const Packing *PackingBuilder::widened(const Type *Ty, Constraints At) {
  if (Ty->count() == 4 || !Ty->scalar()->isScalar())
    return nullptr;
  const Packing &Four = leaf(M.vectorType(Ty->scalar(), 4));
  if (hasLayout() && (endOf(Four.Members) > At.Room || !fits(Four, At)))
    return nullptr;
  return &viewAs(Packing::Widened, Ty, Four);
}

const Packing &PackingBuilder::vector(const Type *Ty, Constraints At) {
  RepackRules::Widen When =
      Ty->isVector() ? Rules.WidenVectors : Rules.WidenScalars;
  if (When == RepackRules::Widen::Always ||
      (When == RepackRules::Widen::InArrays && At.InArray))
    if (const Packing *Wide = widened(Ty, At))
      return *Wide;
  const Packing &Whole = leaf(Ty);
  if (!Ty->isVector() || (!Rules.SplitVectors && fits(Whole, At)))
    return Whole;
  return inlined({Ty, Ty->element(), scalarSize(Ty->element())}, At);
}

const Packing &PackingBuilder::matrix(DeclaredType T, Constraints At) {
  const Type *Scalar = T.Ty->scalar();
  uint32_t Stride = hasLayout() ? R.Layouts.layout(T).Stride : 0;
  if (T.Ty->isVector() || T.Ty->isScalar())
    return Stride ? sequence({T.Ty, Scalar, Stride}, At) : vector(T.Ty, At);

  bool ByColumns = hasLayout() && !T.Matrix.RowMajor;
  unsigned Rows = T.Ty->count();
  unsigned Columns = T.Ty->element()->count();
  unsigned Vectors = ByColumns ? Columns : Rows;
  unsigned Length = ByColumns ? Rows : Columns;
  if (T.Ty->isMatrix() && !Rules.SplitMatrices && !Rules.SplitVectors &&
      (!Rules.WidenRows || Length == 4) &&
      Rules.Target != StorageTarget::Host) {
    // The validator counts the whole stride of a SPIR-V matrix's last column.
    uint32_t LastSize = ByColumns ? Length * scalarSize(Scalar) : Stride;
    StorageMember Only = aggregateMember(T.Ty, vectorAlignment(Scalar, Length),
                                         (Stride * (Vectors - 1)) + LastSize);
    Only.MatrixStride = Stride;
    // HLSL's rows are SPIR-V's columns.
    Only.SpirvRowMajor = ByColumns;
    const Packing &Whole = single(Packing::Same, T.Ty, Only);
    if (fits(Whole, At.part(Stride, At.Room)))
      return Whole;
  }

  const Type *Vector = M.vectorType(Scalar, Length);
  Sequence Stored{ByColumns ? M.arrayType(Vector, Vectors) : T.Ty, Vector,
                  Stride, /*IsMatrix=*/true};
  const Packing &P =
      Rules.SplitMatrices ? inlined(Stored, At) : sequence(Stored, At);
  return ByColumns ? viewAs(Packing::Transposed, T.Ty, P) : P;
}

const Packing &PackingBuilder::part(const Sequence &S, Constraints At) {
  if (S.IsMatrix && Rules.WidenRows)
    if (const Packing *Wide = widened(S.Element.Ty, At))
      return *Wide;
  At.InArray = !S.IsMatrix && S.Logical->isAnyArray();
  return plan(S.Element, At);
}

const Packing &PackingBuilder::inlined(const Sequence &S, Constraints At) {
  Packing &P = create(Packing::Inlined, S.Logical);
  P.Leaves = 0;
  for (unsigned I = 0, Count = S.Logical->count(); I != Count; ++I) {
    uint32_t Offset = I * S.Stride;
    const Packing &Part =
        part(S, I + 1 == Count ? At.after(Offset) : At.part(Offset, S.Stride));
    P.Parts.push_back({&Part, append(P, Part, {nullptr, I}, Offset)});
    P.Leaves += Part.Leaves;
  }
  return P;
}

/// An array of the first \p Count parts of \p S; 0 for a runtime array.
Packing &PackingBuilder::array(const Sequence &S, const Packing &Element,
                               unsigned Count) {
  const StorageMember &Each = Element.Members.front();
  StorageMember Only = aggregateMember(
      Count ? M.arrayType(Each.Ty, Count, S.Stride)
            : M.runtimeArrayType(Each.Ty, S.Stride),
      Each.Alignment, Count ? ((Count - 1) * S.Stride) + Each.Extent : 0);
  Only.MatrixStride = Each.MatrixStride;
  Only.SpirvRowMajor = Each.SpirvRowMajor;
  Packing &P = single(Packing::Array, S.Logical, Only);
  P.Inner = &Element;
  P.Leaves = Element.Leaves * std::max(S.Logical->count(), 1U);
  P.HasLongArray = P.isLongArray();
  absorb(P, Element);
  return P;
}

const Packing &PackingBuilder::sequence(const Sequence &S, Constraints At) {
  unsigned Count = S.Logical->count();
  Constraints Each = At.part(S.Stride, S.Stride);
  const Packing &Part = part(S, Each);
  if (!hasLayout() && Part.Form == Packing::Same)
    return single(Packing::Same, S.Logical, {S.Logical});
  // SPIR-V has no array with a stride of 0.
  if (hasLayout() && S.Stride == 0 && Count != 0)
    return inlined(S, At);

  const Packing &Element = whole(Part, Rules.Pad ? S.Stride : 0);
  Packing &All = array(S, Element, Count);
  bool ElementsFit = fits(Element, Each) && fits(All, {Each.Alignment});
  if (ElementsFit && fits(All, At))
    return All;
  if (ElementsFit && Count > 1) {
    Packing &Short = array(S, Element, Count - 1);
    uint32_t Offset = (Count - 1) * S.Stride;
    Short.Last = &part(S, At.after(Offset));
    append(Short, *Short.Last, {nullptr, Count - 1}, Offset);
    return Short;
  }
  if (Count == 1 || (Count != 0 && All.Leaves <= MaxForcedMembers))
    return inlined(S, At);
  All.Fits = false;
  return All;
}

const Packing &PackingBuilder::members(const StructType *Struct,
                                       Constraints At) {
  unsigned Count = Struct->count();
  const StructLayout *Layout =
      hasLayout() ? &R.Layouts.structLayout(Struct) : nullptr;
  Packing &P = create(Packing::Inlined, Struct);
  P.Leaves = 0;
  P.Parts.resize(Count);
  for (unsigned I = 0; I != Count; ++I) {
    unsigned Index = Layout ? Layout->Order[I] : I;
    Constraints Own;
    if (Layout) {
      uint32_t Offset = Layout->Offsets[Index];
      Own = At.after(Offset);
      if (I + 1 != Count)
        Own.Room = Layout->Offsets[Layout->Order[I + 1]] - Offset;
      else if (At.Room == Constraints::Unlimited &&
               Rules.Target == StorageTarget::Any)
        Own.Room = Layout->Size - Offset;
    }
    P.Parts[Index].Stored = &plan(Struct->member(Index), Own);
  }
  // Reflection tools expect the source's order, even where offsets go back.
  bool ByOffset = Layout && (Rules.Pad || Rules.Pack);
  for (unsigned I = 0; I != Count; ++I) {
    unsigned Index = ByOffset ? Layout->Order[I] : I;
    Packing::Part &Part = P.Parts[Index];
    Part.FirstMember = append(P, *Part.Stored, {&Struct->member(Index), Index},
                              Layout ? Layout->Offsets[Index] : 0);
    P.Leaves += Part.Stored->Leaves;
  }
  return P;
}

/// The storage member for \p S, with the source's facts about what it holds.
static StructMember memberFor(Module &M, const StorageMember &S,
                              bool HasLayout) {
  StructMember Member;
  for (Designator Step : S.Path)
    if (Step.Member)
      Member = *Step.Member;
  if (!S.Source)
    Member = {M.save("pad" + std::to_string(S.Offset))};
  else if (S.Path.size() != 1 || !S.Path.front().Member)
    Member.Name = M.save(S.name());
  Member.Ty = S.Ty;
  auto Decorate = [&](spv::Decoration Kind, llvm::ArrayRef<uint32_t> Words) {
    M.addDecoration(Member.Decorations, M.decoration(Kind, Words));
  };
  if (HasLayout)
    Decorate(spv::Decoration::Offset, S.Offset);
  if (S.MatrixStride) {
    Decorate(spv::Decoration::MatrixStride, S.MatrixStride);
    Decorate(S.SpirvRowMajor ? spv::Decoration::RowMajor
                             : spv::Decoration::ColMajor,
             {});
  }
  return Member;
}

/// Makes the members of \p Inner the members of \p Storage, padded to \p Size.
const Packing &PackingBuilder::wrap(const Packing &Inner, StructType *Storage,
                                    uint32_t Size) {
  uint32_t Alignment = 1;
  for (const StorageMember &S : Inner.Members)
    Alignment = std::max(Alignment, S.Alignment);
  StorageMember Only =
      aggregateMember(Storage, Alignment, endOf(Inner.Members));
  llvm::SmallVector<StorageMember> Padded(Inner.Members.begin(),
                                          Inner.Members.end());
  if (Rules.Pad) {
    Only.Extent = std::max(Only.Extent, Size);
    pad(Padded, Only.Extent);
  }
  for (const StorageMember &S : Padded)
    Storage->addMember(memberFor(M, S, hasLayout()));

  Packing &P = single(Packing::Wrapped, Inner.Logical, Only);
  P.Inner = &Inner;
  P.Leaves = Inner.Leaves;
  absorb(P, Inner);
  return P;
}

/// \p P as one storage type of at least \p Size bytes.
const Packing &PackingBuilder::whole(const Packing &P, uint32_t Size) {
  if (!P.needsStruct() && P.Members.front().Extent >= Size)
    return P;
  const Packing &Inner = P.Form == Packing::Wrapped ? *P.Inner : P;
  const Packing *&Wrapper = R.Wrappers[{&Inner, Size}];
  if (!Wrapper) {
    const auto *Struct = dyn_cast<StructType>(P.Logical);
    StructType *Storage = M.createStruct(Struct ? Struct->name() : "element");
    if (Struct)
      Storage->Loc = Struct->Loc;
    Wrapper = &wrap(Inner, Storage, Size);
  }
  return *Wrapper;
}

const Packing &PackingBuilder::structure(const StructType *Struct,
                                         Constraints At) {
  const Packing &Flat = members(Struct, At);
  // An empty struct takes a byte in C++.
  if (Rules.InlineStructs ||
      (Rules.Target == StorageTarget::Host && Flat.Members.empty()))
    return Flat;
  if (!hasLayout() && llvm::all_of(Flat.Parts, [](Packing::Part Part) {
        return Part.Stored->Form == Packing::Same;
      }))
    return single(Packing::Same, Struct, {Struct});
  const Packing &Wrapped = whole(Flat);
  return fits(Wrapped, At) ? Wrapped : Flat;
}

const Packing &PackingBuilder::planAt(DeclaredType T, Constraints At) {
  if (const auto *Struct = dyn_cast<StructType>(T.Ty))
    return structure(Struct, At);
  if (T.isMatrix() || T.Ty->isMatrix())
    return matrix(T, At);
  if (!T.isArray())
    return vector(T.Ty, At);
  Sequence S{T.Ty, T.element(), hasLayout() ? R.Layouts.layout(T).Stride : 0};
  bool Inline = Rules.InlineArrays == RepackRules::Arrays::All ||
                (Rules.InlineArrays == RepackRules::Arrays::OfStructs &&
                 T.Ty->withoutArrays()->isStruct());
  return Inline && T.Ty->isArray() ? inlined(S, At) : sequence(S, At);
}

const Packing &PackingBuilder::plan(DeclaredType T, Constraints At) {
  bool MayWiden = Rules.WidenRows ||
                  Rules.WidenScalars != RepackRules::Widen::Never ||
                  Rules.WidenVectors != RepackRules::Widen::Never;
  At.InArray &= MayWiden && !T.Ty->isStruct();
  // A type is stored the same way at all the sites that allow it.
  if (!MayWiden && (At.Room != Constraints::Unlimited ||
                    At.Alignment != Constraints::FullAlignment))
    if (const Packing &Free = plan(T, {}); fits(Free, At))
      return Free;

  unsigned Traits = (T.Matrix.Rows << 10) | (T.Matrix.Columns << 2) |
                    (unsigned{T.Matrix.RowMajor} << 1) | unsigned{At.InArray};
  const Packing *&Known = R.Planned[{T.Ty, Traits, At.Alignment, At.Room}];
  if (!Known)
    Known = &planAt(T, At);
  return *Known;
}

const Packing &Repacker::repack(DeclaredType T) {
  return PackingBuilder(*this).plan(T, {});
}

const Packing &Repacker::repackWhole(DeclaredType T) {
  return PackingBuilder(*this).whole(repack(T));
}

const Packing &Repacker::repackInto(const StructType *Content,
                                    StructType *Block) {
  PackingBuilder Builder(*this);
  uint32_t Size = Rules.Pad ? Layouts.layout(Content).Size : 0;
  return Builder.wrap(Builder.members(Content, {}), Block, Size);
}

} // namespace hlslspv
