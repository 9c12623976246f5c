/// Warnings where a buffer's bytes, a stage's interface or a result differ from
/// those of a valid module of `dxc -spirv`.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag warn_dxc_offset{
    Severity::Warning,
    "'%0' is at offset %1, as on Direct3D; dxc -spirv puts it at %2",
    "dxc-difference"};
inline constexpr Diag warn_dxc_enum_size{
    Severity::Warning,
    "the enum '%0' takes %1 bytes in this buffer, as on Direct3D; dxc -spirv "
    "gives it 4",
    "dxc-difference"};
inline constexpr Diag warn_dxc_bit_fields{
    Severity::Warning,
    "signed and unsigned bit-fields share the word of '%0', as on Direct3D; "
    "dxc -spirv gives them separate words",
    "dxc-difference"};
inline constexpr Diag warn_dxc_raw_matrix{
    Severity::Warning,
    "this accesses a row-major matrix by rows, as on Direct3D; dxc -spirv "
    "accesses it by columns",
    "dxc-difference"};

inline constexpr Diag warn_dxc_packing{
    Severity::Warning,
    "-pack-optimized puts '%0' at location %1, component %2, and dxc -spirv at "
    "location %3, component %4; compile both stages with one compiler",
    "dxc-difference"};
inline constexpr Diag warn_dxc_struct_modifier{
    Severity::Warning,
    "'%0' takes the interpolation modifier of its struct, as on Direct3D; dxc "
    "-spirv ignores that modifier",
    "dxc-difference"};
inline constexpr Diag warn_dxc_stream{
    Severity::Warning,
    "'%0' is stream %1, as on Direct3D; dxc -spirv emits its vertices to "
    "stream 0",
    "dxc-difference"};
inline constexpr Diag warn_dxc_patch_static{
    Severity::Warning,
    "the patch-constant function starts with a fresh '%0', as on Direct3D; "
    "with "
    "dxc -spirv it reads what the first control point left there",
    "dxc-difference"};
inline constexpr Diag warn_dxc_payload_kept{
    Severity::Warning,
    "the earlier writes to the payload are kept, as on Direct3D; dxc -spirv "
    "loses them when a helper function ends the shader",
    "dxc-difference"};
inline constexpr Diag warn_dxc_group_size{
    Severity::Warning,
    "specializing this constant changes the size of the group; dxc -spirv "
    "keeps its default value",
    "dxc-difference"};
inline constexpr Diag warn_dxc_empty_output{
    Severity::Warning,
    "this enqueues the empty records, as on Direct3D; dxc -spirv only "
    "allocates them",
    "dxc-difference"};

inline constexpr Diag warn_dxc_snapped_offset{
    Severity::Warning,
    "the offset counts sixteenths of a pixel, as on Direct3D; dxc -spirv "
    "counts whole pixels",
    "dxc-difference"};
inline constexpr Diag warn_dxc_gather_corners{
    Severity::Warning,
    "each offset gives its own corner of the four texels, as on Direct3D; with "
    "dxc -spirv each gives the top left one",
    "dxc-difference"};
inline constexpr Diag warn_dxc_self_comparison{
    Severity::Warning,
    "a NaN is unequal to itself, as on Direct3D; with dxc -spirv this is "
    "always false, so write 'isnan'",
    "dxc-difference"};

} // namespace hlslspv::diag
