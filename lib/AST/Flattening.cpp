/// Counts, visits and measures the leaves of arrays and structs.
#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/Support/MathExtras.h"

using namespace clang;

namespace hlslspv {

const CXXRecordDecl *getStruct(QualType T) {
  const CXXRecordDecl *Record = T->getAsCXXRecordDecl();
  if (!Record || objectRow(*Record))
    return nullptr;
  return Record->getDefinition();
}

SmallVector<StructPart, 16> getParts(const CXXRecordDecl &Struct) {
  SmallVector<StructPart, 16> Parts;
  for (const CXXBaseSpecifier &Base : Struct.bases())
    Parts.push_back({Base.getType(), nullptr});
  for (const FieldDecl *Field : Struct.fields())
    if (!Field->isUnnamedBitField())
      Parts.push_back({Field->getType(), Field});
  return Parts;
}

static uint64_t getLength(const ArrayType &Array) {
  const auto *Sized = dyn_cast<ConstantArrayType>(&Array);
  return Sized ? Sized->getZExtSize() : 0;
}

uint64_t getFlattenedCount(QualType T) {
  if (Shape S = getShape(T))
    return S.size();
  if (isStringType(T))
    return 1;
  if (const ArrayType *Array = T->getAsArrayTypeUnsafe())
    return llvm::SaturatingMultiply(getLength(*Array),
                                    getFlattenedCount(Array->getElementType()));
  const CXXRecordDecl *Struct = getStruct(T);
  if (!Struct)
    return 1;
  uint64_t Count = 0;
  for (const StructPart &Part : getParts(*Struct))
    Count = llvm::SaturatingAdd(Count, getFlattenedCount(Part.Type));
  return Count;
}

bool forEachLeafRun(const ASTContext &AST, QualType T,
                    llvm::function_ref<bool(QualType, uint64_t)> Visit) {
  uint64_t Repeats = 1;
  while (T->isArrayType() && !isStringType(T)) {
    const ArrayType *Array = T->getAsArrayTypeUnsafe();
    Repeats = llvm::SaturatingMultiply(Repeats, getLength(*Array));
    T = Array->getElementType();
  }
  if (Repeats == 0)
    return true;
  if (Shape S = getShape(T); S.isVector() || S.isMatrix())
    return Visit(getScalarType(AST, S.Element),
                 llvm::SaturatingMultiply<uint64_t>(Repeats, S.size()));
  const CXXRecordDecl *Struct = getStruct(T);
  if (!Struct)
    return Visit(T.getCanonicalType().getUnqualifiedType(), Repeats);
  if (getFlattenedCount(T) == 0)
    return true;
  const auto Parts = getParts(*Struct);
  for (; Repeats != 0; --Repeats)
    for (const StructPart &Part : Parts)
      if (!forEachLeafRun(AST, Part.Type, Visit))
        return false;
  return true;
}

bool hasOnlyNumericLeaves(QualType T) {
  T = QualType(T->getBaseElementTypeUnsafe(), 0);
  if (getShape(T))
    return true;
  const CXXRecordDecl *Struct = getStruct(T);
  return Struct && llvm::all_of(getParts(*Struct), [](const StructPart &Part) {
           return hasOnlyNumericLeaves(Part.Type);
         });
}

namespace {
struct Extent {
  uint64_t Size = 0;
  uint64_t Alignment = 1;
  /// In the order of rising alignment, the gaps between members add up to no
  /// more than the padding at the end would be without them.
  bool IsCompact = false;

  void append(Extent Part) {
    Size = (IsCompact ? Size : llvm::alignTo(Size, Part.Alignment)) + Part.Size;
    Alignment = std::max(Alignment, Part.Alignment);
  }
};
} // namespace

static std::optional<Extent> measure(QualType T);

static std::optional<Extent> measureStruct(const CXXRecordDecl &Struct) {
  Extent Whole{.IsCompact = hasAttribute(&Struct, AttrKind::VkCompact)};
  for (const CXXBaseSpecifier &Base : Struct.bases()) {
    std::optional<Extent> Part = measure(Base.getType());
    if (!Part)
      return std::nullopt;
    Whole.append(*Part);
  }
  // Bit-fields share a word while they fit and their types are equally wide.
  uint64_t WordSize = 0;
  uint64_t FreeBits = 0;
  for (const FieldDecl *Field : Struct.fields()) {
    std::optional<Extent> Part = measure(Field->getType());
    if (!Part)
      return std::nullopt;
    unsigned Width = Field->isBitField() ? Field->getBitWidthValue() : 0;
    if (Width != 0 && Part->Size == WordSize && Width <= FreeBits) {
      FreeBits -= Width;
      continue;
    }
    if (Width != 0 || !Field->isBitField())
      Whole.append(*Part);
    WordSize = Part->Size;
    FreeBits = Width != 0 ? (WordSize * 8) - Width : 0;
  }
  Whole.Size = llvm::alignTo(Whole.Size, Whole.Alignment);
  return Whole;
}

static std::optional<Extent> measure(QualType T) {
  if (Shape S = getShape(T)) {
    if (isLiteral(S.Element))
      return std::nullopt;
    uint64_t Bytes = getBitWidth(S.Element) / 8;
    return Extent{Bytes * S.size(), Bytes};
  }
  if (const auto *Array =
          dyn_cast_if_present<ConstantArrayType>(T->getAsArrayTypeUnsafe())) {
    std::optional<Extent> Element = measure(Array->getElementType());
    if (Element)
      Element->Size *= Array->getZExtSize();
    return Element;
  }
  if (const CXXRecordDecl *Struct = getStruct(T))
    return measureStruct(*Struct);
  if (objectInfo(T).is(ObjectKind::BufferPointer))
    return Extent{8, 8};
  return std::nullopt;
}

std::optional<uint64_t> getSizeOf(QualType T) {
  if (std::optional<Extent> Whole = measure(T))
    return Whole->Size;
  return std::nullopt;
}

} // namespace hlslspv
