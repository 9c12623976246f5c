/// Flattens an entry point's parameters into the fields that cross the stage's
/// boundary, and checks each against its semantic.
#pragma once

#include "Semantics.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/IR/StageAttributes.h"
#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv {
class Repacker;
} // namespace hlslspv

namespace hlslspv::stage {

/// Where a field's value is kept.
struct FieldStorage {
  ir::GlobalVariable *Variable = nullptr;
  /// The field's first scalar in an array that several fields share.
  uint32_t Offset = 0;
};

/// A parameter, result or member that has a semantic and is not a struct.
struct Field {
  SignaturePoint At;
  Semantic Name;
  const SemanticRule *Rule;
  /// With the interpolation modifiers of the enclosing declarations.
  ir::StageAttributes Attributes;
  bool RelaxedPrecision;
  /// The repacked type, of one vertex.
  const ir::Type *Ty;
  /// The length of the per-vertex array around it; 0 if there is none.
  uint32_t Vertices;
  FieldStorage Storage = {};
  /// Whether it is a whole `out` parameter, and not a member of one.
  bool IsOutParameter = false;

  spv::BuiltIn builtIn() const;
};

/// One direction of a parameter, or a result.
struct FlatParameter {
  /// The logical type, of one vertex.
  const ir::Type *Ty;
  uint32_t Vertices;
  /// One for each of the repacked type's members.
  std::vector<Field> Fields = {};
};

/// Whether there is an interpolation modifier other than `nointerpolation`.
bool asksToInterpolate(const ir::StageAttributes &A);

/// A repacker that flattens structs and widens bools.
Repacker makeStageRepacker(ir::Module &M);

/// The result has too few fields if an error was reported.
FlatParameter flatten(ir::Module &M, Repacker &Packer, PassContext &Ctx,
                      const ir::StageParameter &Parameter, const ir::Type *Ty,
                      uint32_t Vertices, SignaturePoint At);

/// The number of scalars in a type without structs.
uint32_t countScalars(const ir::Type *Ty);

} // namespace hlslspv::stage
