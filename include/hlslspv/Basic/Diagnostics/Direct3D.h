/// Errors for what SPIR-V could express, but HLSL forbids: a shader that passed
/// here would break its Direct3D build.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_majorness_conflict{
    Severity::Error, "%0 is already %select{column_major|row_major}1"};
inline constexpr Diag err_register_conflict{
    Severity::Error, "an earlier 'register' gives another '%0' register"};
inline constexpr Diag err_packoffset_component{
    Severity::Error,
    "%0 %select{does not fit in the rest of this register|is no scalar or "
    "vector, so it must start a register}1"};
inline constexpr Diag err_sample_integers{
    Severity::Error, "'%0' %select{needs shader model 6.7 for|cannot take}1 a "
                     "texture of integers"};
inline constexpr Diag err_subscript_too_wide{
    Severity::Error, "this subscript has %0 components, but %1 takes %2"};
inline constexpr Diag err_template_operand_missing{
    Severity::Error, "expected an operand after '%0'"};
inline constexpr Diag err_resource_unassigned{
    Severity::Error, "nothing is assigned to this resource"};

inline constexpr Diag err_wave_size_model{
    Severity::Error, "%select{'WaveSize' needs shader model 6.6|a range in "
                     "'WaveSize' needs shader model 6.8}0"};
inline constexpr Diag err_wave_size_value{
    Severity::Error, "'WaveSize' takes powers of two from 4 to 128: the least, "
                     "the most, and one between them"};
inline constexpr Diag err_node_grid_size{
    Severity::Error,
    "'%0' takes counts from 1 to 65535, with a product below 16777216"};
inline constexpr Diag err_node_grid_type{
    Severity::Error,
    "SV_DispatchGrid must be one to three unsigned integers of 16 or 32 bits"};
inline constexpr Diag err_node_record_empty{Severity::Error,
                                            "the record of %0 has no members"};
inline constexpr Diag err_node_record_tracked{
    Severity::Error, "an input with [NodeTrackRWInputSharing] must be an "
                     "RWDispatchNodeInputRecord"};
inline constexpr Diag err_node_system_value{
    Severity::Error, "a node with the launch \"%1\" has no '%0'"};

} // namespace hlslspv::diag
