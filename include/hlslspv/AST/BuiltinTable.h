/// The table of intrinsics and methods, which the checker and lowering share.
/// Its rows are in Builtins.def.
#pragma once

#include "hlslspv/AST/BuiltinSignature.h"
#include "hlslspv/AST/Types.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace hlslspv {

/// The scalar kinds that a signature's `T` can stand for.
struct KindRange {
  uint32_t Kinds = 0;
  /// What any other kind converts to; without one, other kinds are refused.
  std::optional<ScalarKind> Fallback;
  /// Whether literals are computed as doubles where their use asks for that,
  /// although other doubles are converted: SPIR-V has more forms than HLSL.
  bool WidensLiterals = false;

  constexpr bool contains(ScalarKind Kind) const {
    return (Kinds >> static_cast<unsigned>(Kind) & 1) != 0;
  }
  constexpr bool computesDoubles() const {
    return WidensLiterals || contains(ScalarKind::Double);
  }
};

/// Some of Owners.
using OwnerSet = uint64_t;

/// Sets of objects that have the same methods. A function belongs to Free or
/// Vk.
struct Owners {
  enum : OwnerSet {
    Free = 1ULL << 0,
    Vk = 1ULL << 1,
    Tex1D = 1ULL << 2,
    Tex2D = 1ULL << 3,
    Tex3D = 1ULL << 4,
    TexCube = 1ULL << 5,
    TexMS = 1ULL << 6,
    RWTex = 1ULL << 7,
    RWTexMS = 1ULL << 8,
    TypedBuffer = 1ULL << 9,
    Subpass = 1ULL << 10,
    SubpassMS = 1ULL << 11,
    Structured = 1ULL << 12,
    RWStructured = 1ULL << 13,
    Append = 1ULL << 14,
    Consume = 1ULL << 15,
    Bytes = 1ULL << 16,
    RWBytes = 1ULL << 17,
    Patch = 1ULL << 18,
    Stream = 1ULL << 19,
    Query = 1ULL << 20,
    Pointer = 1ULL << 21,
    Heap = 1ULL << 22,
    Levels = 1ULL << 23,
    NodeRecord = 1ULL << 24,
    NodeInputs = 1ULL << 25,
    EmptyInput = 1ULL << 26,
    NodeRecords = 1ULL << 27,
    Output = 1ULL << 28,
    EmptyOutput = 1ULL << 29,
    Outputs = 1ULL << 30,
    Feedback = 1ULL << 31,
  };

  /// The one set that holds `Object`, or 0 if it has no methods.
  static OwnerSet of(const ObjectRow &Object);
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

/// What an intrinsic computes, where the front end has to know: to evaluate it,
/// or to bound its result on literals.
enum class MathFunction : uint8_t {
  None,
  Abs,
  Acos,
  AsFloat,
  AsInt,
  AsUInt,
  Asin,
  Atan,
  Atan2,
  Ceil,
  Clamp,
  Cos,
  Cosh,
  Degrees,
  Exp,
  Exp2,
  Floor,
  Fmod,
  Frac,
  InnerProduct,
  Ldexp,
  Lerp,
  Log,
  Log10,
  Log2,
  Mad,
  Max,
  Min,
  Pow,
  Radians,
  Rcp,
  Round,
  Rsqrt,
  Saturate,
  Select,
  Sin,
  Sinh,
  SmoothStep,
  Sqrt,
  Step,
  Tan,
  Tanh,
  Trunc,
};

/// A row's column of traits, whose parts are joined with `|`.
struct BuiltinTraits {
  uint32_t Flags = 0;
  OperandRule Rule = OperandRule::None;
  MathFunction Math = MathFunction::None;

  constexpr BuiltinTraits(uint32_t Flags) : Flags(Flags) {}
  constexpr explicit BuiltinTraits(OperandRule Rule) : Rule(Rule) {}
  constexpr explicit BuiltinTraits(MathFunction Math) : Math(Math) {}

  friend constexpr BuiltinTraits operator|(uint32_t Flags, BuiltinTraits Rest) {
    Rest.Flags |= Flags;
    return Rest;
  }
};

struct BuiltinRow {
  /// The first four are those of BuiltinEffects. A method of a resource that
  /// cannot be written never Reads, whatever its row says.
  enum Trait : uint16_t {
    Pure = 0,
    Reads = 1 << 0,
    Writes = 1 << 1,
    Convergent = 1 << 2,
    MayFault = 1 << 3,
    /// Needs subgroup operations.
    Subgroup = 1 << 4,
    /// Gives each lane of a wave its own result, even from equal arguments.
    PerLane = 1 << 5,
    /// Waits for all threads of the group; if it takes OperandRole::Semantics,
    /// only when that has GroupSync.
    WaitsForGroup = 1 << 6,
    /// Exists from shader model 6.10 on.
    Model610 = 1 << 7,
    /// Is written with brackets, not called by name.
    Subscript = 1 << 8,
    /// Is a member that takes two subscripts: `t.mips[a][b]`.
    TwoIndices = 1 << 9,
    /// Is Direct3D 9's, and does not hide a shader's own function.
    Legacy = 1 << 10,
  };

  OwnerSet Owner;
  llvm::StringLiteral Name;
  const BuiltinSignature &Signature;
  KindRange Range;
  BuiltinTraits Traits;

  bool has(Trait T) const { return (Traits.Flags & T) != 0; }
  OperandRule rule() const { return Traits.Rule; }
  MathFunction math() const { return Traits.Math; }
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

/// The first row called \p Name that one of \p Among owns, or null.
const BuiltinRow *findBuiltin(llvm::StringRef Name, OwnerSet Among);

/// The next such row after \p Row, with the same name, or null.
const BuiltinRow *findNextBuiltin(const BuiltinRow &Row, OwnerSet Among);

/// The row that `Function` was made from, or null.
const BuiltinRow *builtinRow(const clang::FunctionDecl &Function);

/// Records that `Function` was made from `Row`.
void tagBuiltin(clang::FunctionDecl &Function, const BuiltinRow &Row);

} // namespace hlslspv
