/// Identities. Those on floats may change the sign of a zero, a rounding or a
/// NaN, as in DXC, and so leave precise instructions alone.
#include "Folder.h"
#include "hlslspv/IR/Folding.h"

#include "llvm/ADT/APInt.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

bool isNumber(const Value *V, int Number) {
  const Constant *C = splatOf(V);
  if (!C)
    return false;
  return C->type()->isFloat() ? C->asDouble() == Number
                              : C->asSigned() == Number;
}

bool isCommutative(Op O) {
  switch (O) {
  case Op::OpIAdd:
  case Op::OpIMul:
  case Op::OpFAdd:
  case Op::OpFMul:
  case Op::OpBitwiseAnd:
  case Op::OpBitwiseOr:
  case Op::OpBitwiseXor:
  case Op::OpLogicalAnd:
  case Op::OpLogicalOr:
  case Op::OpLogicalEqual:
  case Op::OpLogicalNotEqual:
  case Op::OpIEqual:
  case Op::OpINotEqual:
  case Op::OpDot:
    return true;
  default:
    return false;
  }
}

/// (x op a) op b is x op (a op b), for constants a and b.
Value *reassociate(ModuleBuilder &B, const Instruction &I) {
  const Instruction *Inner = matchOp(I.operand(0), I.op());
  if (!Inner || !isa<Constant>(I.operand(1)) ||
      !isa<Constant>(Inner->operand(1)))
    return nullptr;
  // Three constants that do not fold, being undefined, would rotate forever.
  if (isa<Constant>(Inner->operand(0)))
    return nullptr;
  return B.emit(I.op(), I.type(),
                {Inner->operand(0),
                 B.emit(I.op(), I.type(), {Inner->operand(1), I.operand(1)})});
}

/// The bools that \p V holds as ones and zeros.
Value *boolsIn(Value *V) {
  const Instruction *Select = matchOp(V, Op::OpSelect);
  return Select && isNumber(Select->operand(1), 1) &&
                 isNumber(Select->operand(2), 0) &&
                 Select->operand(0)->type()->count() == V->type()->count()
             ? Select->operand(0)
             : nullptr;
}

/// The & and | of bools go through integers in the source, and need not here.
Value *foldBitwise(ModuleBuilder &B, const Instruction &I, Op Logical) {
  Value *X = boolsIn(I.operand(0));
  Value *Y = boolsIn(I.operand(1));
  if (!X || !Y || (!I.operand(0)->hasOneUse() && !I.operand(1)->hasOneUse()))
    return reassociate(B, I);
  Module &M = B.module();
  return B.select(B.binary(Logical, X, Y), M.intConstant(I.type(), 1),
                  M.nullConstant(I.type()));
}

/// Operands may differ from the result in signedness.
Value *foldInteger(ModuleBuilder &B, const Instruction &I) {
  Value *X = I.operand(0);
  Value *Y = I.operand(1);
  const auto Result = [&](Value *V) { return B.bitcast(I.type(), V); };
  const auto Zero = [&] { return B.module().nullConstant(I.type()); };
  switch (I.op()) {
  case Op::OpIAdd:
    return isNumber(Y, 0) ? Result(X) : reassociate(B, I);
  case Op::OpISub:
  case Op::OpBitwiseXor:
    if (X == Y && !isUndef(X))
      return Zero();
    return isNumber(Y, 0) ? Result(X) : nullptr;
  case Op::OpIMul:
    if (isNumber(Y, 0))
      return Zero();
    return isNumber(Y, 1) ? Result(X) : reassociate(B, I);
  case Op::OpUDiv:
  case Op::OpSDiv:
    return isNumber(Y, 1) ? Result(X) : nullptr;
  case Op::OpUMod:
  case Op::OpSRem:
  case Op::OpSMod:
    return isNumber(Y, 1) ? Zero() : nullptr;
  case Op::OpBitwiseAnd:
    if (isNumber(Y, 0))
      return Zero();
    return X == Y || isNumber(Y, -1) ? Result(X)
                                     : foldBitwise(B, I, Op::OpLogicalAnd);
  case Op::OpBitwiseOr:
    if (isNumber(Y, -1))
      return Result(Y);
    return X == Y || isNumber(Y, 0) ? Result(X)
                                    : foldBitwise(B, I, Op::OpLogicalOr);
  default: // A shift.
    return isNumber(Y, 0) || isNumber(X, 0) ? Result(X) : nullptr;
  }
}

Value *foldFloat(ModuleBuilder &B, const Instruction &I) {
  Value *X = I.operand(0);
  Value *Y = I.operand(1);
  const Instruction *Negated = matchOp(Y, Op::OpFNegate);
  switch (I.op()) {
  case Op::OpFAdd:
    if (Negated)
      return B.binary(Op::OpFSub, X, Negated->operand(0));
    return isNumber(Y, 0) ? X : nullptr;
  case Op::OpFSub:
    if (Negated)
      return B.binary(Op::OpFAdd, X, Negated->operand(0));
    return isNumber(Y, 0) ? X : nullptr;
  case Op::OpFDiv:
    return isNumber(Y, 1) ? X : nullptr;
  case Op::OpDot:
    return isNumber(Y, 0) ? B.module().nullConstant(I.type()) : nullptr;
  default: // A product.
    if (isNumber(Y, 0) || isNumber(X, 0))
      return B.module().nullConstant(I.type());
    return isNumber(Y, 1) ? X : nullptr;
  }
}

Value *foldProduct(ModuleBuilder &B, const Instruction &I) {
  if (Value *Result = I.Flags.Precise ? nullptr : foldFloat(B, I))
    return Result;
  for (const unsigned Side : {1U, 0U})
    if (Value *Scalar = repeatedScalar(I.operand(Side)))
      return B.binary(Op::OpVectorTimesScalar, I.operand(1 - Side), Scalar);
  return nullptr;
}

Value *foldLogic(ModuleBuilder &B, const Instruction &I) {
  Value *X = I.operand(0);
  Value *Y = I.operand(1);
  const bool IsAndOr = I.op() == Op::OpLogicalAnd || I.op() == Op::OpLogicalOr;
  const Constant *Known = splatOf(Y);
  if (!Known)
    return IsAndOr && X == Y ? X : nullptr;
  const bool Neutral =
      I.op() == Op::OpLogicalAnd || I.op() == Op::OpLogicalEqual;
  if (Known->asBool() == Neutral)
    return X;
  return IsAndOr ? Y : B.unary(Op::OpLogicalNot, X);
}

std::optional<Op> oppositeOf(Op O) {
  constexpr std::pair<Op, Op> Pairs[] = {
      {Op::OpIEqual, Op::OpINotEqual},
      {Op::OpLogicalEqual, Op::OpLogicalNotEqual},
      {Op::OpULessThan, Op::OpUGreaterThanEqual},
      {Op::OpUGreaterThan, Op::OpULessThanEqual},
      {Op::OpSLessThan, Op::OpSGreaterThanEqual},
      {Op::OpSGreaterThan, Op::OpSLessThanEqual},
      {Op::OpFOrdEqual, Op::OpFUnordNotEqual}};
  for (const auto [First, Second] : Pairs)
    if (O == First || O == Second)
      return O == First ? Second : First;
  return std::nullopt;
}

Value *foldNegation(ModuleBuilder &B, const Instruction &I) {
  const auto *Inner = dyn_cast<Instruction>(I.operand(0));
  if (!Inner)
    return nullptr;
  if (Inner->op() == I.op())
    return B.bitcast(I.type(), Inner->operand(0));
  const std::optional<Op> Opposite = oppositeOf(Inner->op());
  return Opposite && Inner->hasOneUse()
             ? B.emit(*Opposite, I.type(), Inner->operandList())
             : nullptr;
}

/// Undoes a bool's trip through an integer: (c ? 1 : 0) != 0.
Value *foldEquality(ModuleBuilder &B, const Instruction &I) {
  const bool IsEqual = I.op() == Op::OpIEqual;
  if (I.operand(0) == I.operand(1) && !isUndef(I.operand(0)))
    return B.module().intConstant(I.type(), IsEqual);
  const Instruction *Select = matchOp(I.operand(0), Op::OpSelect);
  const Constant *Compared = splatOf(I.operand(1));
  if (!Select || !Compared || Select->operand(0)->type() != I.type())
    return nullptr;
  const Constant *IfTrue = splatOf(Select->operand(1));
  const Constant *IfFalse = splatOf(Select->operand(2));
  if (!IfTrue || !IfFalse)
    return nullptr;
  const auto Outcome = [&](const Constant *C) {
    return B.module().intConstant(I.type(),
                                  (C->bits() == Compared->bits()) == IsEqual);
  };
  return B.emit(Op::OpSelect, I.type(),
                {Select->operand(0), Outcome(IfTrue), Outcome(IfFalse)});
}

/// No unsigned number is below zero.
Value *foldUnsignedOrder(ModuleBuilder &B, const Instruction &I) {
  if (!isNumber(I.operand(1), 0))
    return nullptr;
  return B.module().intConstant(I.type(), I.op() == Op::OpUGreaterThanEqual);
}

Value *foldSelect(ModuleBuilder &B, const Instruction &I) {
  Value *Condition = I.operand(0);
  Value *IfTrue = I.operand(1);
  Value *IfFalse = I.operand(2);
  if (const Constant *Known = splatOf(Condition))
    return Known->asBool() ? IfTrue : IfFalse;
  if (IfTrue == IfFalse || isUndef(IfFalse))
    return IfTrue;
  if (isUndef(IfTrue))
    return IfFalse;
  if (const Instruction *Not = matchOp(Condition, Op::OpLogicalNot))
    return B.emit(I.op(), I.type(), {Not->operand(0), IfFalse, IfTrue});
  if (Condition->type() != I.type())
    return nullptr;
  if (IfFalse == Condition || isNumber(IfFalse, 0))
    return B.binary(Op::OpLogicalAnd, Condition, IfTrue);
  if (IfTrue == Condition || isNumber(IfTrue, 1))
    return B.binary(Op::OpLogicalOr, Condition, IfFalse);
  if (isNumber(IfTrue, 0) && isNumber(IfFalse, 1))
    return B.unary(Op::OpLogicalNot, Condition);
  return nullptr;
}

/// The bits of \p Source, low components first, cut into those of a \p Ty.
Value *regroupBits(ModuleBuilder &B, Constant *Source, const Type *Ty) {
  const Type *From = Source->type();
  const auto CountOf = [](const Type *T) {
    return T->isVector() ? T->count() : 1;
  };
  const unsigned Width = From->scalar()->width();
  llvm::APInt Bits(CountOf(From) * Width, 0);
  for (unsigned Index = 0; Index < CountOf(From); ++Index) {
    Value *Part = From->isVector() ? B.extract(Source, Index) : Source;
    Bits.insertBits(cast<Constant>(Part)->bits(), Index * Width, Width);
  }
  const Type *Scalar = Ty->scalar();
  const auto PartAt = [&](unsigned Index) {
    return B.module().scalarConstant(
        Scalar,
        Bits.extractBitsAsZExtValue(Scalar->width(), Index * Scalar->width()));
  };
  return Ty->isVector() ? buildConstant(B.module(), Ty, PartAt) : PartAt(0);
}

Value *foldBitcast(ModuleBuilder &B, const Instruction &I) {
  Value *Source = I.operand(0);
  if (Source->type() == I.type())
    return Source;
  if (Constant *Known = asKnown(Source);
      Known && !I.type()->isPointer() && !Source->type()->isPointer())
    return regroupBits(B, Known, I.type());
  const Instruction *Inner = matchOp(Source, Op::OpBitcast);
  if (!Inner || I.type()->isPointer() || Source->type()->isPointer() ||
      Inner->operand(0)->type()->isPointer())
    return nullptr;
  return B.bitcast(I.type(), Inner->operand(0));
}

Value *foldFunction(const Instruction &I) {
  if (toGLSL(I.op()) != GLSLstd450FMix || I.Flags.Precise)
    return nullptr;
  if (isNumber(I.operand(2), 0))
    return I.operand(0);
  return isNumber(I.operand(2), 1) ? I.operand(1) : nullptr;
}

} // namespace

Value *foldAlgebra(ModuleBuilder &B, Instruction &I) {
  // The rules look for a constant on the right.
  if (isCommutative(I.op()) && isa<Constant>(I.operand(0)) &&
      !isa<Constant>(I.operand(1)))
    I.setOperands(B.module(), {I.operand(1), I.operand(0)});
  if (!I.type()->scalar()->isScalar() && I.op() != Op::OpSelect)
    return nullptr;

  switch (I.op()) {
  case Op::OpIAdd:
  case Op::OpISub:
  case Op::OpIMul:
  case Op::OpUDiv:
  case Op::OpSDiv:
  case Op::OpUMod:
  case Op::OpSRem:
  case Op::OpSMod:
  case Op::OpBitwiseAnd:
  case Op::OpBitwiseOr:
  case Op::OpBitwiseXor:
  case Op::OpShiftLeftLogical:
  case Op::OpShiftRightLogical:
  case Op::OpShiftRightArithmetic:
    return foldInteger(B, I);
  case Op::OpFAdd:
  case Op::OpFSub:
  case Op::OpFDiv:
  case Op::OpDot:
  case Op::OpVectorTimesScalar:
    return I.Flags.Precise ? nullptr : foldFloat(B, I);
  case Op::OpFMul:
    return foldProduct(B, I);
  case Op::OpLogicalAnd:
  case Op::OpLogicalOr:
  case Op::OpLogicalEqual:
  case Op::OpLogicalNotEqual:
    return foldLogic(B, I);
  case Op::OpLogicalNot:
  case Op::OpNot:
  case Op::OpSNegate:
  case Op::OpFNegate:
  case Op::OpTranspose:
    return foldNegation(B, I);
  case Op::OpIEqual:
  case Op::OpINotEqual:
    return foldEquality(B, I);
  case Op::OpULessThan:
  case Op::OpUGreaterThanEqual:
    return foldUnsignedOrder(B, I);
  case Op::OpSelect:
    return foldSelect(B, I);
  case Op::OpBitcast:
    return foldBitcast(B, I);
  default:
    return foldFunction(I);
  }
}

} // namespace hlslspv::transforms
