/// The verifier's rules for the types of operands and results.
#pragma once

namespace hlslspv::ir {

class Instruction;

inline const char *unless(bool Holds, const char *Fault) {
  return Holds ? nullptr : Fault;
}

/// What is wrong with the types of \p I, or null. \p I has as many operands as
/// the grammar asks for. What only SPIR-V's validator knows is left to it.
const char *findTypeFault(const Instruction &I);

/// What is wrong with the operands of \p I, or null. \p I has one of the IR's
/// own opcodes, and is neither a control instruction nor an exit.
const char *findOwnOpcodeFault(const Instruction &I);

} // namespace hlslspv::ir
