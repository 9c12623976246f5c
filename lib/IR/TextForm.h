/// The spellings that the printer and the reader share.
#pragma once

#include "hlslspv/IR/Type.h"
#include "llvm/ADT/StringExtras.h"

namespace hlslspv::ir::text {

/// Sets apart values or structs of the same name: `%x`, `%x~1`.
inline constexpr char SuffixMark = '~';

inline bool isWordCharacter(char C) {
  return llvm::isAlnum(C) || C == '_' || C == '.';
}

/// Indexed by LayoutRule.
inline constexpr llvm::StringLiteral LayoutRuleNames[] = {
    "None",          "Std140",      "Std430",        "RelaxedStd140",
    "RelaxedStd430", "D3DConstant", "D3DStructured", "Scalar"};

/// Indexed by BufferKind.
inline constexpr llvm::StringLiteral BufferKindNames[] = {
    "CBuffer",
    "Globals",
    "ConstantBuffer",
    "TBuffer",
    "TextureBuffer",
    "Structured",
    "RWStructured",
    "RasterizerOrderedStructured",
    "Append",
    "Consume",
    "ByteAddress",
    "RWByteAddress",
    "RasterizerOrderedByteAddress",
    "PushConstant",
    "ShaderRecordKHR",
    "ShaderRecordNV"};

/// Calls `Visit(name, field)` for each field of a record's text form.
template <typename Record, typename Visitor>
void visitFields(Record &R, Visitor &&Visit) {
  R.fields(Visit);
}

template <typename Visitor> void visitFields(BitField &Field, Visitor &&Visit) {
  Visit("name", Field.Name);
  Visit("type_name", Field.TypeName);
  Visit("offset", Field.BitOffset);
  Visit("width", Field.Width);
  Visit("signed", Field.IsSigned);
}

template <typename Visitor>
void visitFields(StructMember &Member, Visitor &&Visit) {
  Visit("type_name", Member.TypeName);
  Visit("rows", Member.Matrix.Rows);
  Visit("columns", Member.Matrix.Columns);
  Visit("row_major", Member.Matrix.RowMajor);
  Visit("offset", Member.ExplicitOffset);
  Visit("register_offset", Member.IsRegisterOffset);
  Visit("base", Member.IsBase);
  Visit("reorderable", Member.IsReorderable);
  Visit("relaxed", Member.RelaxedPrecision);
  Visit("precise", Member.Precise);
  Visit("bit_fields", Member.BitFields);
  Visit("stage", Member.Stage);
}

} // namespace hlslspv::ir::text
