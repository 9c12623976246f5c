/// Emits operations on specialization constants.
#include "Specialization.h"

#include "hlslspv/IR/Folding.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace hlslspv::lower {

using ir::Op;

/// Whether the values are all fixed by the time the pipeline is made, and one
/// of them no sooner.
static bool areSpecializable(llvm::ArrayRef<ir::Value *> Values) {
  return llvm::any_of(Values, llvm::IsaPred<ir::SpecConstant>) &&
         llvm::all_of(Values, [](ir::Value *V) {
           return ir::isa<ir::Constant, ir::SpecConstant>(V) && !ir::isUndef(V);
         });
}

/// What OpSpecConstantOp allows in a shader.
static bool isSpecConstantOpcode(Op Opcode, Version Spirv) {
  using enum spv::Op;
  static constexpr Op Allowed[] = {OpSConvert,
                                   OpFConvert,
                                   OpSNegate,
                                   OpNot,
                                   OpIAdd,
                                   OpISub,
                                   OpIMul,
                                   OpUDiv,
                                   OpSDiv,
                                   OpUMod,
                                   OpShiftRightLogical,
                                   OpShiftRightArithmetic,
                                   OpShiftLeftLogical,
                                   OpBitwiseOr,
                                   OpBitwiseXor,
                                   OpBitwiseAnd};
  return llvm::is_contained(Allowed, Opcode) ||
         (Opcode >= OpLogicalEqual && Opcode <= OpSLessThanEqual) ||
         (Opcode == OpUConvert && Spirv >= Version{1, 4});
}

/// Whether a lane of \p V may be \p Number once it is specialized.
static bool mayHold(const ir::Value *V, int64_t Number) {
  const auto *Known = ir::dyn_cast<ir::Constant>(V);
  if (!Known)
    return true;
  if (!Known->isComposite())
    return (Known->isScalar() ? Known->asSigned() : 0) == Number;
  return llvm::any_of(Known->elements(), [&](const ir::Constant *Lane) {
    return mayHold(Lane, Number);
  });
}

/// A specialization constant is computed whatever branch guards it in the
/// source, and a division by zero, or one that overflows, would make the whole
/// pipeline undefined.
static ir::Value *safeDivisor(ir::Module &M, Op Opcode, ir::Value *Dividend,
                              ir::Value *Divisor) {
  const ir::Type *Ty = Divisor->type();
  const ir::Type *Bool = M.withScalar(Ty, M.boolType());
  auto Is = [&](ir::Value *V, int64_t Number) {
    return M.createSpecConstantOp(Op::OpIEqual, Bool,
                                  {V, M.intConstant(Ty, Number)});
  };
  const int64_t Lowest = llvm::minIntN(Ty->scalar()->width());
  const bool MayOverflow =
      Opcode == Op::OpSDiv && mayHold(Dividend, Lowest) && mayHold(Divisor, -1);
  if (!MayOverflow && !mayHold(Divisor, 0))
    return Divisor;
  ir::Value *Traps = Is(Divisor, 0);
  if (MayOverflow) {
    ir::Value *Overflows = M.createSpecConstantOp(
        Op::OpLogicalAnd, Bool, {Is(Dividend, Lowest), Is(Divisor, -1)});
    Traps = M.createSpecConstantOp(Op::OpLogicalOr, Bool, {Traps, Overflows});
  }
  return M.createSpecConstantOp(Op::OpSelect, Ty,
                                {Traps, M.intConstant(Ty, 1), Divisor});
}

ir::Value *emitOperation(FunctionContext &Ctx, Op Opcode, const ir::Type *Ty,
                         llvm::ArrayRef<ir::Value *> Operands) {
  if (llvm::all_of(Operands, ir::asKnown))
    if (ir::Constant *Known = ir::foldComponentwise(
            Ctx.M, Opcode, Ty, llvm::map_to_vector<3>(Operands, ir::asKnown)))
      return Known;
  if (!areSpecializable(Operands))
    return Ctx.B.emit(Opcode, Ty, Operands);
  if (llvm::is_contained({Op::OpUDiv, Op::OpSDiv, Op::OpUMod}, Opcode))
    return Ctx.M.createSpecConstantOp(
        Opcode, Ty,
        {Operands[0], safeDivisor(Ctx.M, Opcode, Operands[0], Operands[1])});
  if (isSpecConstantOpcode(Opcode, Ctx.Mod.Opts.Target.Env.Spirv))
    return Ctx.M.createSpecConstantOp(Opcode, Ty, Operands);
  // OpBitcast is not allowed, but an addition may change the signedness.
  if (Opcode == Op::OpBitcast && Ty->scalar()->isInt() &&
      Operands[0]->type()->scalar()->isInt())
    return Ctx.M.createSpecConstantOp(Op::OpIAdd, Ty,
                                      {Operands[0], Ctx.M.nullConstant(Ty)});
  return Ctx.B.emit(Opcode, Ty, Operands);
}

ir::Value *emitComposite(FunctionContext &Ctx, const ir::Type *Ty,
                         llvm::ArrayRef<ir::Value *> Parts) {
  if (!areSpecializable(Parts) || Parts[0]->type() == Ty)
    return Ctx.B.construct(Ty, Parts);
  llvm::SmallVector<ir::Value *, 4> Elements;
  for (ir::Value *Part : Parts) {
    if (!Ty->isVector() || Part->type()->isScalar())
      Elements.push_back(Part);
    else
      for (uint32_t I = 0; I < Part->type()->count(); ++I)
        Elements.push_back(emitExtract(Ctx, Part, I));
  }
  return Ctx.M.createSpecConstantOp(Op::OpSpecConstantComposite, Ty, Elements);
}

ir::Value *emitSplat(FunctionContext &Ctx, const ir::Type *Ty,
                     ir::Value *Scalar) {
  if (Ty->isScalar())
    return Scalar;
  const llvm::SmallVector<ir::Value *, 4> Parts(
      Ty->count(), emitSplat(Ctx, Ty->element(), Scalar));
  return emitComposite(Ctx, Ty, Parts);
}

ir::Value *emitExtract(FunctionContext &Ctx, ir::Value *Composite,
                       uint32_t Index) {
  const auto *Constant = ir::dyn_cast<ir::SpecConstant>(Composite);
  if (!Constant)
    return Ctx.B.extract(Composite, Index);
  if (Constant->op() == Op::OpSpecConstantComposite)
    return Constant->operands()[Index];
  return Ctx.M.createSpecConstantOp(Op::OpCompositeExtract,
                                    Composite->type()->element(Index),
                                    {Composite, Ctx.M.literal(Index)});
}

ir::Value *emitSwizzle(FunctionContext &Ctx, ir::Value *V,
                       llvm::ArrayRef<uint32_t> Indices) {
  if (!ir::isa<ir::SpecConstant>(V))
    return Ctx.B.swizzle(V, Indices);
  llvm::SmallVector<ir::Value *, 4> Parts;
  for (const uint32_t Index : Indices)
    Parts.push_back(V->type()->isScalar() ? V : emitExtract(Ctx, V, Index));
  return emitComposite(Ctx, Ctx.M.vectorType(V->type()->scalar(), Parts.size()),
                       Parts);
}

} // namespace hlslspv::lower
