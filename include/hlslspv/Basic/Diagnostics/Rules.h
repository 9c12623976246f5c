/// Diagnostics of the rules that are checked once the whole file is read.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_recursive_call{
    Severity::Error, "%0 is called recursively, which a shader cannot do"};
inline constexpr Diag note_recursive_call{Severity::Note,
                                          "this call of %0 closes the cycle"};

inline constexpr Diag err_ray_query_assigned{
    Severity::Error, "a RayQuery cannot be assigned in SPIR-V; declare a new "
                     "one, or call TraceRayInline again"};
inline constexpr Diag err_atomic_destination{
    Severity::Error, "the destination of an atomic operation must be a whole "
                     "scalar in groupshared memory or in a writable resource"};
inline constexpr Diag err_address_alignment{
    Severity::Error, "the alignment must be a constant power of two"};
inline constexpr Diag err_barrier_flags{
    Severity::Error, "the flags of 'Barrier' must be integer constants"};
inline constexpr Diag err_add_uint64_size{Severity::Error,
                                          "'AddUint64' takes uint2 or uint4"};
inline constexpr Diag err_printf_format{
    Severity::Error, "the format of 'printf' must be a string literal or a "
                     "variable initialized with one"};
inline constexpr Diag err_unfinished_subscript{
    Severity::Error, "'.mips' and '.sample' need two subscripts"};
inline constexpr Diag err_node_sharing{
    Severity::Error,
    "FinishedCrossGroupSharing needs an RWDispatchNodeInputRecord of a struct "
    "with [NodeTrackRWInputSharing]"};

inline constexpr Diag err_spec_constant_default{
    Severity::Error,
    "specialization constant %0 needs a constant as its default value"};
inline constexpr Diag err_resource_among_data{
    Severity::Error, "%0 mixes resources with other data, so it can be neither "
                     "bound nor placed in a buffer; split its type"};
inline constexpr Diag err_binding_on_uniform{
    Severity::Error,
    "%0 is a member of the buffer '%1', and cannot have a binding of its own"};
inline constexpr Diag err_register_class{Severity::Error,
                                         "%0 needs a '%1' register, not '%2'"};
inline constexpr Diag err_second_push_constant{
    Severity::Error, "a shader can have only one push constant block"};
inline constexpr Diag note_first_push_constant{Severity::Note,
                                               "the first one is here"};
inline constexpr Diag err_block_type{
    Severity::Error, "a %select{shader record must be a cbuffer|push constant "
                     "must be a struct}0 or a ConstantBuffer"};
inline constexpr Diag err_unknown_image_format{Severity::Error,
                                               "unknown image format '%0'"};
inline constexpr Diag err_image_format_mismatch{
    Severity::Error, "image format '%0' does not hold texels of type %1"};
inline constexpr Diag warn_uniform_initializer{
    Severity::Warning,
    "the initializer of %0 is ignored, since its value comes from a buffer; "
    "declare it 'static const' to make it a constant",
    "vk-ignored-features"};
inline constexpr Diag err_spirv_built_in_direction{
    Severity::Error,
    "built-in %0 is declared both as an input and as an output"};

} // namespace hlslspv::diag
