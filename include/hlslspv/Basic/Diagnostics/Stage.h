/// Diagnostics about a stage's inputs and outputs, and what it may execute.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

// Semantics.
inline constexpr Diag err_semantic_missing{
    Severity::Error, "'%0' needs a semantic, since it is %1"};
inline constexpr Diag err_semantic_unknown{
    Severity::Error,
    "unknown system value '%0'%select{|; did you mean '%2'?}1"};
inline constexpr Diag err_semantic_misplaced{Severity::Error,
                                             "'%0' cannot be %1"};
inline constexpr Diag err_semantic_model{
    Severity::Error, "'%0' needs shader model %1 or later; raise it with -T"};
inline constexpr Diag err_semantic_type{Severity::Error, "'%0' must be %1"};
inline constexpr Diag err_semantic_repeated{
    Severity::Error, "'%0' is given twice as %select{an input|an output}1"};
inline constexpr Diag note_stage_other{Severity::Note,
                                       "the other one is declared here"};
inline constexpr Diag warn_semantic_overridden{
    Severity::Warning, "'%0' is replaced by the enclosing semantic '%1'",
    "semantic-override"};
inline constexpr Diag err_stage_type{
    Severity::Error, "'%0' cannot be %1: it is not made of numbers"};
inline constexpr Diag err_stage_too_many{
    Severity::Error, "a parameter or result has more than %0 members with "
                     "semantics"};
inline constexpr Diag err_vk_builtin_unknown{
    Severity::Error,
    "unknown Vulkan built-in '%0'%select{|; did you mean '%2'?}1"};
inline constexpr Diag err_vk_builtin_location{
    Severity::Error, "a vk::builtin cannot have a vk::location"};
inline constexpr Diag err_integer_interpolation{
    Severity::Error, "'%0' cannot be interpolated, since it is an integer or "
                     "a bool; only 'nointerpolation' applies"};
inline constexpr Diag err_barycentrics_flat{
    Severity::Error, "SV_Barycentrics cannot be 'nointerpolation'"};
inline constexpr Diag err_control_point_id_missing{
    Severity::Error, "a hull shader needs an SV_OutputControlPointID input"};
inline constexpr Diag err_patch_mismatch{
    Severity::Error, "'%0' does not have the type and size of the hull "
                     "shader's %select{input|output}1 control points"};

// Locations.
inline constexpr Diag err_location_taken{
    Severity::Error,
    "'%0' needs %select{input|output}1 location %2, which '%3' already has"};
inline constexpr Diag err_location_range{
    Severity::Error, "'%0' does not fit below location 4294967296"};
inline constexpr Diag warn_location_on_struct{
    Severity::Warning,
    "vk::location on a struct has no effect; put it on the members",
    "ignored-stage-attributes"};
inline constexpr Diag err_blend_index{
    Severity::Error, "vk::index must be 0 or 1, on a pixel shader's output "
                     "that has vk::location(0)"};
inline constexpr Diag err_link_file{Severity::Error, "cannot link to '%0': %1"};
inline constexpr Diag err_link_missing{
    Severity::Error, "the previous stage, in '%0', has no output '%1'"};
inline constexpr Diag note_link_without_shapes{
    Severity::Note, "'%0' does not describe the parts of arrays and matrices; "
                    "write it anew with this compiler to link to those"};
inline constexpr Diag err_link_part_interpolation{
    Severity::Error,
    "input '%0' is a part of the previous stage's '%1 : %2', which Vulkan "
    "interpolates as a whole; give all that read it the same modifiers, and "
    "'nointerpolation' if it holds an integer"};
inline constexpr Diag err_link_type{
    Severity::Error,
    "input '%0' is '%1', but the previous stage writes it as '%2'"};
inline constexpr Diag err_link_interpolation{
    Severity::Error,
    "inputs '%0' and '%1' are interpolated differently, but the previous stage "
    "packs them into one location; give its outputs the same modifiers, or "
    "compile it without -pack-optimized"};
inline constexpr Diag err_link_location{
    Severity::Error,
    "input '%0' has vk::location(%1), but the previous stage writes it at %2"};

// Accesses.
inline constexpr Diag err_stream_undeclared{
    Severity::Error, "this stream is not a parameter of a geometry shader"};
inline constexpr Diag err_mesh_output_read{
    Severity::Error,
    "a mesh shader can read only the outputs that the same invocation wrote"};
inline constexpr Diag err_stage_data_escapes{
    Severity::Error, "a payload or mesh output cannot be used by reference "
                     "here; use a local copy"};
inline constexpr Diag err_node_handle_escapes{
    Severity::Error, "SPIR-V cannot choose among a node's records or outputs "
                     "at run time; use each in its own branch"};
inline constexpr Diag err_attribute_not_input{
    Severity::Error, "%select{EvaluateAttribute|GetAttributeAtVertex}0 needs a "
                     "value that comes unchanged from a pixel shader's input"};
inline constexpr Diag err_attribute_not_flat{
    Severity::Error, "GetAttributeAtVertex needs a 'nointerpolation' input"};
inline constexpr Diag err_attribute_not_float{
    Severity::Error, "EvaluateAttribute needs an input of 32-bit floats"};

// Operations.
inline constexpr Diag err_wrong_stage{
    Severity::Error, "%0 cannot be used in %1 shaders, only in %2 shaders"};
inline constexpr Diag err_mesh_count_too_large{
    Severity::Error, "this sets %0 %1, but the entry point declares only %2"};
inline constexpr Diag err_clock_scope{
    Severity::Error, "a clock's scope must be the constant vk::SubgroupScope "
                     "or vk::DeviceScope"};
inline constexpr Diag err_derivative_group{
    Severity::Error,
    "derivatives need numthreads(4n, 1, 1), or an even width and height"};

inline constexpr Diag err_hit_attribute_types{
    Severity::Error, "Vulkan gives an intersection shader one type of "
                     "attributes, and this one cannot be converted to the "
                     "other that it reports; use one struct for both"};

} // namespace hlslspv::diag
