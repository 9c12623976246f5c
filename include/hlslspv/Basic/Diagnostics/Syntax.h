/// The parser's diagnostics.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_syntax_expected{Severity::Error, "expected %0"};
inline constexpr Diag err_syntax_missing_semicolon{Severity::Error,
                                                   "expected ';' after %0"};
inline constexpr Diag err_syntax_too_deep{
    Severity::Error,
    "%select{nesting|this expression}0 is deeper than the limit of %1"};
inline constexpr Diag err_syntax_too_many_tokens{
    Severity::Error, "the preprocessed source has more than %0 tokens"};
inline constexpr Diag err_syntax_not_hlsl{Severity::Error, "HLSL has no %0"};
inline constexpr Diag err_syntax_needs_version{Severity::Error,
                                               "%0 need -HV %1 or later"};
inline constexpr Diag err_name_undeclared{
    Severity::Error,
    "use of undeclared identifier %0%select{|; did you mean '%2'?}1"};
inline constexpr Diag err_name_unknown_type{
    Severity::Error, "unknown type name %0%select{|; did you mean '%2'?}1"};
inline constexpr Diag err_name_not_in_scope{
    Severity::Error, "no member named %0 in %3%select{|; did you mean '%2'?}1"};

inline constexpr Diag err_name_not_a_type{Severity::Error, "%0 is not a type"};
inline constexpr Diag err_name_not_a_scope{
    Severity::Error, "%0 is not a namespace, struct or enum"};
inline constexpr Diag err_name_not_a_namespace{Severity::Error,
                                               "%0 is not a namespace"};
inline constexpr Diag err_name_ambiguous{Severity::Error,
                                         "reference to %0 is ambiguous"};

inline constexpr Diag err_syntax_bad_register{
    Severity::Error,
    "invalid register '%0'; expected b, c, i, s, t or u and a number"};
inline constexpr Diag err_syntax_bad_space{
    Severity::Error,
    "invalid register space '%0'; expected 'space' and a number"};
inline constexpr Diag warn_syntax_later_register{
    Severity::Warning,
    "this register for '%0' is ignored; the first one counts in every stage",
    "ignored-stage-attributes"};
inline constexpr Diag err_syntax_bad_packoffset{
    Severity::Error,
    "invalid packoffset '%0'; expected a register like c2 or c2.y"};
inline constexpr Diag warn_syntax_semantic_is_variable{
    Severity::Warning,
    "'%0' is read as a semantic; write (%0) for a bit-field's width",
    "semantic-collision"};
inline constexpr Diag warn_syntax_effects{
    Severity::Warning, "%0 belongs to the effects framework and is ignored",
    "effects-syntax"};
inline constexpr Diag warn_syntax_bad_pack_matrix{
    Severity::Warning,
    "expected (row_major) or (column_major); the pragma is ignored",
    "ignored-pragmas"};
inline constexpr Diag note_syntax_opened{Severity::Note, "to match this '%0'"};
inline constexpr Diag err_syntax_extra_brace{Severity::Error,
                                             "this '}' has no '{' to match"};
inline constexpr Diag err_syntax_macros_too_deep{
    Severity::Fatal, "macro calls are nested deeper than the limit of %0"};
inline constexpr Diag err_syntax_macros_too_large{
    Severity::Fatal, "macros expand to more than the limit of %0 tokens"};
inline constexpr Diag err_syntax_macro_arguments_too_large{
    Severity::Fatal,
    "the arguments of a macro call grow past the limit of %0 tokens"};
inline constexpr Diag err_syntax_condition_too_large{
    Severity::Fatal, "this condition grows past the limit of %0 tokens"};
inline constexpr Diag err_syntax_macro_token_too_long{
    Severity::Fatal,
    "a token beside '#' or '##' grows past the limit of %0 characters"};
inline constexpr Diag err_syntax_too_many_inclusions{
    Severity::Fatal, "files are included more often than the limit of %0"};

} // namespace hlslspv::diag
