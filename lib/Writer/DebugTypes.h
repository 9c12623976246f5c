/// Describes types to a debugger.
#pragma once

#include "DebugSet.h"

namespace hlslspv::writer {

/// Describing a type does not declare it, and so needs no capability.
class DebugTypes {
public:
  explicit DebugTypes(DebugSet &Set) : Set(Set) {}

  Id describe(const ir::Type *Ty) { return lookup(Ty).Description; }

private:
  struct Described {
    Id Description;
    uint32_t Bits;
  };

  Described lookup(const ir::Type *Ty);
  Described build(const ir::Type *Ty);
  Described basic(llvm::StringRef Name, uint32_t Bits, uint32_t Encoding);
  Described structure(const ir::StructType &Struct);
  Id composite(llvm::StringRef Name, Location Loc, Id Size,
               llvm::ArrayRef<Id> Members);

  DebugSet &Set;
  llvm::DenseMap<const ir::Type *, Described> Known;
};

} // namespace hlslspv::writer
