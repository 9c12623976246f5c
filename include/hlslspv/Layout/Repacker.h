/// Derives storage types from logical ones by rules, and converts between them.
/// Buffers, raw loads and stores, stage I/O and the host header all get their
/// types here. See docs/dev/repacker.md.
#pragma once

#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/Layout/Layout.h"
#include <cassert>
#include <deque>
#include <map>
#include <string>

namespace hlslspv {

/// Whose rules the storage types must satisfy. Where a type would break them at
/// its offset, it is inlined or split there, so that no byte moves.
enum class StorageTarget : uint8_t {
  Any,
  ScalarBlock,  ///< Vulkan with the scalarBlockLayout feature.
  StorageBlock, ///< Vulkan 1.0's storage buffers and push constants.
  UniformBlock, ///< Vulkan 1.0's uniform buffers.
  Host,         ///< C++, where vectors and matrices are arrays.
};

/// The twelfth rule, packing, is not here: a `vk::compact` struct asks for it.
struct RepackRules {
  /// A short array has one element, or few bytes under the layout.
  enum class Arrays : uint8_t { None, Short, All };
  enum class MatrixOrder : uint8_t { Declared, ByRows, ByColumns };

  /// A struct's members join the enclosing struct; otherwise it is repacked on
  /// its own.
  bool InlineStructs = false;
  Arrays InlineArrays = Arrays::None;
  /// A matrix becomes a member for each stored vector.
  bool SplitMatrices = false;
  bool SplitVectors = false;
  /// Which vectors a matrix is stored as.
  MatrixOrder Matrices = MatrixOrder::Declared;
  bool BoolAsUInt = false;

  /// Gives storage types offsets and strides. The rules below need one.
  ir::LayoutRule Layout = ir::LayoutRule::None;
  /// The layout places only the members of structs; the parts of arrays and
  /// matrices lie side by side.
  bool DenseSequences = false;
  /// A matrix's stored vectors, and an array's scalars or vectors, grow until
  /// their natural stride is the layout's.
  bool WidenRows = false;
  bool WidenScalars = false;
  bool WidenVectors = false;
  /// Fills each gap with a member.
  bool Pad = false;
  StorageTarget Target = StorageTarget::Any;
};

/// A step from a logical value to one of its parts.
struct Designator {
  const ir::StructMember *Member; ///< Null for an element, row or component.
  unsigned Index;
};

struct Packing;

/// One member of a storage struct.
struct StorageMember {
  const ir::Type *Ty = nullptr;
  /// The part of the logical value that it holds; empty for all of it.
  llvm::SmallVector<Designator, 2> Path;
  /// How that part is stored. Null for padding.
  const Packing *Source = nullptr;
  /// From the start of the logical value.
  uint32_t Offset = 0;
  /// What the target requires, and the bytes that it takes to be occupied.
  uint32_t Alignment = 1;
  uint32_t Extent = 0;
  uint32_t MatrixStride = 0;
  bool SpirvRowMajor = false;

  /// "lights[1].color".
  std::string name() const;
};

/// How one logical type is stored: as any number of members, which become
/// members of the enclosing storage struct.
struct Packing {
  enum FormKind : uint8_t {
    Same,       ///< Untouched.
    Bool,       ///< A bool or bool vector, as uints.
    Widened,    ///< A scalar or vector, as the start of Inner's vector.
    Transposed, ///< A matrix, as Inner's array of its columns.
    /// Member 0 is an array with each part as Inner. If something follows too
    /// closely, it stops short, and the other members hold the last part as
    /// Last.
    Array,
    Inlined, ///< Each of Parts has its own members.
    Wrapped, ///< Inner's members, as a struct.
  };
  struct Part {
    const Packing *Stored;
    unsigned FirstMember;
  };

  FormKind Form = Same;
  const ir::Type *Logical = nullptr;
  llvm::SmallVector<StorageMember, 1> Members;
  const Packing *Inner = nullptr;
  const Packing *Last = nullptr;
  std::vector<Part> Parts;

  /// The number of scalars, vectors and matrices that a conversion visits.
  uint64_t Leaves = 1;
  /// Whether it is a matrix whose rows are inlined, and lie across each other.
  bool IsInterleaved = false;
  /// Whether a conversion needs a loop.
  bool HasLongArray = false;
  /// Whether something widened may reach past the end of the buffer, so that
  /// only the components that hold data may be read.
  bool MayOverhang = false;
  /// False if the target's rules could not be met; Misfit is then the member at
  /// fault, if the type has members.
  bool Fits = true;
  const ir::StructMember *Misfit = nullptr;

  /// Whether it can only be stored as members of a struct.
  bool needsStruct() const {
    return Form == Inlined || Last ||
           ((Form == Widened || Form == Transposed) && Inner->needsStruct());
  }
  /// The storage type, unless `needsStruct`.
  const ir::Type *storage() const {
    assert(!Members.empty() && "an empty struct that is inlined has no type");
    return Members.front().Ty;
  }
  /// Whether this array itself is converted by a loop.
  bool isLongArray() const;
};

/// Packings live as long as the repacker; equal requests give the same one.
class Repacker {
public:
  Repacker(ir::Module &M, const RepackRules &Rules);

  const Packing &repack(DeclaredType T);
  /// Like `repack`, but always gives one storage type.
  const Packing &repackWhole(DeclaredType T);
  /// Stores the members of \p Content in \p Block, a new and empty struct.
  const Packing &repackInto(const ir::StructType *Content,
                            ir::StructType *Block);

  /// Whether a large struct is converted in place or by a call to a function
  /// that is made once for the type.
  enum class Conversion : uint8_t { Call, Inline };

  /// A value for each member of \p P. Under a layout, a packing with a long
  /// array is converted only in memory: see Access.h.
  llvm::SmallVector<ir::Value *> pack(ir::ModuleBuilder &B, const Packing &P,
                                      ir::Value *Logical);
  ir::Value *unpack(ir::ModuleBuilder &B, const Packing &P,
                    llvm::ArrayRef<ir::Value *> Values,
                    Conversion How = Conversion::Call);

  /// Like `unpack` and `pack`, where the members are not at hand as values.
  /// Each is asked for, or handed over, in the logical value's order. A member
  /// that is an array passes as its logical value, for the caller to loop over.
  using MemberReader = llvm::function_ref<ir::Value *(const StorageMember &)>;
  using MemberWriter =
      llvm::function_ref<void(const StorageMember &, ir::Value *)>;
  ir::Value *gather(ir::ModuleBuilder &B, const Packing &P, MemberReader Read);
  void scatter(ir::ModuleBuilder &B, const Packing &P, ir::Value *Logical,
               MemberWriter Write);

private:
  friend class PackingBuilder;
  friend class Converter;

  /// All that decides a packing. In a uniform block, `float3` is one member
  /// with {Alignment 16, Room 16}, and three with {Alignment 4, Room 12}, as it
  /// has them at offset 4. `int2x2` and `int2[2]` differ only in their shape.
  struct Key {
    const ir::Type *Ty;
    uint8_t Rows, Columns;
    bool RowMajor;
    uint32_t Alignment, Room;

    auto operator<=>(const Key &) const = default;
  };

  ir::Module &M;
  RepackRules Rules;
  LayoutCalculator Layouts;
  std::deque<Packing> Packings;
  std::map<Key, const Packing *> Planned;
  std::map<std::pair<const Packing *, uint32_t>, const Packing *> Wrappers;
  llvm::DenseMap<const Packing *, ir::Function *> Packers, Unpackers;
};

} // namespace hlslspv
