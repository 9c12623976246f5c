/// Sizes, alignments and offsets of logical types under each layout rule.

#include "hlslspv/Layout/Layout.h"
#include "hlslspv/Basic/Options.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/MathExtras.h"
#include <cassert>
#include <numeric>

using llvm::alignTo;

namespace hlslspv {

using namespace ir;

/// The bytes of a D3D constant register, and of std140's vec4.
static constexpr uint32_t RegisterSize = 16;

static bool alignsToRegisters(LayoutRule Rule) {
  return Rule == LayoutRule::Std140 || Rule == LayoutRule::RelaxedStd140 ||
         Rule == LayoutRule::D3DConstant;
}

static bool isTight(LayoutRule Rule) {
  return Rule == LayoutRule::Scalar || Rule == LayoutRule::D3DStructured;
}

/// Whether a vector may start wherever it does not straddle a register.
static bool isRelaxed(LayoutRule Rule) {
  return Rule == LayoutRule::RelaxedStd140 ||
         Rule == LayoutRule::RelaxedStd430 || Rule == LayoutRule::D3DConstant;
}

LayoutRule layoutRuleFor(BufferKind Kind, const LayoutOptions &Opts) {
  bool IsConstant = Kind == BufferKind::CBuffer ||
                    Kind == BufferKind::Globals ||
                    Kind == BufferKind::ConstantBuffer;
  bool IsTexture =
      Kind == BufferKind::TBuffer || Kind == BufferKind::TextureBuffer;
  switch (Opts.Buffers) {
  case BufferLayout::Default:
    return IsConstant ? LayoutRule::RelaxedStd140 : LayoutRule::RelaxedStd430;
  case BufferLayout::OpenGL:
    return IsConstant ? LayoutRule::Std140 : LayoutRule::Std430;
  case BufferLayout::DirectX:
    return IsConstant || IsTexture ? LayoutRule::D3DConstant
                                   : LayoutRule::D3DStructured;
  case BufferLayout::Scalar:
    break;
  }
  return LayoutRule::Scalar;
}

bool DeclaredType::isMatrix() const {
  if (!Matrix || Ty->isRuntimeArray())
    return false;
  if (!Ty->isArray())
    return true;
  return Matrix.Rows > 1 && Matrix.Columns > 1 && Ty->element()->isVector();
}

uint32_t scalarSize(const Type *Ty) {
  if (const auto *Opaque = dyn_cast<OpaqueType>(Ty))
    return Opaque->size();
  if (Ty->isPointer())
    return 8;
  return Ty->isInt() || Ty->isFloat() ? Ty->width() / 8 : 4;
}

LayoutCalculator LayoutCalculator::registersOfDXC() {
  LayoutCalculator Result(LayoutRule::D3DConstant);
  Result.AsInDXC = true;
  return Result;
}

TypeLayout LayoutCalculator::vectorLayout(const Type *Scalar,
                                          unsigned Count) const {
  uint32_t Size = scalarSize(Scalar);
  if (isTight(Rule) || Rule == LayoutRule::D3DConstant)
    return {Size * Count, Size};
  return {Size * Count, Size * (Count == 3 ? 4 : Count)};
}

TypeLayout LayoutCalculator::matrixLayout(DeclaredType T) const {
  const Type *Scalar = T.Ty->scalar();
  unsigned Vectors = T.storedVectors();
  // Only D3D's constant buffers give each of a 1xN matrix's scalars a register.
  bool IsOneVector = Rule == LayoutRule::D3DConstant
                         ? Vectors == 1
                         : T.Matrix.Rows == 1 || T.Matrix.Columns == 1;
  if (IsOneVector)
    return vectorLayout(Scalar, T.Ty->count());

  TypeLayout Vector = vectorLayout(Scalar, T.storedLength());
  uint32_t Alignment = alignsToRegisters(Rule)
                           ? std::max(Vector.Alignment, RegisterSize)
                           : Vector.Alignment;
  uint32_t Stride = alignTo(Vector.Size, Alignment);
  if (AsInDXC)
    Alignment = Stride;
  uint32_t LastSize = Rule == LayoutRule::D3DConstant ? Vector.Size : Stride;
  return {(Stride * (Vectors - 1)) + LastSize, Alignment, Stride};
}

TypeLayout LayoutCalculator::arrayLayout(DeclaredType T) {
  TypeLayout Element = layout(T.element());
  if (alignsToRegisters(Rule)) {
    Element.Alignment = std::max(Element.Alignment, RegisterSize);
    if (Element.Size == 0)
      Element.Size = Element.Alignment;
  }
  uint32_t Stride = alignTo(Element.Size, Element.Alignment);
  uint32_t LastSize = Rule == LayoutRule::D3DConstant ? Element.Size : Stride;
  unsigned Count = T.Ty->count();
  return {Count ? (Stride * (Count - 1)) + LastSize : 0, Element.Alignment,
          Stride};
}

TypeLayout LayoutCalculator::layout(DeclaredType T) {
  if (T.isMatrix())
    return matrixLayout(T);
  if (T.isArray())
    return arrayLayout(T);
  if (const auto *Struct = dyn_cast<StructType>(T.Ty))
    return static_cast<const TypeLayout &>(structLayout(Struct));
  if (T.Ty->isMatrix())
    return matrixLayout({T.Ty,
                         {static_cast<uint8_t>(T.Ty->count()),
                          static_cast<uint8_t>(T.Ty->element()->count())}});
  if (const auto *Opaque = dyn_cast<OpaqueType>(T.Ty))
    return {Opaque->size(), std::max(Opaque->alignment(), 1U)};
  return vectorLayout(T.Ty->scalar(), T.Ty->count());
}

/// Where a member goes if the one before it ends at \p End.
uint32_t LayoutCalculator::nextOffset(DeclaredType T, TypeLayout Own,
                                      uint32_t End) const {
  if (!isRelaxed(Rule) || !(T.Ty->isVector() || T.Ty->isScalar()) ||
      Own.Stride != 0)
    return alignTo(End, Own.Alignment);
  uint32_t Scalar = scalarSize(T.Ty->scalar());
  uint32_t Offset = alignTo(End, Scalar <= 4 ? Scalar : Own.Alignment);
  bool Straddles = (Offset % RegisterSize) + Own.Size > RegisterSize;
  return Straddles ? alignTo(Offset, RegisterSize) : Offset;
}

bool LayoutCalculator::hasStraddlingVector(DeclaredType T, uint32_t Offset) {
  Offset %= RegisterSize;
  if (T.Ty->isVector())
    return Offset != 0 && Offset + layout(T).Size > RegisterSize;
  if (!T.isArray() && !T.Ty->isStruct())
    return false;
  if (auto Known = Straddling.find({T.Ty, Offset}); Known != Straddling.end())
    return Known->second;
  bool Result = false;
  if (const auto *Struct = dyn_cast<StructType>(T.Ty)) {
    for (auto [Member, Own] :
         llvm::zip(Struct->members(), structLayout(Struct).Offsets))
      Result = Result || hasStraddlingVector(Member, Offset + Own);
  } else {
    // Later elements repeat the offsets of these.
    unsigned Count =
        T.Ty->isArray() ? std::min(T.Ty->count(), RegisterSize) : RegisterSize;
    for (unsigned I = 0; I != Count && !Result; ++I)
      Result =
          hasStraddlingVector(T.element(), Offset + (I * layout(T).Stride));
  }
  return Straddling[{T.Ty, Offset}] = Result;
}

/// The bytes that stay empty after \p T: D3D counts four for each 16-bit scalar
/// in the last vector of a matrix.
uint32_t LayoutCalculator::reservedAfter(DeclaredType T) const {
  bool IsNarrowMatrix = T.Matrix && scalarSize(T.Ty->scalar()) == 2;
  return Rule == LayoutRule::D3DConstant && IsNarrowMatrix && !AsInDXC
             ? 2 * T.storedLength()
             : 0;
}

/// Whether the members are the variables of a `cbuffer`, a `tbuffer` or
/// `$Globals`, for which D3D has rules that it does not apply inside a struct.
bool LayoutCalculator::holdsD3DGlobals(const StructType *Struct) const {
  return Rule == LayoutRule::D3DConstant && !AsInDXC &&
         sourceName(Struct) != Struct->name();
}

/// Whether D3D starts a new register for \p Global, because a register holds
/// minimum precision or full precision but not both. It does not look into an
/// array, and takes a struct for full precision.
static bool changesPrecision(const StructMember &Global, bool &IsMinimum) {
  if (DeclaredType(Global).isArray())
    return false;
  const bool Own =
      Global.RelaxedPrecision && scalarSize(Global.Ty->scalar()) == 4;
  return std::exchange(IsMinimum, Own) != Own;
}

/// Returns the offset of \p Member, and moves the cursor past it.
uint32_t LayoutCalculator::advance(Cursor &At, const StructMember &Member,
                                   bool IsD3DGlobal) {
  TypeLayout Own = layout(Member);
  Own.Size += reservedAfter(Member);
  if (IsD3DGlobal && Own.Size != 0 && !Member.ExplicitOffset &&
      changesPrecision(Member, At.IsMinimumPrecision))
    At.End = alignTo(At.End, RegisterSize);
  const uint32_t Offset =
      Member.ExplicitOffset.value_or(nextOffset(Member, Own, At.End));
  if (!IsD3DGlobal || Own.Size != 0)
    At.End = Offset + Own.Size;
  return Offset;
}

/// SPIR-V takes an empty member to overlap one that it lies in, or that has its
/// offset and is declared before it. It has no bytes, so the end does as well.
static void moveCoveredEmptyMembers(StructLayout &Layout) {
  auto ByOffset = llvm::to_vector(llvm::seq<unsigned>(Layout.Sizes.size()));
  llvm::stable_sort(ByOffset, [&](unsigned A, unsigned B) {
    return Layout.Offsets[A] < Layout.Offsets[B];
  });
  uint32_t End = 0;
  for (unsigned Index : ByOffset) {
    uint32_t &Offset = Layout.Offsets[Index];
    if (Layout.Sizes[Index] != 0)
      End = std::max(End, Offset + Layout.Sizes[Index]);
    else if (Offset < End)
      Offset = Layout.Size = alignTo(Layout.Size, Layout.Alignment);
  }
}

/// Lays the members out one after the other in the order of \p Sequence.
StructLayout LayoutCalculator::place(const StructType *Struct,
                                     std::vector<unsigned> Sequence) {
  StructLayout Result;
  Result.Offsets.resize(Struct->count());
  Result.Sizes.resize(Struct->count());
  const bool AreGlobals = holdsD3DGlobals(Struct);
  assert(Sequence.size() == Struct->count() && "each member is placed once");
  Cursor At;
  for (unsigned Index : Sequence) {
    const StructMember &Member = Struct->member(Index);
    const TypeLayout Own = layout(Member);
    const uint32_t Offset = advance(At, Member, AreGlobals);
    Result.Sizes[Index] = Own.Size;
    Result.Offsets[Index] = Offset;
    Result.Size =
        std::max(Result.Size, Offset + Own.Size + reservedAfter(Member));
    Result.Alignment = std::max(Result.Alignment, Own.Alignment);
  }
  if (alignsToRegisters(Rule))
    Result.Alignment = std::max(Result.Alignment, RegisterSize);
  if (Rule != LayoutRule::D3DConstant)
    Result.Size = alignTo(Result.Size, Result.Alignment);
  if (AreGlobals || hasExplicitOffset(Struct))
    moveCoveredEmptyMembers(Result);

  Result.Order = std::move(Sequence);
  llvm::stable_sort(Result.Order, [&](unsigned A, unsigned B) {
    return std::pair(Result.Offsets[A], Result.Sizes[A] != 0) <
           std::pair(Result.Offsets[B], Result.Sizes[B] != 0);
  });
  return Result;
}

/// Members with `register(c#)` come first, by register, and the rest follow.
/// In D3D, so do those with `packoffset`.
std::vector<unsigned>
LayoutCalculator::declaredSequence(const StructType *Struct) const {
  std::vector<unsigned> Sequence(Struct->count());
  std::iota(Sequence.begin(), Sequence.end(), 0);
  const bool AreGlobals = holdsD3DGlobals(Struct);
  auto Rank = [&](unsigned Index) {
    const StructMember &Member = Struct->member(Index);
    return Member.IsRegisterOffset || AreGlobals
               ? Member.ExplicitOffset.value_or(UINT32_MAX)
               : UINT32_MAX;
  };
  llvm::stable_sort(Sequence,
                    [&](unsigned A, unsigned B) { return Rank(A) < Rank(B); });
  return Sequence;
}

const StructLayout &LayoutCalculator::structLayout(const StructType *Struct) {
  if (auto Known = Structs.find(Struct); Known != Structs.end())
    return *Known->second;
  auto Result = std::make_unique<StructLayout>(
      isCompact(Struct) ? tightLayout(Struct)
                        : place(Struct, declaredSequence(Struct)));
  return *(Structs[Struct] = std::move(Result));
}

} // namespace hlslspv
