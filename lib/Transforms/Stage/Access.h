/// Reads and writes a field whose variable may have another type or shape.
#pragma once

#include "Signature.h"
#include "hlslspv/IR/ModuleBuilder.h"

namespace hlslspv::stage {

/// The value of type `Ty` that starts at scalar `Offset` of `Stored`, which is
/// what a variable holds for one vertex.
ir::Value *readField(ir::ModuleBuilder &B, ir::Value *Stored, uint32_t Offset,
                     const ir::Type *Ty);

/// The value for one vertex of an input that has `Registers`.
ir::Value *readRegisters(ir::ModuleBuilder &B, const Field &F, uint32_t Vertex);

/// A store to an output field, or to a part of one.
struct FieldStore {
  FieldStorage Storage;
  /// The type of the whole field.
  const ir::Type *Ty;
  /// Null unless the variable has an element per vertex.
  ir::Value *Vertex = nullptr;
  /// Selects the part of the field.
  llvm::ArrayRef<ir::Value *> Path = {};
  /// Whether to negate y, if the field is the position.
  bool InvertY = false;
};

void writeField(ir::ModuleBuilder &B, const FieldStore &To, ir::Value *V);

/// Writes the logical value `V` of one vertex to all of a parameter's fields.
void writeParameter(ir::ModuleBuilder &B, Repacker &Packer,
                    const FlatParameter &P, ir::Value *V, ir::Value *Vertex,
                    bool InvertY);

} // namespace hlslspv::stage
