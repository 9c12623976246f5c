/// Builder how each logical type is stored.

#include "hlslspv/Layout/Repacker.h"
#include "llvm/ADT/bit.h"
#include "llvm/Support/MathExtras.h"

using llvm::alignTo;
using llvm::MinAlign;

namespace hlslspv {

using namespace ir;

/// Past this many leaves, an array is converted by a loop.
static constexpr uint64_t MaxUnrolledLeaves = 16;
/// Past this many bytes, an array is not short.
static constexpr uint32_t MaxShortArrayBytes = 256;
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

/// What its position allows a stored value: the alignment that its first byte
/// is known to have, and the room after that.
struct Constraints {
  static constexpr uint32_t Unlimited = UINT32_MAX;
  /// No type asks for more.
  static constexpr uint32_t FullAlignment = 32;

  uint32_t Alignment = FullAlignment;
  /// The bytes up to whatever comes next.
  uint32_t Room = Unlimited;

  /// Those \p Offset bytes further on, with the room that is left.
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
  /// Whether the parts are a matrix's stored vectors.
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
  uint32_t denseSize(const Type *Ty);
  bool isByColumns(DeclaredType T) const;
  StorageMember aggregateMember(const Type *Ty, uint32_t Alignment,
                                uint32_t Size) const;
  void pad(llvm::SmallVectorImpl<StorageMember> &Members, uint32_t UpTo);
  unsigned append(Packing &Whole, const Packing &Part, Designator Step,
                  uint32_t Offset);

  Packing &create(Packing::FormKind Form, const Type *Logical);
  Packing &single(Packing::FormKind Form, const Type *Logical,
                  StorageMember Only);
  Packing &viewAs(Packing::FormKind Form, const Type *Logical,
                  const Packing &Inner);
  const Packing &planAt(DeclaredType T, Constraints At);
  const Packing &leaf(const Type *Ty);
  const Packing &vector(const Type *Ty, Constraints At);
  const Packing &splitByColumns(const Type *Matrix, uint32_t Stride,
                                Constraints At);
  const Packing &matrix(DeclaredType T, Constraints At);
  const Packing &structure(const StructType *Struct, Constraints At);
  bool widens(const Sequence &S);
  const Packing &widened(const Sequence &S, Constraints At);
  bool inlines(const Sequence &S) const;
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
  Whole.MayOverhang |= Part.MayOverhang;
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

uint32_t PackingBuilder::denseSize(const Type *Ty) {
  if (Ty->isStruct() || !Ty->isComposite())
    return R.Layouts.layout(Ty).Size;
  return Ty->count() * denseSize(Ty->element());
}

bool PackingBuilder::isByColumns(DeclaredType T) const {
  using enum RepackRules::MatrixOrder;
  return Rules.Matrices == Declared ? !T.Matrix.RowMajor
                                    : Rules.Matrices == ByColumns;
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
Packing &PackingBuilder::viewAs(Packing::FormKind Form, const Type *Logical,
                                const Packing &Inner) {
  Packing &P = create(Form, Logical);
  P.Inner = &Inner;
  P.Members = Inner.Members;
  P.Leaves = Inner.Leaves;
  absorb(P, Inner);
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

const Packing &PackingBuilder::vector(const Type *Ty, Constraints At) {
  const Packing &Whole = leaf(Ty);
  if (!Ty->isVector() || (!Rules.SplitVectors && fits(Whole, At)))
    return Whole;
  return inlined({Ty, Ty->element(), scalarSize(Ty->element())}, At);
}

/// A member for each scalar needs no transposing: a row is a sequence too, with
/// the stride of the columns.
const Packing &PackingBuilder::splitByColumns(const Type *Matrix,
                                              uint32_t Stride, Constraints At) {
  const Type *Scalar = Matrix->scalar();
  const Packing &Row = inlined({Matrix->element(), Scalar, Stride}, At);
  Packing &P = create(Packing::Inlined, Matrix);
  P.IsInterleaved = true;
  P.Leaves = Matrix->count() * Row.Leaves;
  for (unsigned I = 0; I != Matrix->count(); ++I)
    P.Parts.push_back(
        {&Row, append(P, Row, {nullptr, I}, I * scalarSize(Scalar))});
  return P;
}

const Packing &PackingBuilder::matrix(DeclaredType T, Constraints At) {
  const Type *Scalar = T.Ty->scalar();
  const bool ByColumns = isByColumns(T);
  uint32_t Stride = hasLayout() ? R.Layouts.layout(T).Stride : 0;
  // With one row or column, each stored vector may be a scalar.
  if (T.Ty->isVector() || T.Ty->isScalar()) {
    if (Rules.SplitMatrices &&
        (ByColumns ? T.Matrix.Columns : T.Matrix.Rows) > 1)
      return inlined({T.Ty, Scalar, Stride ? Stride : scalarSize(Scalar)}, At);
    return Stride ? sequence({T.Ty, Scalar, Stride, /*IsMatrix=*/true}, At)
                  : vector(T.Ty, At);
  }

  const unsigned Rows = T.Ty->count();
  const unsigned Columns = T.Ty->element()->count();
  const unsigned Vectors = ByColumns ? Columns : Rows;
  const unsigned Length = ByColumns ? Rows : Columns;
  if (Rules.DenseSequences)
    Stride = Length * scalarSize(Scalar);
  if (ByColumns && Rules.SplitMatrices && Rules.SplitVectors && !Rules.Pad)
    return splitByColumns(T.Ty, Stride, At);

  const Type *Vector = M.vectorType(Scalar, Length);
  const Sequence Stored{ByColumns ? M.arrayType(Vector, Vectors) : T.Ty, Vector,
                        Stride, /*IsMatrix=*/true};
  if (T.Ty->isMatrix() && !Rules.SplitMatrices && !Rules.SplitVectors &&
      !widens(Stored) && Rules.Target != StorageTarget::Host) {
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

  const Packing &P =
      Rules.SplitMatrices ? inlined(Stored, At) : sequence(Stored, At);
  return ByColumns ? viewAs(Packing::Transposed, T.Ty, P) : P;
}

/// Whether the parts are numbers that lie further apart than in a language
/// without strides, where a vector of three takes as much as one of four.
bool PackingBuilder::widens(const Sequence &S) {
  const Type *Ty = S.Element.Ty;
  const bool IsAskedFor = S.IsMatrix       ? Rules.WidenRows
                          : Ty->isVector() ? Rules.WidenVectors
                                           : Rules.WidenScalars;
  return IsAskedFor && (Ty->isVector() || Ty->isScalar()) &&
         R.Layouts.layout(S.Element).Stride == 0 &&
         llvm::PowerOf2Ceil(Ty->count()) * scalarSize(Ty->scalar()) < S.Stride;
}

/// A part of \p S as the longest vector that its stride holds. Four 16-bit
/// scalars are still too short, and `wrap` fills them up.
const Packing &PackingBuilder::widened(const Sequence &S, Constraints At) {
  const Type *Ty = S.Element.Ty;
  const unsigned Count =
      llvm::bit_floor(std::min(S.Stride / scalarSize(Ty->scalar()), 4U));
  const Packing &Wide = leaf(M.vectorType(Ty->scalar(), Count));
  if (Count <= Ty->count() || !fits(Wide, At))
    return plan(S.Element, At);
  Packing &P = viewAs(Packing::Widened, Ty, Wide);
  // Only there does an array end with its last element's data.
  P.MayOverhang = Rules.Layout == LayoutRule::D3DConstant;
  return P;
}

bool PackingBuilder::inlines(const Sequence &S) const {
  if (!S.Logical->isArray() || Rules.InlineArrays == RepackRules::Arrays::None)
    return false;
  const uint64_t Count = S.Logical->count();
  return Rules.InlineArrays == RepackRules::Arrays::All || Count == 1 ||
         Count * S.Stride <= MaxShortArrayBytes;
}

const Packing &PackingBuilder::inlined(const Sequence &S, Constraints At) {
  assert(!S.Logical->isRuntimeArray() && "its parts cannot be counted");
  Packing &P = create(Packing::Inlined, S.Logical);
  P.Leaves = 0;
  for (unsigned I = 0, Count = S.Logical->count(); I != Count; ++I) {
    uint32_t Offset = I * S.Stride;
    const Packing &Part =
        plan(S.Element,
             I + 1 == Count ? At.after(Offset) : At.part(Offset, S.Stride));
    P.Parts.push_back({&Part, append(P, Part, {nullptr, I}, Offset)});
    P.Leaves += Part.Leaves;
  }
  return P;
}

/// An array of the first \p Count parts of \p S; 0 for a runtime array.
Packing &PackingBuilder::array(const Sequence &S, const Packing &Element,
                               unsigned Count) {
  assert(!Element.needsStruct() && "an element has one storage type");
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

/// Keeps as much of \p S in an array as the target allows, since a dynamic
/// index into anything else needs a branch. For `float a[3]` in a uniform
/// block, where Vulkan rounds an array's size up to 16 bytes:
///
///   stride 16, nothing before byte 48   float a[3]
///   stride 16, another member at 36     float a[2]; float a_2 at 32
///   stride 4                            float a_0, a_1, a_2
const Packing &PackingBuilder::sequence(const Sequence &S, Constraints At) {
  const unsigned Count = S.Logical->count();
  const Constraints Each = At.part(S.Stride, S.Stride);
  const bool Widens = widens(S);
  const Packing &Part = Widens ? widened(S, Each) : plan(S.Element, Each);
  if (!hasLayout() && Part.Form == Packing::Same)
    return single(Packing::Same, S.Logical, {S.Logical});
  // SPIR-V has no array with a stride of 0.
  if (hasLayout() && S.Stride == 0 && Count != 0)
    return inlined(S, At);

  const Packing &Element = whole(Part, Rules.Pad || Widens ? S.Stride : 0);
  Packing &All = array(S, Element, Count);
  const bool ElementsFit = fits(Element, Each) && fits(All, {Each.Alignment});
  if (ElementsFit && fits(All, At))
    return All;
  // Only the room is lacking, which the last element may not need on its own.
  if (ElementsFit && Count > 1) {
    Packing &Short = array(S, Element, Count - 1);
    const uint32_t Offset = (Count - 1) * S.Stride;
    Short.Last = &plan(S.Element, At.after(Offset));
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
    }
    P.Parts[Index].Stored = &plan(Struct->member(Index), Own);
  }
  // Reflection tools expect the source's order, even where explicit offsets go
  // back.
  bool ByOffset = Layout && (Rules.Pad || isCompact(Struct));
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
  Member.IsReorderable = false;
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
  assert(Storage->count() == 0 && "a storage struct is filled once");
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
  } else {
    // Widening goes on with more of the same, since an array of padding would
    // need a stride of its own.
    while (endOf(Padded) < Size) {
      StorageMember More{Padded.back().Ty};
      More.Offset = endOf(Padded);
      More.Extent = Padded.back().Extent;
      Padded.push_back(More);
    }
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
  Sequence S{T.Ty, T.element(), 0};
  if (hasLayout())
    S.Stride = Rules.DenseSequences ? denseSize(T.Ty->element())
                                    : R.Layouts.layout(T).Stride;
  return inlines(S) ? inlined(S, At) : sequence(S, At);
}

const Packing &PackingBuilder::plan(DeclaredType T, Constraints At) {
  // A type is stored the same way at all the positions that allow it.
  if (At.Room != Constraints::Unlimited ||
      At.Alignment != Constraints::FullAlignment)
    if (const Packing &Free = plan(T, {}); fits(Free, At))
      return Free;

  const Packing *&Known = R.Planned[{T.Ty, T.Matrix.Rows, T.Matrix.Columns,
                                     T.Matrix.RowMajor, At.Alignment, At.Room}];
  if (!Known)
    Known = &planAt(T, At);
  return *Known;
}

Repacker::Repacker(Module &M, const RepackRules &Rules)
    : M(M), Rules(Rules), Layouts(Rules.Layout) {
  assert((Rules.Layout != LayoutRule::None ||
          !(Rules.InlineArrays == RepackRules::Arrays::Short ||
            Rules.DenseSequences || Rules.WidenRows || Rules.WidenScalars ||
            Rules.WidenVectors || Rules.Pad ||
            Rules.Target != StorageTarget::Any)) &&
         "these rules need a layout");
  assert((Rules.Layout == LayoutRule::None || Rules.DenseSequences ||
          Rules.Matrices == RepackRules::MatrixOrder::Declared) &&
         "a layout gives the stride of the declared order");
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
