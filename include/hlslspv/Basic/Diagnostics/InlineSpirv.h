/// Diagnostics of inline SPIR-V.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_spirv_literal{
    Severity::Error, "this operand is written into the SPIR-V instruction, so "
                     "it must be a constant scalar"};
inline constexpr Diag err_spirv_constant{
    Severity::Error,
    "this operand must be a constant or a specialization constant"};
inline constexpr Diag err_spirv_reference{
    Severity::Error,
    "the argument for the 'vk::ext_reference' parameter %0 has no address"};
inline constexpr Diag err_spirv_opcode{
    Severity::Error, "opcode %0 %select{does not fit in 16 bits|would change "
                     "control flow, which inline SPIR-V cannot do}1"};
inline constexpr Diag err_spirv_literal_type{
    Severity::Error,
    "the argument of 'vk::Literal' must be a 'vk::integral_constant', not %0"};
inline constexpr Diag err_spirv_type_undefined{
    Severity::Error, "no function with 'vk::ext_type_def(%0, ...)' is called "
                     "to define this type"};
inline constexpr Diag err_spirv_type_recursive{
    Severity::Error, "'vk::ext_type<%0>' is defined in terms of itself"};
inline constexpr Diag err_spirv_function_decoration{
    Severity::Error,
    "'%0' cannot decorate a function; only 'vk::ext_decorate' can"};
inline constexpr Diag err_spirv_decoration_id{
    Severity::Error,
    "'vk::ext_decorate_id' is not supported on %select{a stage's input or "
    "output|a constant that the application sets}0"};
inline constexpr Diag err_spirv_decoration_operands{
    Severity::Error,
    "the decoration '%0' needs 'vk::ext_decorate' with %1 more argument%s1"};

} // namespace hlslspv::diag
