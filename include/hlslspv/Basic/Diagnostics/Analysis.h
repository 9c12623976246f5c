/// Diagnostics of the analyses and passes that look at whole functions.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_invalid_ast{
    Severity::Error,
    "compiler bug: the syntax tree is invalid after the step '%0': %1"};

inline constexpr Diag err_too_many_statements{
    Severity::Error, "the module has more than the limit of %0 statements"};

inline constexpr Diag warn_eval_order{
    Severity::OptionalWarning,
    "the result depends on the order of evaluation: '%0' is written here and "
    "%select{read|written}1 by another operand",
    "eval-order"};
inline constexpr Diag warn_aliased_output{
    Severity::OptionalWarning,
    "the result depends on this argument being copied in and out: the call "
    "also reaches '%0' in another way",
    "eval-order"};
inline constexpr Diag note_other_access{
    Severity::Note,
    "the other %select{read|write}0 is %select{here|inside this call}1"};

inline constexpr Diag warn_copied_unlike_dxc{
    Severity::Warning,
    "this argument is copied in and out, as on Direct3D; dxc -spirv passes a "
    "reference, which gives another result since the call also reaches it in "
    "another way",
    "dxc-difference"};
inline constexpr Diag warn_shared_write_back{
    Severity::Warning,
    "this argument is passed %select{in a copy, and writing that back may undo "
    "another invocation's write to a part that %1 leaves alone|in a copy, so "
    "what %1 writes is not there at a barrier, and is lost if it ends the "
    "invocation|by reference because %1 has a barrier, but the call may also "
    "reach it in another way}0",
    "shared-write-back"};

inline constexpr Diag warn_constant_written{
    Severity::Warning,
    "%0 writes this read-only %select{object|argument}1; "
    "%select{later code sees the change|the change is lost}2",
    "const-write"};

inline constexpr Diag warn_read_unwritten{
    Severity::Warning, "this reads %0 before it is written", "uninitialized"};
inline constexpr Diag warn_maybe_unwritten{
    Severity::OptionalWarning, "this may read %0 before it is written",
    "sometimes-uninitialized"};
inline constexpr Diag warn_output_unwritten{
    Severity::Warning, "the 'out' parameter %0 is never written",
    "parameter-usage"};
/// DXC follows only scalars, so this one is in a group that -WX leaves alone.
inline constexpr Diag warn_composite_output_unwritten{
    Severity::Warning, "no part of the 'out' parameter %0 is ever written",
    "composite-parameter-usage"};
inline constexpr Diag warn_output_skipped{
    Severity::OptionalWarning,
    "this may return before all of the 'out' parameter %0 is written",
    "sometimes-uninitialized"};
inline constexpr Diag warn_stage_output_unwritten{
    Severity::Warning,
    "the stage output '%0' is undefined: member %1 of %2 is never written",
    "unwritten-output"};
inline constexpr Diag note_variable_declared{Severity::Note,
                                             "%0 is declared here"};

inline constexpr Diag warn_divergent_barrier{
    Severity::Warning,
    "'%0' waits for the whole group, but only some threads may get here",
    "divergent-barrier"};
inline constexpr Diag warn_divergent_derivative{
    Severity::OptionalWarning,
    "'%0' needs derivatives, which are undefined if only some pixels of a quad "
    "get here",
    "divergent-derivative"};
inline constexpr Diag note_divergent_condition{
    Severity::Note, "this condition depends on the thread"};
inline constexpr Diag note_reached_call{Severity::Note, "'%0' is called here"};

} // namespace hlslspv::diag
