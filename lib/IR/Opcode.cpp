/// The names and effects of opcodes.

#include "hlslspv/IR/Opcode.h"
#include "hlslspv/IR/Grammar.h"

namespace hlslspv::ir {
namespace {

constexpr Effects Pure;
constexpr Effects Reads{.Reads = true};
constexpr Effects Writes{.Reads = true, .Writes = true};
constexpr Effects Derives{.Convergent = true};
constexpr Effects Communicates{.Reads = true, .Convergent = true};
constexpr Effects Anything{.Reads = true, .Writes = true, .Convergent = true};

enum OperandNeeds : bool { AnyOperands, TracedOperands };

struct OwnOpcode {
  char Name[24];
  Effects Does;
  OperandNeeds Needs = AnyOperands;
  std::optional<Phase> GoneIn = {};
};

/// In the order of their values.
constexpr OwnOpcode OwnOpcodes[] = {
    {"if", Anything},
    {"loop", Anything},
    {"switch", Anything},
    {"exit_if", Anything},
    {"exit_switch", Anything},
    {"fallthrough", Anything},
    {"break", Anything},
    {"continue", Anything},
    {"next_iteration", Anything},
    {"break_if", Anything},
    {"buffer_data", Pure, AnyOperands, Phase::BuffersRepacked},
    {"buffer_counter", Pure, AnyOperands, Phase::BuffersRepacked},
    {"raw_load", Reads, AnyOperands, Phase::RawAccessExpanded},
    {"raw_store", Writes, AnyOperands, Phase::RawAccessExpanded},
    {"verbatim", Anything, TracedOperands},
    {"stage_pointer", Pure, TracedOperands, Phase::StageAccessesExpanded},
    {"stream_append", Anything, TracedOperands, Phase::EntryPointsWrapped},
    {"interpolate_attribute", Pure, TracedOperands,
     Phase::StageAccessesExpanded},
    {"attribute_at_vertex", Pure, TracedOperands, Phase::StageAccessesExpanded},
    {"debug_value", Pure},
};
static_assert(std::size(OwnOpcodes) == uint32_t(OpDebugValue) - FirstOwnOp + 1);

const OwnOpcode &ownOpcode(Op O) {
  assert(uint32_t(O) - FirstOwnOp < std::size(OwnOpcodes) && "no own opcode");
  return OwnOpcodes[uint32_t(O) - FirstOwnOp];
}

Effects glslEffects(GLSLstd450 Inst) {
  switch (Inst) {
  case GLSLstd450Modf:
  case GLSLstd450Frexp:
    return Writes;
  case GLSLstd450InterpolateAtCentroid:
  case GLSLstd450InterpolateAtSample:
  case GLSLstd450InterpolateAtOffset:
    return Derives;
  default:
    return Pure;
  }
}

Effects classEffects(Op O) {
  const grammar::Entry *Facts = grammar::find(O);
  if (!Facts)
    return Anything;
  switch (Facts->Class) {
  case grammar::OpClass::Computation:
  case grammar::OpClass::Image: // Sampled images never change.
    return Pure;
  case grammar::OpClass::Derivative:
    return Derives;
  case grammar::OpClass::Wave:
    return Communicates;
  case grammar::OpClass::Atomic:
    return Writes;
  case grammar::OpClass::Other:
    break;
  }
  return Facts->name().starts_with("RayQueryGet") && Facts->HasResult
             ? Reads
             : Anything;
}

} // namespace

Op controlOf(Op Exit) {
  assert(isExit(Exit) && "only an exit belongs to a control instruction");
  if (Exit == OpExitIf)
    return OpIf;
  return Exit == OpExitSwitch || Exit == OpFallthrough ? OpSwitch : OpLoop;
}

bool isTerminator(Op O) {
  return isExit(O) || O == Op::OpReturn || O == Op::OpReturnValue ||
         O == Op::OpUnreachable || endsInvocation(O);
}

bool needsTracedOperands(Op O) {
  return isOwnOp(O) && ownOpcode(O).Needs == TracedOperands;
}

std::optional<Phase> phaseWithout(Op O) {
  return isOwnOp(O) ? ownOpcode(O).GoneIn : std::nullopt;
}

Effects effectsOf(Op O) {
  if (isOwnOp(O))
    return ownOpcode(O).Does;
  if (isGLSLOp(O))
    return glslEffects(toGLSL(O));
  switch (O) {
  case Op::OpVariable:
  case Op::OpUndef:
  case Op::OpAccessChain:
  case Op::OpInBoundsAccessChain:
  case Op::OpPtrAccessChain:
  case Op::OpUntypedAccessChainKHR:
  case Op::OpImageTexelPointer:
  case Op::OpArrayLength:
  case Op::OpConvertUToAccelerationStructureKHR:
    return Pure;
  case Op::OpLoad:
  case Op::OpImageRead:
  case Op::OpImageSparseRead:
  case Op::OpIsHelperInvocationEXT:
    return Reads;
  case Op::OpStore:
  case Op::OpCopyMemory:
  case Op::OpImageWrite:
    return Writes;
  case Op::OpImageSampleImplicitLod:
  case Op::OpImageSampleDrefImplicitLod:
  case Op::OpImageSampleProjImplicitLod:
  case Op::OpImageSampleProjDrefImplicitLod:
  case Op::OpImageSparseSampleImplicitLod:
  case Op::OpImageSparseSampleDrefImplicitLod:
  case Op::OpImageQueryLod:
    return Derives;
  default:
    return classEffects(O);
  }
}

llvm::StringRef opcodeName(Op O) {
  if (isOwnOp(O))
    return ownOpcode(O).Name;
  const grammar::Entry *Facts = grammar::find(O);
  return Facts ? Facts->name() : "unknown";
}

std::optional<Op> parseOpcode(llvm::StringRef Name) {
  for (uint32_t I = 0; I < std::size(OwnOpcodes); ++I)
    if (Name == OwnOpcodes[I].Name)
      return Op(FirstOwnOp + I);
  if (const auto *Facts = grammar::find(grammar::Family::Opcode, Name))
    return Op(Facts->Value);
  if (const auto *Facts = grammar::find(grammar::Family::GLSL, Name))
    return glsl(GLSLstd450(Facts->Value));
  return std::nullopt;
}

} // namespace hlslspv::ir
