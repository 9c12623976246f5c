/// Diagnostics about built-in objects, intrinsics and methods.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

// Object types.
inline constexpr Diag err_object_argument_count{
    Severity::Error, "too %select{few|many}0 template arguments for '%1'"};
inline constexpr Diag err_object_argument_kind{
    Severity::Error, "this template argument of '%0' must be "
                     "%select{a type|an integer constant}1"};
inline constexpr Diag err_texel_type{
    Severity::Error, "the element of '%0' must be a scalar or a vector of at "
                     "most 16 bytes, not %1"};
inline constexpr Diag err_constant_view_element{
    Severity::Error, "the element of '%0' must be a struct, not %1"};
inline constexpr Diag err_element_has_resource{
    Severity::Error, "'%0' cannot hold %1, which is or contains a resource"};
inline constexpr Diag err_patch_size{
    Severity::Error, "a patch has 1 to 32 control points, not %0"};

// Calls.
inline constexpr Diag err_no_object_member{
    Severity::Error, "%0 has no %select{member|method}1 named '%2'%select{|; "
                     "did you mean '%4'?}3"};
inline constexpr Diag err_object_method_not_called{
    Severity::Error, "method '%0' must be called"};
inline constexpr Diag err_object_not_subscriptable{Severity::Error,
                                                   "%0 cannot be indexed"};
inline constexpr Diag err_no_matching_builtin{Severity::Error,
                                              "no form of '%0' takes (%1)"};
inline constexpr Diag note_builtin_argument_count{
    Severity::Note, "'%3' takes %0%select{| to %1}2 argument%s1"};
inline constexpr Diag note_builtin_argument{
    Severity::Note, "argument %0, of type %1, does not fit '%2'"};
inline constexpr Diag err_builtin_template_arguments{
    Severity::Error, "'%0' takes %select{no template arguments|one type as its "
                     "template argument|a type and an optional alignment as "
                     "its template arguments}1"};
inline constexpr Diag err_builtin_needs_model{
    Severity::Error, "%select{'%1'|a descriptor heap}0 needs -T %2 or later"};
inline constexpr Diag err_builtin_needs_16_bit_types{
    Severity::Error, "'%0' needs -enable-16bit-types"};
inline constexpr Diag err_heap_element_unconverted{
    Severity::Error, "an element of a descriptor heap must be converted to a "
                     "resource type where it is read"};
inline constexpr Diag err_static_pointer_cast{
    Severity::Error, "%1 is not a base of %0; use "
                     "vk::reinterpret_pointer_cast to convert between them"};
inline constexpr Diag err_pointer_cast_alignment{
    Severity::Error, "a cast cannot raise a pointer's alignment from %0 to %1"};

// Lowering.
inline constexpr Diag err_no_vulkan_equivalent{
    Severity::Error, "'%0' has no equivalent in Vulkan"};
inline constexpr Diag err_buffer_status{
    Severity::Error, "Vulkan gives no residency status for a structured or "
                     "byte-address buffer"};
inline constexpr Diag err_double_texel{
    Severity::Error, "Vulkan has no images or typed buffers of double"};
inline constexpr Diag err_needs_subgroups{
    Severity::Error, "'%0' needs -fspv-target-env=vulkan1.1 or later"};
inline constexpr Diag err_pixel_only_builtin{
    Severity::Error, "'%0' needs a pixel shader, not a %1 shader"};

} // namespace hlslspv::diag
