/// Diagnostics of the command line, of files and of the preprocessor's set-up.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_flag_unknown{
    Severity::Error, "unknown flag '%0'%select{|; did you mean '%2'?}1"};
inline constexpr Diag err_flag_refused{Severity::Error,
                                       "'%0' is not supported: %1"};
inline constexpr Diag err_flag_missing_value{
    Severity::Error, "'%0' needs %plural{1:a value|:%1 values}1"};
inline constexpr Diag err_flag_value{
    Severity::Error, "invalid value '%1' for '%0'; expected %2"};
inline constexpr Diag err_flag_conflict{
    Severity::Error, "'%0' cannot be used together with '%1'"};
inline constexpr Diag err_flag_needs{Severity::Error, "'%0' needs %1"};
inline constexpr Diag err_flag_repeated{Severity::Error,
                                        "'%0' can be given only once"};
inline constexpr Diag err_response_file{Severity::Error,
                                        "cannot read arguments: %0"};
inline constexpr Diag err_no_input{Severity::Error, "no input file"};
inline constexpr Diag err_no_profile{
    Severity::Error, "no profile; give one with -T, as in '-T ps_6_0'"};
inline constexpr Diag warn_extra_input{
    Severity::Warning, "'%0' is ignored: only the last input file is compiled",
    "unused-command-line-argument"};
inline constexpr Diag warn_unknown_warning{
    Severity::Warning,
    "unknown warning group '%0'%select{|; did you mean '%2'?}1",
    "unknown-warning-option"};
inline constexpr Diag warn_pragma_diagnostic{
    Severity::Warning,
    "%select{expected push, pop, ignored, warning, error or fatal|expected a "
    "warning's flag in quotes, such as \"-Wconversion\"|this pop has no push}0",
    "ignored-pragmas"};

inline constexpr Diag err_cannot_read{Severity::Error, "cannot read '%0': %1"};
inline constexpr Diag err_cannot_write{Severity::Error,
                                       "cannot write '%0': %1"};
inline constexpr Diag err_cannot_fix{
    Severity::Error, "cannot apply fixes to '%0': it is not a file in UTF-8"};
inline constexpr Diag err_include_case{
    Severity::Fatal,
    "'%0' file not found; '%1' differs from it only in letter case"};
inline constexpr Diag err_not_one_job{
    Severity::Error,
    "--help, --version and --batch work only with the hlslspv command"};
inline constexpr Diag err_not_hlsl{
    Severity::Error,
    "the hlslspv plugin compiles only HLSL, and '%0' is another language"};
inline constexpr Diag err_host_messages{
    Severity::Error, "the plugin does not take -fixit, -verify, -Fe or "
                     "-fdiagnostics-format, since Clang prints its messages"};
inline constexpr Diag err_crash{
    Severity::Error,
    "internal compiler error in version %0; please report it with this "
    "command, and the file that it writes when -P is added:\n  hlslspv%1"};
inline constexpr Diag err_out_of_memory{Severity::Error,
                                        "out of memory while compiling '%0'"};
inline constexpr Diag err_optimizer{Severity::Error, "-Oconfig failed: %0"};

} // namespace hlslspv::diag
