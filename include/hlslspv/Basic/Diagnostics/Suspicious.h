/// Warnings of code that is valid, but seldom what its author meant. DXC gives
/// each of them too, so -WX promotes them.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag warn_assignment_as_condition{
    Severity::Warning,
    "this condition assigns; write '%select{==|!=}0' to compare, or put the "
    "assignment in parentheses",
    "parentheses"};
inline constexpr Diag warn_parenthesized_equality{
    Severity::Warning,
    "the extra parentheses suggest an assignment, but this compares",
    "parentheses-equality"};
inline constexpr Diag warn_surprising_precedence{
    Severity::Warning, "'%0' is evaluated before '%1'; add parentheses",
    "parentheses"};
inline constexpr Diag warn_and_within_or{Severity::Warning,
                                         warn_surprising_precedence.Format,
                                         "logical-op-parentheses"};
inline constexpr Diag warn_bitwise_and_within_or{
    Severity::Warning, warn_surprising_precedence.Format,
    "bitwise-op-parentheses"};
inline constexpr Diag warn_sum_within_shift{Severity::Warning,
                                            warn_surprising_precedence.Format,
                                            "shift-op-parentheses"};
inline constexpr Diag warn_dangling_else{
    Severity::Warning, "this 'else' belongs to the inner 'if'; add braces",
    "dangling-else"};
inline constexpr Diag warn_empty_body{
    Severity::Warning, "this ';' is the whole body of the '%0'", "empty-body"};
inline constexpr Diag warn_unused_comparison{
    Severity::Warning, "the result of this comparison is not used",
    "unused-comparison"};
inline constexpr Diag warn_unused_value{
    Severity::Warning, "the result of this expression is not used",
    "unused-value"};
inline constexpr Diag warn_unhandled_enumerator{
    Severity::Warning, "this 'switch' has no 'default', and no case for %0",
    "switch"};

inline constexpr Diag warn_unused_variable{Severity::OptionalWarning,
                                           "the variable %0 is not used",
                                           "unused-variable"};
inline constexpr Diag warn_unused_parameter{Severity::OptionalWarning,
                                            "the parameter %0 is not used",
                                            "unused-parameter"};
inline constexpr Diag warn_shadow{
    Severity::OptionalWarning,
    "%0 hides a %select{variable|field}1 of the same name", "shadow"};

inline constexpr Diag warn_float_conversion{
    Severity::OptionalWarning,
    "the implicit conversion from %0 to %1 drops the fraction",
    "float-conversion"};
inline constexpr Diag warn_sign_conversion{
    Severity::OptionalWarning,
    "the implicit conversion from %0 to %1 may change the sign",
    "sign-conversion"};

} // namespace hlslspv::diag
