/// Diagnostics of the analyses and passes that look at whole functions.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_invalid_ast{
    Severity::Error,
    "compiler bug: the syntax tree is invalid after the step '%0': %1"};

inline constexpr Diag warn_eval_order{
    Severity::OptionalWarning,
    "the result depends on the order of evaluation: %0 is written here and "
    "%select{read|written}1 by another operand",
    "eval-order"};
inline constexpr Diag warn_aliased_output{
    Severity::OptionalWarning,
    "the result depends on this argument being copied in and out: the call "
    "also reaches %0 in another way",
    "eval-order"};
inline constexpr Diag note_other_access{
    Severity::Note,
    "the other %select{read|write}0 is %select{here|inside this call}1"};

} // namespace hlslspv::diag
