/// Look-ups in the tables generated from SPIRV-Headers' grammar.

#include "hlslspv/IR/Grammar.h"
#include "llvm/ADT/STLExtras.h"
#include <array>

namespace hlslspv::ir::grammar {
namespace {

#include "hlslspv/IR/GrammarTables.inc"

/// The rows of the common opcodes, which passes look up all the time.
constexpr auto CoreOpcodeRows = [] {
  std::array<uint16_t, 512> Rows = {};
  for (uint16_t Row = 0; Entries[Row].Value < Rows.size(); ++Row)
    Rows[Entries[Row].Value] = Row;
  return Rows;
}();

llvm::ArrayRef<Entry> entriesOf(Family Among) {
  const uint16_t *Start = &FamilyStarts[unsigned(Among)];
  return {Entries + Start[0], Entries + Start[1]};
}

} // namespace

llvm::StringRef Entry::name() const { return Text + NameOffset; }

llvm::ArrayRef<uint32_t> Entry::capabilities() const {
  return {Lists + ListOffset, NumCapabilities};
}

llvm::SmallVector<llvm::StringRef, 4> Entry::extensions() const {
  llvm::SmallVector<llvm::StringRef, 4> Names;
  for (unsigned I = 0; I < NumExtensions; ++I)
    Names.push_back(Text + Lists[ListOffset + NumCapabilities + I]);
  return Names;
}

const Entry *find(Family Among, uint32_t Value) {
  llvm::ArrayRef<Entry> All = entriesOf(Among);
  const Entry *Found = llvm::partition_point(
      All, [&](const Entry &E) { return E.Value < Value; });
  return Found != All.end() && Found->Value == Value ? Found : nullptr;
}

const Entry *find(Family Among, llvm::StringRef Name) {
  for (const Entry &E : entriesOf(Among))
    if (E.name() == Name)
      return &E;
  return nullptr;
}

const Entry *find(Op Opcode) {
  if (isGLSLOp(Opcode))
    return find(Family::GLSL, toGLSL(Opcode));
  if (uint32_t(Opcode) < std::size(CoreOpcodeRows)) {
    const Entry &Row = Entries[CoreOpcodeRows[uint32_t(Opcode)]];
    return Row.Value == uint32_t(Opcode) ? &Row : nullptr;
  }
  return find(Family::Opcode, uint32_t(Opcode));
}

} // namespace hlslspv::ir::grammar
