/// Diagnostics of writing and validating SPIR-V.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_needs_target_env{
    Severity::Error,
    "%0 needs SPIR-V %1; compile with -fspv-target-env=%2 or later"};
inline constexpr Diag err_extension_not_allowed{
    Severity::Error,
    "%0 needs an extension that is not allowed; add -fspv-extension=%1"};
inline constexpr Diag err_export_in_vulkan{
    Severity::Error, "a module for Vulkan cannot export a function; to link it "
                     "first, compile with -fspv-target-env=universal1.5"};
inline constexpr Diag err_no_spirv_form{Severity::Error,
                                        "'%0' cannot be expressed in SPIR-V"};
inline constexpr Diag err_instruction_too_long{
    Severity::Error, "a constant, type or operation here has more parts than "
                     "the 65535 words of a SPIR-V instruction can hold"};
inline constexpr Diag err_nested_too_deeply{
    Severity::Error, "SPIR-V cannot nest more than %0 branches and loops; each "
                     "'else if' counts as one, but a 'switch' is flat"};
inline constexpr Diag err_too_many_ids{
    Severity::Error,
    "the module needs %0 ids, more than the limit of %1; raise -fspv-max-id"};
inline constexpr Diag err_invalid_module{
    Severity::Error,
    "the generated SPIR-V is invalid, which is a compiler bug unless inline "
    "SPIR-V or an explicit layout causes it: %0"};

} // namespace hlslspv::diag
