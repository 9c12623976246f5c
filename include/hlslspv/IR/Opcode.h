/// The IR's opcodes, and what executing each may do.
#pragma once

#include "hlslspv/IR/Phase.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>
#include <spirv/unified1/GLSL.std.450.h>
#include <spirv/unified1/spirv.hpp11>

namespace hlslspv::ir {

/// An opcode is a SPIR-V opcode (`Op::OpFAdd`), a GLSL.std.450 instruction
/// (`glsl(GLSLstd450Sqrt)`) or one of the IR's own (`ir::OpIf`).
///
/// A SPIR-V instruction has the operands that the specification lists after its
/// result type and id; numbers, enumerants and masks are `Literal`s.
/// Exceptions:
///  - OpVariable has no operand; its type gives the storage class.
///  - OpExtInst has a `String` naming the set, a `Literal`, then the arguments,
///    of which a `String` stands for an OpString.
///  - OpLabel, OpPhi, branches and merges never appear.
using Op = spv::Op;

inline constexpr uint32_t FirstGLSLOp = 0x10000;
inline constexpr uint32_t FirstOwnOp = 0x20000;

constexpr Op glsl(GLSLstd450 Inst) { return Op(FirstGLSLOp + Inst); }
constexpr bool isSpirvOp(Op O) { return uint32_t(O) < FirstGLSLOp; }
constexpr bool isOwnOp(Op O) { return uint32_t(O) >= FirstOwnOp; }
constexpr bool isGLSLOp(Op O) { return !isSpirvOp(O) && !isOwnOp(O); }
/// GLSLstd450Bad for any other opcode, so that one can switch on the result.
constexpr GLSLstd450 toGLSL(Op O) {
  return isGLSLOp(O) ? GLSLstd450(uint32_t(O) - FirstGLSLOp) : GLSLstd450Bad;
}

// Control instructions and their exits, described in Instruction.h. All these
// constants can be case labels.
inline constexpr Op OpIf = Op(FirstOwnOp);
inline constexpr Op OpLoop = Op(FirstOwnOp + 1);
inline constexpr Op OpSwitch = Op(FirstOwnOp + 2); ///< Not `Op::OpSwitch`.
inline constexpr Op OpExitIf = Op(FirstOwnOp + 3);
inline constexpr Op OpExitSwitch = Op(FirstOwnOp + 4);
inline constexpr Op OpFallthrough = Op(FirstOwnOp + 5);
inline constexpr Op OpBreak = Op(FirstOwnOp + 6);
inline constexpr Op OpContinue = Op(FirstOwnOp + 7);
inline constexpr Op OpNextIteration = Op(FirstOwnOp + 8);
inline constexpr Op OpBreakIf = Op(FirstOwnOp + 9);

/// (buffer handle) -> pointer to the buffer's content struct.
inline constexpr Op OpBufferData = Op(FirstOwnOp + 10);
/// (buffer handle) -> pointer to the buffer's int counter.
inline constexpr Op OpBufferCounter = Op(FirstOwnOp + 11);
/// (byte-address buffer handle, byte offset, `Literal` column-major) -> value.
/// The literal is 1 for a matrix, or an array of them, that is not row_major.
inline constexpr Op OpRawLoad = Op(FirstOwnOp + 12);
/// (byte-address buffer handle, byte offset, value, `Literal` column-major).
inline constexpr Op OpRawStore = Op(FirstOwnOp + 13);
/// (`Literal` opcode, operands...): inline SPIR-V, which no pass interprets.
inline constexpr Op OpVerbatim = Op(FirstOwnOp + 14);
/// (literals and variables...) -> pointer that stands for a mesh output or a
/// payload until its accesses are rewritten.
inline constexpr Op OpStagePointer = Op(FirstOwnOp + 15);
/// (stream, vertex): a geometry shader's Append.
inline constexpr Op OpStreamAppend = Op(FirstOwnOp + 16);
/// (`Literal` GLSL.std.450 instruction, input value [, argument]) -> value.
inline constexpr Op OpInterpolateAttribute = Op(FirstOwnOp + 17);
/// (input value, vertex) -> value.
inline constexpr Op OpAttributeAtVertex = Op(FirstOwnOp + 18);
/// (value, `Literal` indices...): from here on, that part of the instruction's
/// `Source` variable has this value. It keeps nothing alive; see DebugInfo.h.
inline constexpr Op OpDebugValue = Op(FirstOwnOp + 19);

constexpr bool isControl(Op O) { return O >= OpIf && O <= OpSwitch; }
constexpr bool isExit(Op O) { return O >= OpExitIf && O <= OpBreakIf; }
/// The control instruction that an exit with this opcode belongs to.
Op controlOf(Op Exit);
/// OpKill and the other terminators that leave every function at once.
constexpr bool endsInvocation(Op O) {
  return O == Op::OpKill || O == Op::OpTerminateInvocation ||
         O == Op::OpIgnoreIntersectionKHR || O == Op::OpTerminateRayKHR ||
         O == Op::OpEmitMeshTasksEXT;
}
/// Exits, returns, OpUnreachable and what ends the invocation.
bool isTerminator(Op O);

/// Whether an instruction may be legal only once its operands are traced to the
/// variables or constants that they come from, through parameters too.
bool needsTracedOperands(Op O);
/// The first phase that lacks this opcode of the IR's own; nothing for an
/// opcode that the writer knows.
std::optional<Phase> phaseWithout(Op O);

/// What an instruction does besides computing a result from its operands.
struct Effects {
  /// The result depends on memory or other state that can change.
  bool Reads = false;
  /// It changes memory or is otherwise observable, so it stays though unused.
  bool Writes = false;
  /// It communicates with other invocations (derivatives, wave operations), so
  /// it must not move across control flow.
  bool Convergent = false;

  bool isPure() const { return !Reads && !Writes && !Convergent; }
};

/// Calls, control instructions and unknown opcodes have every effect.
Effects effectsOf(Op O);

/// As in the text form: "FAdd", "GLSL.Sqrt", "if".
llvm::StringRef opcodeName(Op O);
std::optional<Op> parseOpcode(llvm::StringRef Name);

} // namespace hlslspv::ir
