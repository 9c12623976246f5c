/// What each semantic means at each place where a stage meets the pipeline.
#pragma once

#include "hlslspv/Basic/Target.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <spirv/unified1/spirv.hpp11>

namespace hlslspv::stage {

/// A group of a stage's inputs or outputs that follow the same rules. Each is
/// one bit, so that a rule can name several.
enum SignaturePoint : uint32_t {
  VertexIn = 1 << 0,
  VertexOut = 1 << 1,
  HullIn = 1 << 2,
  HullPointIn = 1 << 3,
  HullPointOut = 1 << 4,
  PatchFunctionIn = 1 << 5,
  PatchOut = 1 << 6,
  DomainIn = 1 << 7,
  DomainPointIn = 1 << 8,
  DomainOut = 1 << 9,
  GeometryIn = 1 << 10,
  GeometryVertexIn = 1 << 11,
  GeometryOut = 1 << 12,
  PixelIn = 1 << 13,
  PixelOut = 1 << 14,
  ComputeIn = 1 << 15,
  MeshIn = 1 << 16,
  MeshVertexOut = 1 << 17,
  MeshPrimitiveOut = 1 << 18,
  AmplificationIn = 1 << 19,
  /// Where a stage has no way out, such as a compute shader's result.
  NoOutput = 1 << 20,
};

inline constexpr uint32_t OutputPoints =
    VertexOut | HullPointOut | PatchOut | DomainOut | GeometryOut | PixelOut |
    MeshVertexOut | MeshPrimitiveOut | NoOutput;

constexpr bool isOutput(SignaturePoint P) { return (P & OutputPoints) != 0; }

/// Whether variables at `P` say how they are interpolated.
constexpr bool isInterpolated(SignaturePoint P) {
  return (P & (VertexOut | MeshVertexOut | PixelIn)) != 0;
}

/// Whether variables at `P` exist once for each tessellation patch.
constexpr bool isPerPatch(SignaturePoint P) {
  return (P & (PatchOut | DomainIn)) != 0;
}

/// "a vertex shader's input", for messages.
std::string describe(SignaturePoint P);

/// A semantic split into its name and its index.
struct Semantic {
  /// As written, or the name and the index where the index was counted on.
  std::string Text;
  llvm::StringRef Name;
  uint32_t Index = 0;

  static Semantic parse(llvm::StringRef Text);
  /// The semantic of the next member that inherits this one.
  Semantic next() const;
  bool isTarget() const { return Name.equals_insensitive("SV_Target"); }
};

/// The type that Vulkan requires of a built-in. The source may declare fewer
/// components, or another scalar type.
enum class Form : uint8_t {
  /// Whatever the source declares.
  Declared,
  Bool,
  Float,
  Float3,
  Float4,
  FloatArray2,
  FloatArray4,
  /// 32-bit integers, signed if the source's are.
  Int,
  Int3,
  IntArray,
  UIntArray1,
  /// A slice of the one array that holds all clip or all cull distances.
  Distances,
};

struct SemanticRule {
  llvm::StringLiteral Name;
  uint32_t Points;
  /// `Max` for a variable that takes a location.
  spv::BuiltIn BuiltIn = spv::BuiltIn::Max;
  Form Type = Form::Declared;
  Version Since{6, 0};

  bool isBuiltIn() const { return BuiltIn != spv::BuiltIn::Max; }
};

/// Whether the name starts as a system value's does but is none.
bool isUnknownSystemValue(llvm::StringRef Name);

/// What a misspelt name was meant to be; empty if nothing is near.
std::string nearestSystemValue(llvm::StringRef Typo);
std::string nearestVulkanBuiltIn(llvm::StringRef Typo);

/// The rule for a semantic's name, or null if it is not allowed at `P`.
const SemanticRule *findSemanticRule(llvm::StringRef Name, SignaturePoint P);

/// The rule for the argument of `vk::builtin`, or null if there is no such
/// built-in.
const SemanticRule *findVulkanBuiltIn(llvm::StringRef Name);

} // namespace hlslspv::stage
