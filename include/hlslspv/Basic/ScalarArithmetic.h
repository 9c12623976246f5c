/// The arithmetic of constants, for the evaluator, lowering and the folder.
///
/// Operations are named as in SPIR-V and work on bits. No result depends on the
/// host's math library, NaNs or floating-point modes. Where SPIR-V leaves a
/// result to the device, it is D3D's.
#pragma once

#include "spirv/unified1/GLSL.std.450.h"
#include "spirv/unified1/spirv.hpp11"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/APInt.h"
#include "llvm/ADT/ArrayRef.h"

#include <optional>

namespace hlslspv {

/// How bits are read. A bool is one bit wide.
struct NumberType {
  enum ClassKind : uint8_t { Float, Signed, Unsigned, Bool };

  ClassKind Class;
  unsigned Width;
};

const llvm::fltSemantics &floatSemantics(unsigned Width);

/// Converts as a cast does: integers wrap, floats round to nearest, and a float
/// becomes an integer by truncating and clamping, with NaN as 0. Both patterns
/// are zero-extended.
uint64_t convertScalar(uint64_t Bits, NumberType From, NumberType To);

/// The bits of the `Width`-bit float nearest to `Number`.
uint64_t floatBits(double Number, unsigned Width);
/// The float that has these bits.
double floatValue(uint64_t Bits, unsigned Width);

/// Returns nothing for an operation that is not known here, an integer division
/// by zero, and a shift or a bit-field that goes beyond the width.
std::optional<llvm::APInt> computeScalar(spv::Op Op,
                                         llvm::ArrayRef<llvm::APInt> Operands,
                                         unsigned ResultWidth);
std::optional<llvm::APInt> computeScalar(GLSLstd450 Op,
                                         llvm::ArrayRef<llvm::APInt> Operands);

/// SPIR-V has no such operation, and a product with Log2 misses whole results.
llvm::APInt computeLog10(const llvm::APInt &Operand);

} // namespace hlslspv
