/// Diagnostics about what no pass can make legal.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_inlining_too_large{
    Severity::Error, "inlining '%0' takes more than %1 instructions"};
inline constexpr Diag err_offset_not_constant{
    Severity::Error,
    "the offset of a texture access must be known at compile time; only "
    "Gather takes one that is not"};
inline constexpr Diag warn_resource_unassigned{
    Severity::Warning,
    "nothing is assigned to this resource, so the access is left out",
    "uninitialized"};
inline constexpr Diag err_resource_choice{
    Severity::Error,
    "this resource is chosen at run time, which is possible only among global "
    "resources and elements of their arrays"};
inline constexpr Diag err_resource_in_memory{
    Severity::Error,
    "'%0' holds a resource and has to stay in memory, which SPIR-V does not "
    "allow; do not pass it by reference or share it with an exported function"};
inline constexpr Diag err_ray_query_copied{
    Severity::Error,
    "this copies the RayQuery in a struct or array, which SPIR-V cannot do; "
    "keep it in one variable, and pass that as 'inout'"};
inline constexpr Diag err_atomic_image_not_global{
    Severity::Error, "an atomic operation needs a global texture or buffer, or "
                     "an element of an array of them"};
inline constexpr Diag err_atomic_image_format{
    Severity::Error,
    "an atomic operation needs an image of the format r32i, r32ui, r32f, r64i "
    "or r64ui; name it with vk::image_format"};

inline constexpr Diag err_pass_out_of_phase{
    Severity::Error, "internal compiler error: the pass '%0' cannot run in the "
                     "phase %1, only from %2 to %3"};
inline constexpr Diag err_pass_broke_module{
    Severity::Error,
    "internal compiler error: the IR is invalid after the pass '%0':\n%1"};
inline constexpr Diag err_atomic_on_own_memory{
    Severity::Error, "the destination of this atomic operation turns out to be "
                     "the invocation's own; it must be in groupshared memory "
                     "or in a writable resource"};

} // namespace hlslspv::diag
