/// Reads and writes parts of repacked data in memory, converting only the part
/// that is named.
#pragma once

#include "hlslspv/Layout/Repacker.h"

namespace hlslspv {

/// A part of a logical value that is held in its storage type.
struct StoredPart {
  /// Has one storage type.
  const Packing *Root = nullptr;
  /// An access chain from Base through Prefix gives the address of that.
  ir::Value *Base = nullptr;
  llvm::SmallVector<ir::Value *, 1> Prefix;
  /// Indices into the logical value, as an access chain has them.
  llvm::SmallVector<ir::Value *, 4> Path;
  /// Of the root, if it is behind a physical pointer; otherwise 0.
  uint32_t Alignment = 0;
  bool NonUniform = false;
};

ir::Value *loadPart(ir::ModuleBuilder &B, Repacker &R, const StoredPart &Part,
                    Repacker::Conversion How = Repacker::Conversion::Call);
void storePart(ir::ModuleBuilder &B, Repacker &R, const StoredPart &Part,
               ir::Value *Logical);

/// Calls \p Use with a pointer to the part's storage, or with null if it has no
/// one address, and returns the result, whose type is \p ResultType. A dynamic
/// index into something split makes a call in each case of a switch.
ir::Value *withPartPointer(ir::ModuleBuilder &B, Repacker &R,
                           const StoredPart &Part, const ir::Type *ResultType,
                           llvm::function_ref<ir::Value *(ir::Value *)> Use);

} // namespace hlslspv
