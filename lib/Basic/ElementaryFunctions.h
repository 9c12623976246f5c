/// Roots, exponentials and trigonometry in software, as APFloat has none.
///
/// Arguments are doubles held in IEEE quadruple precision. Results have at
/// least 75 good bits, so that rounding one to a double all but always gives
/// the nearest. Special cases are those of C.
#pragma once

#include "llvm/ADT/APFloat.h"

#include <optional>

namespace hlslspv::elementary {

using Quad = llvm::APFloat;

Quad integer(int64_t Value);
Quad pi();

Quad rsqrt(const Quad &X);
Quad sqrt(const Quad &X);

Quad exp(const Quad &X);
Quad exp2(const Quad &X);
Quad log(const Quad &X);
Quad log2(const Quad &X);
Quad log10(const Quad &X);
Quad pow(const Quad &X, const Quad &Y);

/// These three give nothing for an angle beyond the range of a float.
std::optional<Quad> sin(const Quad &X);
std::optional<Quad> cos(const Quad &X);
std::optional<Quad> tan(const Quad &X);

Quad asin(const Quad &X);
Quad acos(const Quad &X);
Quad atan2(const Quad &Y, const Quad &X);

Quad sinh(const Quad &X);
Quad cosh(const Quad &X);
Quad tanh(const Quad &X);

} // namespace hlslspv::elementary
