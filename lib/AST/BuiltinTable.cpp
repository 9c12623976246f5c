/// The rows of Builtins.def, less their lowerings, and their index by name. All
/// of it is constant, so a run pays only for the rows that it looks up.
#include "hlslspv/AST/BuiltinTable.h"
#include "SignatureParser.h"

namespace hlslspv {
namespace {

using K = ScalarKind;

template <typename... Ts> constexpr uint32_t kinds(Ts... Kinds) {
  return (... | (1U << static_cast<unsigned>(Kinds)));
}

constexpr uint32_t Float32Kinds = kinds(K::Float, K::Half);
constexpr uint32_t Float16Kinds =
    kinds(K::Float16, K::NativeMin10Float, K::NativeMin16Float);
constexpr uint32_t FloatKinds =
    Float32Kinds | Float16Kinds | kinds(K::Min10Float, K::Min16Float);
constexpr uint32_t NativeMinIntKinds =
    kinds(K::NativeMin12Int, K::NativeMin16Int, K::NativeMin16UInt);
constexpr uint32_t Int16Kinds = kinds(K::Int16, K::UInt16);
constexpr uint32_t Int32Kinds = kinds(K::Int, K::UInt);
constexpr uint32_t Int64Kinds = kinds(K::Int64, K::UInt64);
constexpr uint32_t IntKinds = Int16Kinds | Int32Kinds | Int64Kinds;
constexpr uint32_t NumberKinds =
    FloatKinds | IntKinds | NativeMinIntKinds |
    kinds(K::Double, K::Min12Int, K::Min16Int, K::Min16UInt);

constexpr KindRange Fixed;
constexpr KindRange Floats32{Float32Kinds, K::Float};
constexpr KindRange Floats{FloatKinds, K::Float};
constexpr KindRange WideFloats{FloatKinds, K::Float, /*WidensLiterals=*/true};
constexpr KindRange AllFloats{FloatKinds | kinds(K::Double), K::Float};
constexpr KindRange Integers{IntKinds, K::Int};
constexpr KindRange Integers16Or32{Int16Kinds | Int32Kinds, K::Int};
constexpr KindRange Integers64{Int64Kinds, K::Int64};
constexpr KindRange Numbers{NumberKinds, K::Float};
constexpr KindRange Anything{NumberKinds | kinds(K::Bool), K::Float};
constexpr KindRange Only16{Int16Kinds | NativeMinIntKinds | Float16Kinds};
constexpr KindRange Only32{Int32Kinds | Float32Kinds};
constexpr KindRange OnlyDouble{kinds(K::Double)};
constexpr KindRange OnlyUInt32{kinds(K::UInt)};
constexpr KindRange OnlySigned16Or32{
    kinds(K::NativeMin12Int, K::NativeMin16Int, K::Int16, K::Int)};
constexpr KindRange AtomicIntegers{Int32Kinds | Int64Kinds};
constexpr KindRange AtomicNumbers{Int32Kinds | Int64Kinds | Float32Kinds};

/// A scope in which the rows can name owners and traits plainly.
struct Table : Owners {
  using enum BuiltinRow::Trait;

  static constexpr OwnerSet Fetchable = Tex1D | Tex2D | Tex3D;
  static constexpr OwnerSet Mipmapped = Fetchable | TexCube;
  static constexpr OwnerSet Comparable = Tex1D | Tex2D | TexCube;

  static constexpr unsigned Load = Reads | MayFault;
  static constexpr unsigned Update = Load | Writes;
  static constexpr unsigned Implicit = Load | Convergent;
  static constexpr unsigned Sync = Reads | Writes | Convergent;

  static constexpr BuiltinRow Rows[] = {
#define Rule(Name) BuiltinTraits(OperandRule::Name)
#define Computes(Name) BuiltinTraits(MathFunction::Name)
#define BUILTIN(Owner, Name, Signature, Range, Traits, ...)                    \
  {Owner, Name, notation::Parsed<Signature>, Range, Traits},
#include "hlslspv/AST/Builtins.def"
  };
};

/// A hash table whose chains keep the order of the rows.
struct NameIndex {
  static constexpr uint16_t End = std::size(Table::Rows);
  static constexpr unsigned Buckets = 1024;

  uint16_t First[Buckets];
  uint16_t Next[End];

  static constexpr unsigned bucket(std::string_view Name) {
    unsigned Hash = 0;
    for (char Letter : Name)
      Hash = Hash * 31 + static_cast<unsigned char>(Letter);
    return Hash % Buckets;
  }

  consteval NameIndex() {
    for (uint16_t &Head : First)
      Head = End;
    for (uint16_t Row = End; Row-- != 0;)
      Next[Row] = std::exchange(First[bucket(Table::Rows[Row].Name)], Row);
  }
};

constexpr NameIndex Index;

const BuiltinRow *searchChain(uint16_t At, llvm::StringRef Name,
                              OwnerSet Among) {
  for (; At != NameIndex::End; At = Index.Next[At])
    if (const BuiltinRow &Row = Table::Rows[At];
        (Row.Owner & Among) != 0 && Row.Name == Name)
      return &Row;
  return nullptr;
}

} // namespace

llvm::ArrayRef<BuiltinRow> builtinRows() { return Table::Rows; }

const BuiltinRow *findBuiltin(llvm::StringRef Name, OwnerSet Among) {
  return searchChain(Index.First[NameIndex::bucket(Name)], Name, Among);
}

const BuiltinRow *findNextBuiltin(const BuiltinRow &Row, OwnerSet Among) {
  return searchChain(Index.Next[&Row - std::begin(Table::Rows)], Row.Name,
                     Among);
}

} // namespace hlslspv
