/// Turns what the constant evaluator knows into IR constants.
#include "Constant.h"

#include "Expr.h"
#include "Type.h"

using namespace clang;

namespace hlslspv::lower {

ir::Constant *lowerScalarConstant(ir::Module &M, ConstantScalar Scalar) {
  const ScalarKind Kind = getConcreteKind(Scalar.kind());
  return M.scalarConstant(lowerScalarType(M, Kind),
                          Scalar.convertTo(Kind).bits());
}

NumberType numberTypeOf(const ir::Type *Scalar) {
  if (Scalar->isBool())
    return {NumberType::Bool, 1};
  if (Scalar->isFloat())
    return {NumberType::Float, Scalar->width()};
  return {Scalar->isSigned() ? NumberType::Signed : NumberType::Unsigned,
          Scalar->width()};
}

ir::Constant *convertConstant(ir::Module &M, ir::Constant *C,
                              const ir::Type *Scalar) {
  const ir::Type *From = C->type();
  const ir::Type *To = M.withScalar(From, Scalar);
  if (C->isUndef())
    return M.undef(To);
  if (From->isScalar())
    return M.scalarConstant(Scalar, convertScalar(C->bits(), numberTypeOf(From),
                                                  numberTypeOf(Scalar)));
  llvm::SmallVector<ir::Constant *, 4> Parts;
  for (unsigned I = 0; I < From->count(); ++I)
    Parts.push_back(convertConstant(M, M.elementOf(C, I), Scalar));
  return M.compositeConstant(To, Parts);
}

static ir::Constant *assembleWord(ir::Module &M, const ir::StructMember &Word,
                                  ArrayRef<ConstantScalar> &Scalars) {
  uint64_t Bits = 0;
  for (const ir::BitField &Field : Word.BitFields)
    if (!Field.Name.empty())
      Bits |= (Scalars.consume_front().bits() & llvm::maxUIntN(Field.Width))
              << Field.BitOffset;
  return M.scalarConstant(Word.Ty, Bits);
}

/// Takes from \p Scalars what \p Ty needs.
static ir::Constant *assemble(ir::Module &M, const ir::Type *Ty,
                              ArrayRef<ConstantScalar> &Scalars) {
  if (Ty->isScalar())
    return lowerScalarConstant(M, Scalars.consume_front());
  const auto *Struct = dyn_cast<ir::StructType>(Ty);
  llvm::SmallVector<ir::Constant *, 16> Parts;
  for (unsigned I = 0; I < Ty->count(); ++I)
    Parts.push_back(Struct && !Struct->member(I).BitFields.empty()
                        ? assembleWord(M, Struct->member(I), Scalars)
                        : assemble(M, Ty->element(I), Scalars));
  return M.compositeConstant(Ty, Parts);
}

ir::Constant *tryLowerConstant(ModuleContext &Ctx, const Expr &E) {
  if (!hasOnlyNumericLeaves(E.getType()))
    return nullptr;
  const std::optional<ConstantValue> Value = evaluateConstant(E);
  if (!Value)
    return nullptr;
  ArrayRef<ConstantScalar> Scalars = *Value;
  return assemble(Ctx.M, lowerType(Ctx, E.getType()), Scalars);
}

ir::Value *tryLowerSpecConstant(ModuleContext &Ctx, const Expr &E) {
  if (ir::Constant *Known = tryLowerConstant(Ctx, E))
    return Known;
  // Nothing calls this function, so it is never written.
  FunctionContext Scratch(Ctx, *Ctx.M.createFunction("", Ctx.M.voidType()));
  ir::Value *V = lowerRValue(Scratch, E);
  Scratch.B.ret();
  return llvm::isa_and_present<ir::Constant, ir::SpecConstant>(V) ? V : nullptr;
}

} // namespace hlslspv::lower
