/// Checks the types of memory, composite and arithmetic instructions.

#include "TypeRules.h"
#include "hlslspv/IR/Module.h"

namespace hlslspv::ir {
namespace {

using Fault = const char *;

/// Equal, but for a pointer's layout rule and alignment, which SPIR-V lacks.
bool matches(const Type *A, const Type *B) {
  const auto *First = dyn_cast<PointerType>(A);
  const auto *Second = dyn_cast<PointerType>(B);
  if (!First || !Second)
    return A == B;
  return First->storageClass() == Second->storageClass() &&
         matches(First->pointee(), Second->pointee());
}

bool pointsTo(const Value *Pointer, const Type *Pointee) {
  const Type *Ty = Pointer->type();
  return isa<OpaqueType>(Ty) ||
         (Ty->isPointer() && matches(Ty->element(), Pointee));
}

/// The components of a scalar or vector; 0 for any other type.
unsigned components(const Type *Ty) {
  return Ty->isScalar() || Ty->isVector() ? Ty->count() : 0;
}

/// The part of \p Ty that the literal operands from \p First on select.
const Type *selectedPart(const Type *Ty, const Instruction &I, unsigned First) {
  for (const Value *Operand : llvm::drop_begin(I.operands(), First)) {
    const auto *Index = dyn_cast<Literal>(Operand);
    if (!Index || !Ty->isComposite() || Index->word() >= Ty->count())
      return nullptr;
    Ty = Ty->element(Index->word());
  }
  return Ty;
}

Fault checkAccessChain(const Instruction &I) {
  const auto *Base = dyn_cast<PointerType>(I.operand(0)->type());
  const auto *Result = dyn_cast<PointerType>(I.type());
  if (!Base || !Result || Base->storageClass() != Result->storageClass())
    return "the base and the result are not pointers of one storage class";
  const Type *Part = Base->pointee();
  for (const Value *Index : llvm::drop_begin(I.operands())) {
    if (isa<OpaqueType>(Part))
      return nullptr;
    if (!Part->isComposite() || !Index->type()->isInt())
      return "an index is no integer, or indexes no composite";
    uint64_t Member = constantBits(Index).value_or(Part->count());
    if (Part->isStruct() && Member >= Part->count())
      return "an index names no member of its struct";
    Part = Part->element(Member);
  }
  return unless(matches(Part, Result->pointee()),
                "the result does not point to the selected part");
}

Fault checkConstruct(const Instruction &I) {
  const Type *Ty = I.type();
  if (isa<OpaqueType>(Ty))
    return nullptr;
  unsigned Filled = 0;
  for (const Value *Part : I.operands()) {
    const Type *PartType = Part->type();
    bool IsSpread = Ty->isVector() && PartType->isVector();
    if (!Ty->isComposite() || Filled >= Ty->count() ||
        !matches(IsSpread ? PartType->element() : PartType,
                 Ty->element(Filled)))
      return "a part does not fit the result";
    Filled += IsSpread ? PartType->count() : 1;
  }
  return unless(Filled == Ty->count(), "the parts do not fill the result");
}

Fault checkShuffle(const Instruction &I) {
  const Type *First = I.operand(0)->type(), *Second = I.operand(1)->type();
  if (!First->isVector() || !Second->isVector() || !I.type()->isVector() ||
      First->element() != I.type()->element() ||
      Second->element() != I.type()->element() ||
      I.type()->count() != I.numOperands() - 2)
    return "the vectors and indices do not fit the result";
  auto IsInRange = [&](const Value *V) {
    const auto *Index = dyn_cast<Literal>(V);
    return Index && (Index->word() < First->count() + Second->count() ||
                     Index->word() == UINT32_MAX);
  };
  return unless(llvm::all_of(llvm::drop_begin(I.operands(), 2), IsInRange),
                "an index is out of range");
}

bool fitsPointee(const Type *Given, const Type *Wanted) {
  if (Given->isArray() && Wanted->isRuntimeArray())
    return matches(Given->element(), Wanted->element());
  return matches(Given, Wanted);
}

Fault checkCall(const Instruction &I) {
  const auto *Callee = dyn_cast<Function>(I.operand(0));
  if (!Callee || Callee->params().size() != I.numOperands() - 1)
    return "the callee is no function with that many parameters";
  for (const Parameter *Param : Callee->params()) {
    const Type *Given = I.operand(Param->index() + 1)->type();
    // Until it is inlined, a function takes pointers of any storage class, and
    // an array of any size for an unsized one.
    if (Given != Param->type() &&
        !(Given->isPointer() && Param->type()->isPointer() &&
          fitsPointee(Given->element(), Param->type()->element())))
      return "an argument does not have its parameter's type";
  }
  return unless(matches(I.type(), Callee->returnType()),
                "the result does not have the callee's type");
}

/// The result is made of \p Result and each operand of \p Operand, with as many
/// components; the operands have one width if \p SameWidth.
Fault checkComponentwise(const Instruction &I, TypeKind Result,
                         TypeKind Operand, bool SameWidth) {
  const Type *Ty = I.type();
  if (!components(Ty) || Ty->scalar()->kind() != Result)
    return "the result has the wrong kind of type";
  const Type *Model = Result == Operand ? Ty : I.operand(0)->type();
  for (const Value *V : I.operands()) {
    const Type *Scalar = V->type()->scalar();
    if (components(V->type()) != components(Ty) || Scalar->kind() != Operand ||
        (SameWidth && Scalar->width() != Model->scalar()->width()))
      return "an operand has the wrong type";
  }
  return nullptr;
}

struct ComponentwiseRule {
  Op First, Last;
  TypeKind Result, Operand;
  bool SameWidth = true;
};

using enum TypeKind;
constexpr ComponentwiseRule ComponentwiseRules[] = {
    {Op::OpConvertFToU, Op::OpConvertFToS, Int, Float},
    {Op::OpConvertSToF, Op::OpConvertUToF, Float, Int},
    {Op::OpUConvert, Op::OpSConvert, Int, Int, false},
    {Op::OpFConvert, Op::OpFConvert, Float, Float, false},
    {Op::OpSNegate, Op::OpSNegate, Int, Int},
    {Op::OpFNegate, Op::OpFNegate, Float, Float},
    {Op::OpIAdd, Op::OpIAdd, Int, Int},
    {Op::OpFAdd, Op::OpFAdd, Float, Float},
    {Op::OpISub, Op::OpISub, Int, Int},
    {Op::OpFSub, Op::OpFSub, Float, Float},
    {Op::OpIMul, Op::OpIMul, Int, Int},
    {Op::OpFMul, Op::OpFMul, Float, Float},
    {Op::OpUDiv, Op::OpSDiv, Int, Int},
    {Op::OpFDiv, Op::OpFDiv, Float, Float},
    {Op::OpUMod, Op::OpSMod, Int, Int},
    {Op::OpFRem, Op::OpFMod, Float, Float},
    {Op::OpIsNan, Op::OpIsInf, Bool, Float},
    {Op::OpLogicalEqual, Op::OpLogicalNot, Bool, Bool},
    {Op::OpIEqual, Op::OpSLessThanEqual, Bool, Int},
    {Op::OpFOrdEqual, Op::OpFUnordGreaterThanEqual, Bool, Float},
    {Op::OpShiftRightLogical, Op::OpShiftLeftLogical, Int, Int, false},
    {Op::OpBitwiseOr, Op::OpNot, Int, Int},
};

} // namespace

const char *findTypeFault(const Instruction &I) {
  const Type *Ty = I.type();
  auto TypeOf = [&](unsigned Index) { return I.operand(Index)->type(); };
  switch (I.op()) {
  case Op::OpLoad:
    return unless(pointsTo(I.operand(0), Ty),
                  "the operand does not point to the result's type");
  case Op::OpStore:
    return unless(pointsTo(I.operand(0), TypeOf(1)),
                  "the pointer does not point to the value's type");
  case Op::OpAccessChain:
    return checkAccessChain(I);
  case Op::OpCompositeConstruct:
    return checkConstruct(I);
  case Op::OpCompositeExtract: {
    const Type *Part = selectedPart(TypeOf(0), I, 1);
    return unless(Part && matches(Part, Ty),
                  "the indices do not select the result's type");
  }
  case Op::OpCompositeInsert: {
    const Type *Part = selectedPart(Ty, I, 2);
    return unless(TypeOf(1) == Ty && Part && matches(Part, TypeOf(0)),
                  "the part or the composite has the wrong type");
  }
  case Op::OpVectorShuffle:
    return checkShuffle(I);
  case Op::OpSelect:
    return unless(matches(TypeOf(1), Ty) && matches(TypeOf(2), Ty) &&
                      TypeOf(0)->scalar()->isBool(),
                  "an operand has the wrong type");
  case Op::OpFunctionCall:
    return checkCall(I);
  case Op::OpReturn:
    return unless(I.function()->returnType()->isVoid(), "a value is missing");
  case Op::OpReturnValue:
    return unless(matches(TypeOf(0), I.function()->returnType()),
                  "the value does not have the function's type");
  default:
    break;
  }
  for (const ComponentwiseRule &Rule : ComponentwiseRules)
    if (I.op() >= Rule.First && I.op() <= Rule.Last)
      return checkComponentwise(I, Rule.Result, Rule.Operand, Rule.SameWidth);
  return nullptr;
}

} // namespace hlslspv::ir
