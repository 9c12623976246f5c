/// Diagnostics about attributes.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag warn_attr_unknown{
    Severity::Warning,
    "unknown attribute '%0' is ignored%select{|; did you mean '%2'?}1",
    "unknown-attributes"};
inline constexpr Diag warn_attr_misplaced{
    Severity::Warning, "'%0' has no effect on %1", "ignored-attributes"};
inline constexpr Diag err_attr_misplaced{Severity::Error,
                                         "'%0' is not allowed on %1"};
inline constexpr Diag err_attr_argument_count{
    Severity::Error, "'%0' takes %select{|at least |at most }1%2 argument%s2"};
inline constexpr Diag err_attr_argument_kind{
    Severity::Error, "this argument of '%0' must be %1"};
inline constexpr Diag err_attr_needs{Severity::Error, "'%0' needs %1"};
inline constexpr Diag err_attr_conflict{Severity::Error,
                                        "'%0' cannot be combined with '%1'"};
inline constexpr Diag err_attr_repeated{
    Severity::Error, "'%0' is given twice with different arguments"};
inline constexpr Diag warn_attr_unroll_count{
    Severity::Warning,
    "this count is ignored, since it is not a non-negative integer constant",
    "ignored-attributes"};

} // namespace hlslspv::diag
