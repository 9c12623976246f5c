/// Facts about operations that `ir::Effects` does not give. SPIR-V numbers
/// related operations consecutively, so most facts are ranges.
#include "Operations.h"

#include <bit>

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

template <typename Enum> bool within(Enum E, Enum First, Enum Last) {
  return E >= First && E <= Last;
}

bool isComponentwiseFunction(GLSLstd450 F) {
  return within(F, GLSLstd450Round, GLSLstd450InverseSqrt) ||
         within(F, GLSLstd450FMin, GLSLstd450Fma) || F == GLSLstd450Ldexp ||
         within(F, GLSLstd450FindILsb, GLSLstd450FindUMsb) ||
         within(F, GLSLstd450NMin, GLSLstd450NClamp);
}

bool isGather(Op O) {
  return O == Op::OpImageGather || O == Op::OpImageDrefGather ||
         O == Op::OpImageSparseGather || O == Op::OpImageSparseDrefGather;
}

} // namespace

bool isComponentwise(const Instruction &I) {
  const Op O = I.op();
  if (O == Op::OpBitcast)
    return I.type()->count() == I.operand(0)->type()->count() &&
           !I.type()->isPointer() && !I.operand(0)->type()->isPointer();
  return within(O, Op::OpConvertFToU, Op::OpQuantizeToF16) ||
         within(O, Op::OpSNegate, Op::OpVectorTimesScalar) ||
         within(O, Op::OpIsNan, Op::OpIsInf) ||
         within(O, Op::OpLogicalEqual, Op::OpFUnordGreaterThanEqual) ||
         within(O, Op::OpShiftRightLogical, Op::OpBitCount) ||
         isComponentwiseFunction(toGLSL(O));
}

bool mayTrap(const Instruction &I) {
  switch (I.op()) {
  case Op::OpUDiv:
  case Op::OpSDiv:
  case Op::OpUMod:
  case Op::OpSRem:
  case Op::OpSMod: {
    const auto *Divisor = dyn_cast<Constant>(I.operand(1));
    return !Divisor || !Divisor->isScalar() || Divisor->asSigned() <= 0;
  }
  case Op::OpVectorExtractDynamic:
  case Op::OpVectorInsertDynamic:
    return true;
  default:
    return false;
  }
}

bool isDerivative(Op O) { return within(O, Op::OpDPdx, Op::OpFwidthCoarse); }

bool takesDerivatives(Op O) {
  switch (O) {
  case Op::OpImageSampleImplicitLod:
  case Op::OpImageSampleDrefImplicitLod:
  case Op::OpImageSparseSampleImplicitLod:
  case Op::OpImageSparseSampleDrefImplicitLod:
  case Op::OpImageQueryLod:
    return true;
  default:
    return isDerivative(O);
  }
}

bool interpolates(Op O) {
  return within(toGLSL(O), GLSLstd450InterpolateAtCentroid,
                GLSLstd450InterpolateAtOffset);
}

bool readsTexture(Op O) {
  return within(O, Op::OpImageSampleImplicitLod, Op::OpImageDrefGather) ||
         within(O, Op::OpImageSparseSampleImplicitLod,
                Op::OpImageSparseDrefGather);
}

unsigned findImageMask(const Instruction &I) {
  unsigned Index = 0;
  while (Index < I.numOperands() && !isa<Literal>(I.operand(Index)))
    ++Index;
  return Index;
}

std::optional<unsigned> findOffsetOperand(const Instruction &I) {
  if (!readsTexture(I.op()))
    return std::nullopt;
  const unsigned MaskAt = findImageMask(I);
  constexpr auto Offset = uint32_t(spv::ImageOperandsMask::Offset);
  constexpr auto Grad = uint32_t(spv::ImageOperandsMask::Grad);
  if (MaskAt == I.numOperands() || !(I.literal(MaskAt) & Offset))
    return std::nullopt;
  // Each lower bit has an operand before the offset; Grad has two.
  const uint32_t Earlier = I.literal(MaskAt) & (Offset - 1);
  return MaskAt + 1 + std::popcount(Earlier) + (Earlier & Grad ? 1 : 0);
}

bool hasIllegalOffset(const Instruction &I) {
  const std::optional<unsigned> Offset = findOffsetOperand(I);
  return Offset && !isGather(I.op()) &&
         !isConstantOrSpecialized(I.operand(*Offset));
}

} // namespace hlslspv::transforms
