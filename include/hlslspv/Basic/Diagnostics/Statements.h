/// Diagnostics about statements.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_stmt_stray_break{
    Severity::Error, "'break' is not inside a loop or a switch"};
inline constexpr Diag err_stmt_stray_continue{
    Severity::Error, "'continue' is not inside a loop"};
inline constexpr Diag err_stmt_stray_label{
    Severity::Error,
    "'%select{case|default}0' is not directly inside a switch"};
inline constexpr Diag err_stmt_duplicate_case{
    Severity::Error,
    "this switch already has %select{a case for %1|a default}0"};
inline constexpr Diag note_stmt_previous_case{Severity::Note,
                                              "the earlier label is here"};
inline constexpr Diag err_stmt_return_value_missing{Severity::Error,
                                                    "%0 must return a value"};
inline constexpr Diag err_stmt_return_value_in_void{
    Severity::Error, "%0 returns void, so it cannot return a value"};
inline constexpr Diag err_stmt_falls_off_end{
    Severity::Error,
    "control can reach the end of %0 without returning a value", "return-type"};

} // namespace hlslspv::diag
