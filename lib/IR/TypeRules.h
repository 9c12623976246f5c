/// The verifier's rules for the types of operands and results.
#pragma once

namespace hlslspv::ir {

class Instruction;

/// What is wrong with the types of \p I, or null. \p I has as many operands as
/// the grammar asks for. What only SPIR-V's validator knows is left to it.
const char *findTypeFault(const Instruction &I);

} // namespace hlslspv::ir
