/// Flattens an entry point's parameters into the fields that cross the stage's
/// boundary, and checks each against its semantic.
#pragma once

#include "Semantics.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/IR/StageAttributes.h"
#include "hlslspv/Layout/Repacker.h"
#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv::stage {

/// Where a field's value is kept.
struct FieldStorage {
  ir::GlobalVariable *Variable = nullptr;
  /// The field's first scalar in an array that several fields share.
  uint32_t Offset = 0;
};

/// One of the registers that D3D would give the value in an input variable.
struct RegisterSource {
  ir::GlobalVariable *Variable;
  /// Of one vertex.
  DeclaredType Ty;
  unsigned Register;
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
  ir::MatrixShape Matrix = {};
  /// D3D's index of the semantic of its first register. It is not that of Name
  /// after an array or a matrix that inherits the same semantic.
  uint32_t SemanticIndex = 0;
  FieldStorage Storage = {};
  /// For an input that has no variable of its own, since the previous stage
  /// groups the registers in another way: where each of them is.
  std::vector<RegisterSource> Registers = {};
  /// Whether it is a whole `out` parameter, and not a member of one.
  bool IsOutParameter = false;

  spv::BuiltIn builtIn() const;
  DeclaredType declaredType() const { return {Ty, Matrix}; }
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

/// A repacker with a member for each of D3D's registers, and so for each index
/// of a semantic: a scalar, a vector, or one stored vector of a matrix.
Repacker makeRegisterRepacker(ir::Module &M);

/// How many members that would give, without making them. An empty struct
/// counts as one, so that this also bounds the work.
uint64_t countRegisters(DeclaredType T);

/// The result has too few fields if an error was reported.
FlatParameter flatten(ir::Module &M, Repacker &Packer, PassContext &Ctx,
                      const ir::StageParameter &Parameter, const ir::Type *Ty,
                      uint32_t Vertices, SignaturePoint At);

/// The number of scalars in a type without structs.
uint32_t countScalars(const ir::Type *Ty);

} // namespace hlslspv::stage
