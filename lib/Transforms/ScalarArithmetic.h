/// What SPIR-V's scalar operations compute, on the bits of constants.
#pragma once

#include "spirv/unified1/GLSL.std.450.h"
#include "spirv/unified1/spirv.hpp11"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace hlslspv::transforms {

/// Reads bits as the IEEE number of their width.
llvm::APFloat asFloat(const llvm::APInt &Bits);

/// The bits of the `Width`-bit float nearest to `Number`.
llvm::APInt floatBits(double Number, unsigned Width);

/// A bool is one bit wide. Returns nothing for an operation that is not known
/// here, and where SPIR-V leaves the result to the device.
std::optional<llvm::APInt> computeScalar(spv::Op Op,
                                         llvm::ArrayRef<llvm::APInt> Operands,
                                         unsigned ResultWidth);
std::optional<llvm::APInt> computeScalar(GLSLstd450 Op,
                                         llvm::ArrayRef<llvm::APInt> Operands);

} // namespace hlslspv::transforms
