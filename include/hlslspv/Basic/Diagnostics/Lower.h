/// Diagnostics of lowering: what shows only in code that an entry point
/// reaches.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_function_without_body{
    Severity::Error, "%0 is used, but never defined"};
inline constexpr Diag note_function_declared{Severity::Note,
                                             "%0 is declared here"};
inline constexpr Diag err_string_as_value{
    Severity::Error, "a string cannot be used as a value in SPIR-V"};
inline constexpr Diag err_flattening_too_large{
    Severity::Error, "this takes apart more than the limit of %0 scalars; copy "
                     "them in a loop"};
inline constexpr Diag err_too_many_instances{
    Severity::Error,
    "with a copy of each function for each stage, the module has more than the "
    "limit of %0 statements"};
inline constexpr Diag err_type_never_defined{
    Severity::Error, "type %0 is used, but never defined"};
inline constexpr Diag err_unsupported_construct{
    Severity::Error,
    "internal compiler error: %0 was accepted, but cannot be lowered"};
inline constexpr Diag err_constant_never_defined{
    Severity::Error, "constant %0 is used, but is never given a value"};

} // namespace hlslspv::diag
