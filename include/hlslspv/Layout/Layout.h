/// Sizes, alignments and offsets of logical types under each layout rule.
#pragma once

#include "hlslspv/IR/Type.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include <memory>
#include <vector>

namespace hlslspv {

struct LayoutOptions;

/// The rule that the command line gives a kind of buffer. Physical pointers
/// follow structured buffers.
ir::LayoutRule layoutRuleFor(ir::BufferKind Kind, const LayoutOptions &Opts);

/// A logical type with what only its declaration tells: the HLSL matrix that it
/// is, or is an array of.
struct DeclaredType {
  DeclaredType(const ir::Type *Ty, ir::MatrixShape Matrix = {})
      : Ty(Ty), Matrix(Matrix) {}
  DeclaredType(const ir::StructMember &Member)
      : Ty(Member.Ty), Matrix(Member.Matrix) {}

  /// Whether the type is the matrix itself, whatever stands for it in the IR.
  bool isMatrix() const;
  /// An array in the source, as opposed to an integer matrix.
  bool isArray() const { return Ty->isAnyArray() && !isMatrix(); }
  DeclaredType element() const { return {Ty->element(), Matrix}; }
  /// A matrix is stored as this many vectors of this length.
  unsigned storedVectors() const {
    return Matrix.RowMajor ? Matrix.Rows : Matrix.Columns;
  }
  unsigned storedLength() const {
    return Matrix.RowMajor ? Matrix.Columns : Matrix.Rows;
  }

  const ir::Type *Ty;
  ir::MatrixShape Matrix;
};

/// The bytes of a scalar (4 for bool), physical pointer or inline SPIR-V type.
uint32_t scalarSize(const ir::Type *Ty);

/// The name of a struct or, without the prefix of its block, of a cbuffer.
inline llvm::StringRef sourceName(const ir::StructType *Struct) {
  llvm::StringRef Name = Struct->name();
  Name.consume_front("type.");
  return Name;
}

inline bool hasExplicitOffset(const ir::StructType *Struct) {
  return llvm::any_of(Struct->members(), [](const ir::StructMember &Member) {
    return Member.ExplicitOffset.has_value();
  });
}

/// Whether the struct is `vk::compact`. Only its base class is not reorderable.
inline bool isCompact(const ir::StructType *Struct) {
  return Struct->count() != 0 && Struct->members().back().IsReorderable;
}

struct TypeLayout {
  /// Up to where the next member may start. 0 for a runtime array.
  uint32_t Size = 0;
  uint32_t Alignment = 1;
  /// Between an array's elements or a matrix's stored vectors. 0 for anything
  /// else, and for a matrix that is laid out as one vector.
  uint32_t Stride = 0;
};

struct StructLayout : TypeLayout {
  /// Both are indexed by member.
  std::vector<uint32_t> Offsets;
  std::vector<uint32_t> Sizes;
  /// The members' indices, by rising offset.
  std::vector<unsigned> Order;
};

class LayoutCalculator {
public:
  explicit LayoutCalculator(ir::LayoutRule Rule) : Rule(Rule) {}

  /// D3D's registers as `dxc -spirv` fills them, where its module is valid.
  static LayoutCalculator registersOfDXC();

  ir::LayoutRule rule() const { return Rule; }
  TypeLayout layout(DeclaredType T);
  /// That of `tightLayout`, if the struct's members are reorderable.
  const StructLayout &structLayout(const ir::StructType *Struct);
  /// The layout in the order of members that takes the fewest bytes, which is
  /// the declared one if none is better. A base class stays in front, and
  /// explicit offsets keep a struct as it is.
  StructLayout tightLayout(const ir::StructType *Struct);

  /// Whether a vector in \p T, which starts at \p Offset, crosses a 16-byte
  /// boundary that it need not. A relaxed rule avoids that only from the start
  /// of the vector's own struct.
  bool hasStraddlingVector(DeclaredType T, uint32_t Offset = 0);

  /// Reports explicit offsets in \p T that overlap or are misaligned, once for
  /// each struct.
  void checkOffsets(const ir::Type *T, DiagnosticSink &Diags);

  /// Points at the structs in \p T that another order would make smaller, once
  /// for each.
  void warnAboutPadding(const ir::Type *T, DiagnosticSink &Diags);

private:
  friend class OrderSearch;

  /// All that the members so far mean for the next one's offset.
  struct Cursor {
    uint32_t End = 0;
    bool IsMinimumPrecision = false;
  };

  TypeLayout vectorLayout(const ir::Type *Scalar, unsigned Count) const;
  TypeLayout matrixLayout(DeclaredType T) const;
  TypeLayout arrayLayout(DeclaredType T);
  uint32_t nextOffset(DeclaredType T, TypeLayout Own, uint32_t End) const;
  uint32_t reservedAfter(DeclaredType T) const;
  bool holdsD3DGlobals(const ir::StructType *Struct) const;
  uint32_t advance(Cursor &At, const ir::StructMember &Member,
                   bool IsD3DGlobal);
  std::vector<unsigned> declaredSequence(const ir::StructType *Struct) const;
  StructLayout place(const ir::StructType *Struct,
                     std::vector<unsigned> Sequence);

  ir::LayoutRule Rule;
  bool AsInDXC = false;
  llvm::DenseMap<const ir::Type *, std::unique_ptr<StructLayout>> Structs;
  llvm::DenseSet<const ir::Type *> Checked, Warned;
  llvm::DenseMap<std::pair<const ir::Type *, uint32_t>, bool> Straddling;
};

} // namespace hlslspv
