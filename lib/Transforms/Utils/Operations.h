/// Facts about operations that `ir::Effects` does not give.
#pragma once

#include "hlslspv/IR/Instruction.h"

namespace hlslspv::transforms {

/// Whether each component of the result depends only on the same component of
/// the vector operands, and on the scalar ones.
bool isComponentwise(const ir::Instruction &I);

/// Whether some operands make the behavior, not only the result, undefined.
bool mayTrap(const ir::Instruction &I);

/// `ddx`, `ddy` and `fwidth`, in each precision.
bool isDerivative(ir::Op O);

/// Whether the operation needs the neighboring invocations' operands in order
/// to take a derivative.
bool takesDerivatives(ir::Op O);

/// Whether the operation evaluates a pixel shader's input somewhere else.
bool interpolates(ir::Op O);

/// Whether the operation samples, gathers or fetches from a read-only image.
bool readsTexture(ir::Op O);

/// The position of the Offset among an image operation's operands.
std::optional<unsigned> findOffsetOperand(const ir::Instruction &I);
/// The position of the mask of image operands, which \p I must have.
unsigned findImageMask(const ir::Instruction &I);

/// Whether \p I has an offset that Vulkan needs to be constant, and it is not.
bool hasIllegalOffset(const ir::Instruction &I);

inline bool isReturn(const ir::Instruction &I) {
  return I.op() == ir::Op::OpReturn || I.op() == ir::Op::OpReturnValue;
}

/// What \p I counts toward a limit. Debug information must not change the code.
inline unsigned sizeOf(const ir::Instruction &I) {
  return I.op() == ir::OpDebugValue ? 0 : 1;
}

/// Whether \p V is fixed before the shader runs.
inline bool isConstantOrSpecialized(const ir::Value *V) {
  return llvm::isa<ir::Constant, ir::SpecConstant>(V);
}

} // namespace hlslspv::transforms
