/// A run of encoded SPIR-V instructions.
#pragma once

#include "hlslspv/IR/Opcode.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace hlslspv::writer {

using Id = uint32_t;
using WordList = llvm::SmallVector<uint32_t, 16>;

inline constexpr size_t MaxInstructionWords = 0xFFFF;

/// Appends \p Text as a literal string: null-terminated, padded to whole words.
inline void appendString(WordList &Words, llvm::StringRef Text) {
  Text = Text.take_front(Text.find('\0')); // It ends there, as in C.
  size_t Start = Words.size();
  Words.resize(Start + Text.size() / 4 + 1);
  for (size_t I = 0; I < Text.size(); ++I)
    Words[Start + I / 4] |= uint32_t(uint8_t(Text[I])) << I % 4 * 8;
}

struct Section {
  void add(ir::Op Opcode, llvm::ArrayRef<uint32_t> Operands = {}) {
    assert(ir::isSpirvOp(Opcode) && "the opcode has no encoding");
    Overflowed |= Operands.size() >= MaxInstructionWords;
    Words.push_back(uint32_t(Operands.size() + 1) << spv::WordCountShift |
                    uint32_t(Opcode));
    Words.insert(Words.end(), Operands.begin(), Operands.end());
  }

  /// An instruction whose last operand is a string.
  void add(ir::Op Opcode, llvm::ArrayRef<uint32_t> Operands,
           llvm::StringRef Text) {
    WordList All(Operands);
    appendString(All, Text);
    add(Opcode, All);
  }

  std::vector<uint32_t> Words;
  /// Whether some instruction was too long to encode.
  bool Overflowed = false;
};

} // namespace hlslspv::writer
