/// Applies the scalar arithmetic to each component of constants.
#include "hlslspv/IR/Folding.h"

#include "hlslspv/Basic/ScalarArithmetic.h"

namespace hlslspv::ir {

Constant *asKnown(Value *V) {
  auto *C = dyn_cast<Constant>(V);
  return C && (C->isScalar() ||
               (C->isComposite() && llvm::all_of(C->elements(), asKnown)))
             ? C
             : nullptr;
}

Constant *buildConstant(Module &M, const Type *Ty,
                        llvm::function_ref<Constant *(unsigned)> MakePart) {
  llvm::SmallVector<Constant *, 4> Parts;
  for (unsigned Index = 0; Index < Ty->count(); ++Index)
    Parts.push_back(MakePart(Index));
  return llvm::is_contained(Parts, nullptr) ? nullptr
                                            : M.compositeConstant(Ty, Parts);
}

static unsigned widthOf(const Type *Scalar) {
  return Scalar->isBool() ? 1 : Scalar->width();
}

static Constant *foldScalar(Module &M, Op O, const Type *Ty,
                            llvm::ArrayRef<Constant *> Operands) {
  if (O == Op::OpSelect)
    return Operands[Operands[0]->asBool() ? 1 : 2];
  llvm::SmallVector<llvm::APInt, 4> Bits;
  for (const Constant *Operand : Operands)
    Bits.emplace_back(widthOf(Operand->type()), Operand->bits());
  const std::optional<llvm::APInt> Result =
      isGLSLOp(O) ? computeScalar(toGLSL(O), Bits)
                  : computeScalar(O, Bits, widthOf(Ty));
  return Result ? M.scalarConstant(Ty, Result->getZExtValue()) : nullptr;
}

Constant *foldComponentwise(Module &M, Op O, const Type *Ty,
                            llvm::ArrayRef<Constant *> Operands) {
  if (llvm::is_contained(Operands, nullptr))
    return nullptr;
  if (Ty->isScalar())
    return foldScalar(M, O, Ty, Operands);
  return buildConstant(M, Ty, [&](unsigned Index) {
    llvm::SmallVector<Constant *, 4> Parts;
    for (Constant *Operand : Operands)
      Parts.push_back(Operand->isScalar() ? Operand
                                          : Operand->elements()[Index]);
    return foldComponentwise(M, O, Ty->element(), Parts);
  });
}

} // namespace hlslspv::ir
