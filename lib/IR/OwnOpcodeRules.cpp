/// Checks the operands of the IR's own instructions against Opcode.h.

#include "TypeRules.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/IR/StageAttributes.h"

namespace hlslspv::ir {
namespace {

/// Operand \p Index if there is one and it is a literal.
std::optional<uint32_t> literalAt(const Instruction &I, unsigned Index) {
  if (Index >= I.numOperands() || !isa<Literal>(I.operand(Index)))
    return std::nullopt;
  return I.literal(Index);
}

const BufferType *bufferOf(const Instruction &I, unsigned NumOperands) {
  return I.numOperands() == NumOperands
             ? dyn_cast<BufferType>(I.operand(0)->type())
             : nullptr;
}

bool isBufferPointer(const Instruction &I) {
  const BufferType *Buffer = bufferOf(I, 1);
  if (!Buffer || !I.type()->isPointer())
    return false;
  const Type *Pointee = I.type()->element();
  return I.op() == OpBufferData ? Pointee == Buffer->content()
                                : Pointee->isInt();
}

bool isRawAccess(const Instruction &I) {
  const bool IsStore = I.op() == OpRawStore;
  const BufferType *Buffer = bufferOf(I, IsStore ? 4 : 3);
  return Buffer &&
         llvm::is_contained({BufferKind::ByteAddress, BufferKind::RWByteAddress,
                             BufferKind::RasterizerOrderedByteAddress},
                            Buffer->bufferKind()) &&
         I.operand(1)->type()->isInt() && literalAt(I, I.numOperands() - 1) &&
         I.type()->isVoid() == IsStore;
}

/// Whether pairs of a variable and a literal follow the form.
bool listsFields(const Instruction &I) {
  for (unsigned Index = 1; Index < I.numOperands(); Index += 2)
    if (!isa<GlobalVariable>(I.operand(Index)) || !literalAt(I, Index + 1))
      return false;
  return true;
}

bool isStagePointer(const Instruction &I) {
  const std::optional<uint32_t> Form = literalAt(I, 0);
  if (!Form)
    return false;
  const unsigned Count = I.numOperands();
  switch (PointerForm(*Form)) {
  case PointerForm::Whole:
    return Count == 2 && isa<GlobalVariable>(I.operand(1)) &&
           I.type()->isPointer() &&
           I.type()->element() == I.operand(1)->type()->element();
  case PointerForm::Fields:
  case PointerForm::PerVertex:
    return I.type()->isPointer() && listsFields(I);
  case PointerForm::NodePort:
    return Count == 2 && isa<GlobalVariable, TypeOperand>(I.operand(1));
  case PointerForm::NodeRecord:
    return Count == 3 && I.operand(2)->type()->isInt();
  }
  return false;
}

bool isInterpolation(const Instruction &I) {
  const uint32_t Inst = literalAt(I, 0).value_or(GLSLstd450Bad);
  const bool TakesArgument = Inst == GLSLstd450InterpolateAtSample ||
                             Inst == GLSLstd450InterpolateAtOffset;
  return (TakesArgument || Inst == GLSLstd450InterpolateAtCentroid) &&
         I.numOperands() == (TakesArgument ? 3 : 2) &&
         I.operand(1)->type() == I.type();
}

} // namespace

const char *findOwnOpcodeFault(const Instruction &I) {
  const unsigned Count = I.numOperands();
  switch (I.op()) {
  case OpBufferData:
  case OpBufferCounter:
    return unless(isBufferPointer(I),
                  "it takes a buffer, and points to its content or counter");
  case OpRawLoad:
  case OpRawStore:
    return unless(isRawAccess(I), "it takes a byte-address buffer, an offset, "
                                  "any value to store, and a literal");
  case OpVerbatim:
    return unless(literalAt(I, 0).has_value(), "it starts with an opcode");
  case OpStagePointer:
    return unless(isStagePointer(I), "the operands do not fit its form");
  case OpStreamAppend:
    return unless(Count == 2 && I.operand(0)->type()->isInt(),
                  "it takes a stream's number and a vertex");
  case OpInterpolateAttribute:
    return unless(isInterpolation(I),
                  "it takes an interpolation, a value of its type, and the "
                  "interpolation's argument");
  case OpAttributeAtVertex:
    return unless(Count == 2 && I.operand(0)->type() == I.type() &&
                      I.operand(1)->type()->isInt(),
                  "it takes a value of its type and a vertex");
  case OpDebugValue:
    return unless(I.Source && Count != 0 &&
                      llvm::all_of(llvm::drop_begin(I.operands()),
                                   llvm::IsaPred<Literal>),
                  "it needs a variable, a value and literal indices");
  default:
    return "the opcode is unknown";
  }
}

} // namespace hlslspv::ir
