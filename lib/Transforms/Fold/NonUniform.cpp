/// A constant cannot hold a flag, so a copy of it holds NonUniform. That must
/// last until the value meets others, yet keep nothing from being folded.
#include "Folder.h"
#include "Utils/Operations.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Returns whether \p I had a marked constant among its operands.
bool unmarkOperands(Instruction &I) {
  bool Found = false;
  for (Use &Operand : I.operandUses())
    if (Constant *Bare = markedConstant(Operand.get())) {
      Operand.set(Bare);
      Found = true;
    }
  return Found;
}

/// Whether \p I hands an operand on as it is, or looks numbers up with it.
bool passesMarkOn(const Instruction &I) {
  if (I.op() == Op::OpAccessChain)
    return !I.operand(0)->type()->element()->containsHandle();
  return I.op() == Op::OpFunctionCall || I.op() == Op::OpCompositeConstruct ||
         I.op() == Op::OpCompositeInsert;
}

} // namespace

Constant *markedConstant(Value *V) {
  const Instruction *Copy = matchOp(V, Op::OpCopyObject);
  return Copy && Copy->Flags.NonUniform ? dyn_cast<Constant>(Copy->operand(0))
                                        : nullptr;
}

Value *sinkNonUniform(ModuleBuilder &B, Instruction &I) {
  if (llvm::none_of(I.operands(), markedConstant))
    return nullptr;
  const bool Computes =
      I.effects().isPure() && (I.type()->isScalar() || I.type()->isVector());
  if (!Computes)
    return !passesMarkOn(I) && unmarkOperands(I) ? &I : nullptr;
  unmarkOperands(I);
  Value *Result = B.emit(I.op(), I.type(), I.operandList());
  if (I.op() == Op::OpCopyObject && I.Flags.NonUniform)
    return Result;
  Instruction *Copy = B.unary(Op::OpCopyObject, Result);
  Copy->Flags.NonUniform = true;
  return Copy;
}

} // namespace hlslspv::transforms
