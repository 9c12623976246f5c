/// Writes the DebugType instructions.

#include "DebugTypes.h"
#include "hlslspv/IR/Text.h"

#include "llvm/ADT/StringExtras.h"

namespace hlslspv::writer {

using namespace ir;

static std::string scalarName(const Type *Ty) {
  if (Ty->isFloat())
    return Ty->width() == 16 ? "half" : Ty->width() == 32 ? "float" : "double";
  std::string Name = Ty->isSigned() ? "int" : "uint";
  return Ty->width() == 32 ? Name : Name + std::to_string(Ty->width()) + "_t";
}

DebugTypes::Described DebugTypes::lookup(const Type *Ty) {
  if (auto Found = Known.find(Ty); Found != Known.end())
    return Found->second;
  Described Made = build(Ty);
  return Known[Ty] = Made;
}

DebugTypes::Described DebugTypes::basic(llvm::StringRef Name, uint32_t Bits,
                                        uint32_t Encoding) {
  return {Set.declare(DEBUG_INFO(DebugTypeBasic),
                      {Set.string(Name), Set.number(Bits), Set.number(Encoding),
                       Set.number(0)}),
          Bits};
}

Id DebugTypes::composite(llvm::StringRef Name, Location Loc, Id Size,
                         llvm::ArrayRef<Id> Members) {
  DebugSet::PositionIds At = Set.position(Loc);
  WordList Operands = {Set.string(Name),
                       Set.number(DEBUG_INFO(Structure)),
                       At.Source,
                       At.Line,
                       At.Column,
                       Set.unit(),
                       Set.string(Name),
                       Size,
                       Set.number(DEBUG_INFO(FlagIsPublic))};
  llvm::append_range(Operands, Members);
  return Set.declare(DEBUG_INFO(DebugTypeComposite), Operands);
}

/// Debug values count members as the IR does, where bit-fields share one.
static std::string nameOf(const StructMember &Member) {
  if (Member.BitFields.empty())
    return (Member.IsBase ? Member.TypeName : Member.Name).str();
  return llvm::join(
      llvm::map_range(Member.BitFields,
                      [](const BitField &Field) {
                        return (Field.Name + ":" +
                                llvm::Twine(unsigned(Field.Width)))
                            .str();
                      }),
      ",");
}

DebugTypes::Described DebugTypes::structure(const StructType &Struct) {
  WordList Members;
  uint32_t End = 0;
  for (const StructMember &Member : Struct.members()) {
    Described Part = lookup(Member.Ty);
    const Decoration *Offset =
        findDecoration(Member.Decorations, spv::Decoration::Offset);
    uint32_t Start = Offset ? Offset->literal() * 8 : End;
    End = std::max(End, Start + Part.Bits);
    DebugSet::PositionIds At = Set.position(Member.Loc);
    Members.push_back(Set.declare(DEBUG_INFO(DebugTypeMember),
                                  {Set.string(nameOf(Member)), Part.Description,
                                   At.Source, At.Line, At.Column,
                                   Set.number(Start), Set.number(Part.Bits),
                                   Set.number(DEBUG_INFO(FlagIsPublic))}));
  }
  return {composite(Struct.name(), Struct.Loc, Set.number(End), Members), End};
}

DebugTypes::Described DebugTypes::build(const Type *Ty) {
  switch (Ty->kind()) {
  case TypeKind::Bool:
    return basic("bool", 32, DEBUG_INFO(Boolean));
  case TypeKind::Int:
  case TypeKind::Float:
    return basic(scalarName(Ty), Ty->width(),
                 Ty->isFloat()    ? DEBUG_INFO(Float)
                 : Ty->isSigned() ? DEBUG_INFO(Signed)
                                  : DEBUG_INFO(Unsigned));
  case TypeKind::Pointer:
    return basic("address", 64, DEBUG_INFO(Unsigned));
  case TypeKind::Struct:
    return structure(*cast<StructType>(Ty));
  default:
    break;
  }
  // The mark tells a debugger that the type has no members to show.
  if (!Ty->isComposite())
    return {composite("@" + typeName(Ty), {}, Set.none(), {}), 0};

  Described Part = lookup(Ty->element());
  WordList Operands = {Part.Description, Set.number(Ty->count())};
  if (Ty->isMatrix())
    Operands.push_back(Set.truth());
  const auto *Array = dyn_cast<ArrayType>(Ty);
  uint32_t Stride = Array && Array->stride() ? Array->stride() * 8 : Part.Bits;
  return {Set.declare(Array            ? DEBUG_INFO(DebugTypeArray)
                      : Ty->isMatrix() ? DEBUG_INFO(DebugTypeMatrix)
                                       : DEBUG_INFO(DebugTypeVector),
                      Operands),
          Stride * Ty->count()};
}

} // namespace hlslspv::writer
