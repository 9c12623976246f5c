/// Spells logical and storage types in C++, and defines the structs among them.
#pragma once

#include "HostNames.h"
#include "hlslspv/Layout/Repacker.h"

namespace hlslspv::reflect {

/// A struct that the header defines.
struct HostStruct {
  /// With its namespace.
  std::string Name;
  /// For each member of the IR's struct: its name, or those of its bit-fields.
  /// A base class and an unnamed bit-field have an empty one.
  std::vector<llvm::SmallVector<std::string, 1>> Members;
};

class HostTypes {
public:
  /// The type that a program fills in: no padding, and C++'s bool and float.
  std::string natural(const ir::Type *Ty);
  const HostStruct &naturalStruct(const ir::StructType *Struct);

  /// The type with the exact bytes of a packing that has one storage type.
  std::string stored(const Packing &P);
  /// \p P is `Wrapped`.
  const HostStruct &storedStruct(const Packing &P);

  /// The contents of the namespaces `types` and `bytes`.
  std::string NaturalDefinitions;
  std::string StoredDefinitions;

private:
  std::map<const ir::Type *, HostStruct> Natural;
  std::map<const Packing *, HostStruct> Stored;
  NameScope NaturalNames{"types"};
  NameScope StoredNames{"bytes"};
};

/// The C++ type of a number's bytes; a half is its bits.
std::string storedScalar(const ir::Type *Scalar);

/// The type of a bit-field that shares \p Word.
std::string bitFieldType(const ir::BitField &Field, const ir::Type *Word);

} // namespace hlslspv::reflect
