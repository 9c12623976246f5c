/// Spells logical and storage types in C++.

#include "HostTypes.h"
#include "llvm/Support/FormatVariadic.h"

namespace hlslspv::reflect {

using namespace ir;
using llvm::formatv;

static std::string integerType(unsigned Width, bool IsSigned) {
  return formatv("std::{0}int{1}_t", IsSigned ? "" : "u", Width);
}

static std::string arrayOf(llvm::StringRef Element, unsigned Count) {
  return formatv("std::array<{0}, {1}>", Element, Count);
}

std::string storedScalar(const Type *Scalar) {
  if (isa<OpaqueType>(Scalar))
    return arrayOf(integerType(8, false), scalarSize(Scalar));
  if (Scalar->isFloat() && Scalar->width() > 16)
    return Scalar->width() == 32 ? "float" : "double";
  return integerType(scalarSize(Scalar) * 8, Scalar->isSigned());
}

std::string bitFieldType(const BitField &Field, const Type *Word) {
  return Field.TypeName == "bool" ? "bool"
                                  : integerType(Word->width(), Field.IsSigned);
}

std::string HostTypes::natural(const Type *Ty) {
  if (const auto *Struct = dyn_cast<StructType>(Ty))
    return naturalStruct(Struct).Name;
  if (Ty->isComposite())
    return arrayOf(natural(Ty->element()), Ty->count());
  if (Ty->isBool())
    return "bool";
  return Ty->isFloat() && Ty->width() == 16 ? "float" : storedScalar(Ty);
}

const HostStruct &HostTypes::naturalStruct(const StructType *Struct) {
  auto [Known, IsNew] = Natural.try_emplace(Struct);
  HostStruct &Result = Known->second;
  if (!IsNew)
    return Result;
  std::string Name = NaturalNames.claim(sourceName(Struct));
  Result.Name = "types::" + Name;

  NameScope Names;
  std::string Bases;
  std::string Body;
  for (const StructMember &Member : Struct->members()) {
    auto &Own = Result.Members.emplace_back();
    auto Declare = [&](llvm::StringRef Type, llvm::StringRef Wanted) {
      Own.push_back(Wanted.empty() ? "" : Names.claim(Wanted));
      if (!Wanted.empty())
        Body += formatv("  {0} {1}{{};\n", Type, Own.back());
    };
    if (Member.IsBase)
      Bases += (Bases.empty() ? " : " : ", ") + natural(Member.Ty);
    if (Member.BitFields.empty())
      Declare(natural(Member.Ty), Member.Name);
    for (const BitField &Field : Member.BitFields)
      Declare(bitFieldType(Field, Member.Ty), Field.Name);
  }
  NaturalDefinitions +=
      formatv("struct {0}{1} {{\n{2}};\n\n", Name, Bases, Body);
  return Result;
}

static std::string storedNumbers(const Type *Ty) {
  return Ty->isComposite() ? arrayOf(storedNumbers(Ty->element()), Ty->count())
                           : storedScalar(Ty);
}

std::string HostTypes::stored(const Packing &P) {
  if (P.Form == Packing::Wrapped)
    return storedStruct(P).Name;
  if (P.Form == Packing::Transposed)
    return stored(*P.Inner);
  if (P.Form == Packing::Array)
    return arrayOf(stored(*P.Inner), P.storage()->count());
  return storedNumbers(P.storage());
}

const HostStruct &HostTypes::storedStruct(const Packing &P) {
  auto [Known, IsNew] = Stored.try_emplace(&P);
  HostStruct &Result = Known->second;
  if (!IsNew)
    return Result;
  const auto *Struct = cast<StructType>(P.storage());
  std::string Name = StoredNames.claim(sourceName(Struct));
  Result.Name = "bytes::" + Name;

  NameScope Names;
  std::string Body;
  std::string Checks;
  llvm::ArrayRef<StorageMember> Members = P.Inner->Members;
  for (auto [Index, Member] : llvm::enumerate(Struct->members())) {
    // Padding has no source, and at the end no member.
    const Packing *Source =
        Index < Members.size() ? Members[Index].Source : nullptr;
    llvm::StringRef Unnamed = Member.IsBase ? "base" : "value";
    std::string Own =
        Names.claim(Member.Name.empty() || Member.Name.starts_with('[')
                        ? (Unnamed + Member.Name).str()
                        : Member.Name.str());
    Body += formatv("  {0} {1};\n",
                    Source ? stored(*Source) : storedNumbers(Member.Ty), Own);
    if (Source)
      Checks += formatv("static_assert(offsetof({0}, {1}) == {2});\n", Name,
                        Own, Members[Index].Offset);
    Result.Members.push_back({std::move(Own)});
  }
  // C++ has no type without bytes.
  if (uint32_t Size = P.Members.front().Extent)
    Checks += formatv("static_assert(sizeof({0}) == {1});\n", Name, Size);
  StoredDefinitions +=
      formatv("struct {0} {{\n{1}};\n{2}\n", Name, Body, Checks);
  return Result;
}

} // namespace hlslspv::reflect
