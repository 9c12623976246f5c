/// What the source says about an entry point's inputs and outputs, kept in the
/// IR until the stage I/O pass turns it into variables.
///
/// The records are trivially destructible and live in the module's arena.
/// `fields(V)` calls `V(name, field)` for each field that the text form holds.
/// A field is a bool, a uint32_t, an optional uint32_t, an enum over uint32_t,
/// a StringRef, a Function or Type pointer (maybe null), another of these
/// records, or an ArrayRef of uint32_t or of records. Locations are not part of
/// the text.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"
#include "hlslspv/IR/Type.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace hlslspv::ir {

class Function;

/// A decoration that the source spells out with `vk::ext_decorate`.
struct StageDecoration {
  uint32_t Kind = 0;
  llvm::ArrayRef<uint32_t> Literals;
  /// The operand of `vk::ext_decorate_string`.
  llvm::StringRef Text;

  template <class Visitor> void fields(Visitor &&V) {
    V("kind", Kind);
    V("literals", Literals);
    V("text", Text);
  }
};

/// The attributes of one parameter, result or struct member.
struct StageAttributes {
  Location Loc;
  /// As written, with its index: "TEXCOORD3". Empty if there is none.
  llvm::StringRef Semantic;
  /// The argument of `vk::builtin`.
  llvm::StringRef BuiltIn;
  Location BuiltInLoc;
  std::optional<uint32_t> ExplicitLocation;
  /// The dual-source blending index.
  std::optional<uint32_t> Index;
  bool Linear = false;
  bool Flat = false;
  bool NoPerspective = false;
  bool Centroid = false;
  bool Sample = false;
  bool Precise = false;
  llvm::ArrayRef<StageDecoration> Decorations;

  template <class Visitor> void fields(Visitor &&V) {
    V("semantic", Semantic);
    V("builtin", BuiltIn);
    V("location", ExplicitLocation);
    V("index", Index);
    V("linear", Linear);
    V("flat", Flat);
    V("noperspective", NoPerspective);
    V("centroid", Centroid);
    V("sample", Sample);
    V("precise", Precise);
    V("decorations", Decorations);
  }
};

/// How a parameter meets the pipeline.
enum class ParameterKind : uint32_t {
  Plain,
  /// An array with an element per vertex: a geometry shader's primitive, or an
  /// `InputPatch`.
  InputVertices,
  OutputPatch,
  /// A geometry shader's output stream. Its value is the stream's number.
  Stream,
  MeshVertices,
  MeshPrimitives,
  MeshIndices,
  MeshPayload,
  RayPayload,
  HitAttributes,
  CallableData,
  NodeInput,
  NodeOutput,
};

/// The first operand of OpStagePointer, which says what the others are.
enum class PointerForm : uint32_t {
  /// A variable of the pointee's type.
  Whole,
  /// For each of the pointee's fields, its variable and a literal offset.
  Fields,
  /// The same for an element of the pointee, which is an array of vertices.
  PerVertex,
  /// A node's input variable, or the `TypeOperand` of an output's array. The
  /// result is a handle.
  NodePort,
  /// A handle of records, and the index of one.
  NodeRecord,
};

/// A parameter or the result of an entry or patch-constant function. An output
/// is passed by pointer; its type is that of the function's parameter.
struct StageParameter {
  llvm::StringRef Name;
  ParameterKind Kind = ParameterKind::Plain;
  bool In = false;
  bool Out = false;
  bool RelaxedPrecision = false;
  MatrixShape Matrix;
  StageAttributes Attributes;
  /// What is appended to a stream, or a node's array of records; otherwise
  /// null.
  const Type *Carried = nullptr;

  template <class Visitor> void fields(Visitor &&V) {
    V("name", Name);
    V("kind", Kind);
    V("in", In);
    V("out", Out);
    V("relaxed", RelaxedPrecision);
    V("rows", Matrix.Rows);
    V("columns", Matrix.Columns);
    V("row_major", Matrix.RowMajor);
    V("attributes", Attributes);
    V("carried", Carried);
  }
};

/// One record for each of a function's parameters, and one for its result.
struct StageSignature {
  llvm::ArrayRef<StageParameter> Parameters;
  StageParameter Result;

  template <class Visitor> void fields(Visitor &&V) {
    V("parameters", Parameters);
    V("result", Result);
  }
};

/// The signature of an entry point whose function still has parameters. The
/// stage I/O pass consumes it, and leaves the entry point without one.
struct EntryInterface {
  StageSignature Signature;
  /// A hull shader's patch-constant function.
  Function *PatchConstant = nullptr;
  StageSignature PatchConstantSignature;
  /// A hull shader's number of output control points.
  uint32_t ControlPoints = 0;

  template <class Visitor> void fields(Visitor &&V) {
    V("signature", Signature);
    V("patch_constant", PatchConstant);
    V("patch_constant_signature", PatchConstantSignature);
    V("control_points", ControlPoints);
  }
};

/// What the stage I/O pass leaves on a variable for reflection. It is not part
/// of the text form.
struct StageVariable {
  llvm::StringRef Semantic;
  /// D3D's index of its first register, which may not be the one in Semantic.
  uint32_t SemanticIndex = 0;
  MatrixShape Matrix;
};

} // namespace hlslspv::ir
