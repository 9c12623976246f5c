/// Diagnostics about entry points' declarations and the intrinsics of stages.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_entry_missing{
    Severity::Error, "entry point '%0' is not defined; name another with -E"};
inline constexpr Diag err_entry_ambiguous{
    Severity::Error, "more than one function could be the entry point '%0'"};
inline constexpr Diag note_entry_other{Severity::Note, "another one is here"};
inline constexpr Diag err_library_empty{
    Severity::Error,
    "a library needs a function with [shader(...)] or 'export'"};
inline constexpr Diag err_entry_model{
    Severity::Error,
    "%0 shaders need shader model %1 or later; raise it with -T"};
inline constexpr Diag err_entry_environment{
    Severity::Error, "%0 needs -fspv-target-env=%1 or later"};

// Attributes.
inline constexpr Diag err_entry_attribute_missing{
    Severity::Error, "%0 shaders need the attribute '%1'"};
inline constexpr Diag err_entry_attribute_value{
    Severity::Error, "'%0' cannot be \"%1\" here; it can be %2"};
inline constexpr Diag err_entry_attribute_range{
    Severity::Error, "the arguments of '%0' must be from 1 to %1"};
inline constexpr Diag err_entry_group_too_large{
    Severity::Error, "a group cannot have more than %0 threads"};
inline constexpr Diag err_entry_attribute_conflict{
    Severity::Error, "'%0' cannot be combined with '%1'"};
inline constexpr Diag err_attribute_expression{
    Severity::Error, "SPIR-V cannot compute this argument of '%0' from "
                     "specialization constants"};
inline constexpr Diag err_node_launch{Severity::Error,
                                      "'%0' needs [NodeLaunch(\"%1\")]"};
inline constexpr Diag warn_node_name{
    Severity::Warning,
    "Vulkan names this node '%0', after its entry point; "
    "rename it with VkPipelineShaderStageNodeCreateInfoAMDX",
    "ignored-stage-attributes"};
inline constexpr Diag err_clip_planes{
    Severity::Error,
    "'clipplanes' is not supported; write SV_ClipDistance instead"};
inline constexpr Diag warn_entry_attribute_stage{
    Severity::Warning, "'%0' has no effect on %1 shaders",
    "ignored-stage-attributes"};
inline constexpr Diag warn_wave_size{
    Severity::Warning,
    "SPIR-V cannot ask for a wave size; set it with "
    "VK_EXT_subgroup_size_control",
    "ignored-stage-attributes"};
inline constexpr Diag err_patch_function_missing{
    Severity::Error, "patch-constant function '%0' is not defined"};

// Parameters.
inline constexpr Diag err_entry_parameter_stage{
    Severity::Error, "%0 shaders cannot have a parameter like %1"};
inline constexpr Diag err_entry_parameter_direction{
    Severity::Error, "%0 must be an '%select{in|out|inout}1' parameter"};
inline constexpr Diag err_entry_parameter_type{Severity::Error,
                                               "%0 must be %1"};
inline constexpr Diag err_entry_parameter_repeated{
    Severity::Error, "an entry point can have only one %0"};
inline constexpr Diag err_entry_parameter_missing{
    Severity::Error, "%0 shaders need a parameter for the %1"};
inline constexpr Diag err_mesh_primitive_count{
    Severity::Error, "'primitives' and 'indices' must have the same length"};
inline constexpr Diag err_entry_result{Severity::Error,
                                       "%0 shaders must return void"};

// Intrinsics.
inline constexpr Diag err_mesh_payload_storage{
    Severity::Error,
    "the payload of DispatchMesh must be a whole groupshared variable"};

} // namespace hlslspv::diag
