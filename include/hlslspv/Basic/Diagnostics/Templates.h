/// Diagnostics about templates.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_template_argument_count{
    Severity::Error, "too %select{few|many}0 template arguments for %1"};
inline constexpr Diag err_template_argument_kind{
    Severity::Error,
    "template argument %0 of %1 must be %select{a value|a type|a template}2"};

inline constexpr Diag err_template_parameter_type{
    Severity::Error, "a template parameter cannot have type %0"};
inline constexpr Diag err_template_not_a_template{
    Severity::Error, "%0 is not a template of this kind"};
inline constexpr Diag err_template_builtin{
    Severity::Error, "built-in template %0 cannot be specialized or extended"};
inline constexpr Diag err_template_parameters_differ{
    Severity::Error,
    "the template parameters of %0 differ from its earlier declaration's"};
inline constexpr Diag err_template_too_deep{
    Severity::Fatal, "templates are instantiated deeper than the limit of %0"};
inline constexpr Diag err_template_ambiguous{
    Severity::Error,
    "several partial specializations of %0 match equally well"};
inline constexpr Diag err_template_late_specialization{
    Severity::Error, "%0 is specialized after it was instantiated"};
inline constexpr Diag err_template_no_match{
    Severity::Error, "no function template matches this specialization of %0"};
inline constexpr Diag note_template_instantiation{
    Severity::Note, "in the instantiation of '%0' requested here"};
inline constexpr Diag err_template_too_many{
    Severity::Fatal,
    "templates are instantiated more often than the limit of %0"};

} // namespace hlslspv::diag
