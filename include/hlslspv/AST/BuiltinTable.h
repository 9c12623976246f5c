/// The table of intrinsics and methods, which the checker and lowering share.
/// Its rows are in Builtins.def.
#pragma once

#include "hlslspv/AST/Types.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace hlslspv {

struct ObjectRow;

/// The scalar kinds that a signature's `T` can stand for.
struct KindRange {
  uint32_t Kinds = 0;
  /// What any other kind converts to; without one, other kinds are refused.
  std::optional<ScalarKind> Fallback;

  constexpr bool contains(ScalarKind Kind) const {
    return (Kinds >> static_cast<unsigned>(Kind) & 1) != 0;
  }
};

/// Sets of objects that have the same methods. A function belongs to Free or
/// Vk.
struct Owners {
  enum : uint32_t {
    Free = 1 << 0,
    Vk = 1 << 1,
    Tex1D = 1 << 2,
    Tex2D = 1 << 3,
    Tex3D = 1 << 4,
    TexCube = 1 << 5,
    TexMS = 1 << 6,
    RWTex = 1 << 7,
    RWTexMS = 1 << 8,
    TypedBuffer = 1 << 9,
    Subpass = 1 << 10,
    SubpassMS = 1 << 11,
    Structured = 1 << 12,
    RWStructured = 1 << 13,
    Append = 1 << 14,
    Consume = 1 << 15,
    Bytes = 1 << 16,
    RWBytes = 1 << 17,
    Patch = 1 << 18,
    Stream = 1 << 19,
    Query = 1 << 20,
    Pointer = 1 << 21,
    Heap = 1 << 22,
    Levels = 1 << 23,
    NodeRecord = 1 << 24,
    NodeInputs = 1 << 25,
    EmptyInput = 1 << 26,
    NodeRecords = 1 << 27,
    Output = 1 << 28,
    EmptyOutput = 1 << 29,
    Outputs = 1 << 30,
  };

  /// The one set that holds `Object`, or 0 if it has no methods.
  static uint32_t of(const ObjectRow &Object);
};

/// What a call must keep to besides its signature. lib/Sema/Rules checks it.
enum class OperandRule : uint8_t {
  None,
  AtomicDestination,
  ConstantFlags,
  WordPairs,
  LoadAlignment,
  StoreAlignment,
  LiteralFormat,
  SharedInput,
  SecondSubscript,
  ConvertedElement,
};

struct BuiltinRow {
  /// The first four are those of BuiltinEffects. A method of a resource that
  /// cannot be written never Reads, whatever its row says.
  enum Trait : uint8_t {
    Pure = 0,
    Reads = 1 << 0,
    Writes = 1 << 1,
    Convergent = 1 << 2,
    MayFault = 1 << 3,
    /// Needs subgroup operations.
    Subgroup = 1 << 4,
    /// Exists from shader model 6.10 on.
    Model610 = 1 << 5,
    /// Is written with brackets, not called by name.
    Subscript = 1 << 6,
  };

  uint32_t Owner;
  llvm::StringLiteral Name;
  llvm::StringLiteral Signature;
  KindRange Range;
  unsigned Traits;

  /// A rule takes the bits of Traits from this one on.
  static constexpr unsigned RuleShift = 16;

  bool has(Trait T) const { return (Traits & T) != 0; }
  OperandRule rule() const { return OperandRule(Traits >> RuleShift); }
};

/// The first argument of `Barrier`.
inline constexpr unsigned UavMemory = 1;
inline constexpr unsigned GroupSharedMemory = 2;
inline constexpr unsigned NodeInputMemory = 4;
inline constexpr unsigned NodeOutputMemory = 8;

/// The second argument of `Barrier`.
inline constexpr unsigned GroupSync = 1;
inline constexpr unsigned GroupScope = 2;
inline constexpr unsigned DeviceScope = 4;

/// All rows, in the order of Builtins.def.
llvm::ArrayRef<BuiltinRow> builtinRows();

/// The row that `Function` was made from, or null.
const BuiltinRow *builtinRow(const clang::FunctionDecl &Function);

/// Records that `Function` was made from `Row`.
void tagBuiltin(clang::FunctionDecl &Function, const BuiltinRow &Row);

} // namespace hlslspv
