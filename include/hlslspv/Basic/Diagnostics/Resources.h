/// Diagnostics about global resources, uniforms and their bindings.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_resource_among_data{
    Severity::Error, "%0 mixes resources with other data, so it can be neither "
                     "bound nor placed in a buffer; split its type"};
inline constexpr Diag err_object_in_buffer{Severity::Error,
                                           "'%0' cannot be stored in a buffer"};
inline constexpr Diag err_variable_without_storage{
    Severity::Error, "%0 has no storage in SPIR-V, so it cannot be used"};
inline constexpr Diag err_too_many_resources{
    Severity::Error, "%0 would become more than %1 separate resources"};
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
inline constexpr Diag err_missing_attachment_index{
    Severity::Error, "subpass input %0 needs 'vk::input_attachment_index'"};
inline constexpr Diag err_unknown_image_format{Severity::Error,
                                               "unknown image format '%0'"};
inline constexpr Diag err_image_format_mismatch{
    Severity::Error, "image format '%0' does not hold texels of type %1"};
inline constexpr Diag warn_uniform_initializer{
    Severity::Warning,
    "the initializer of %0 is ignored, since its value comes from a buffer; "
    "declare it 'static const' to make it a constant",
    "vk-ignored-features"};

inline constexpr Diag warn_binding_collision{
    Severity::Warning, "'%0' and '%1' are both used at set %2, binding %3",
    "binding-collision"};
inline constexpr Diag note_binding_collision{
    Severity::Note,
    "'%0' is declared here%select{|; a register's letter does not count in "
    "Vulkan, but -fvk-%2-shift moves the '%2' registers}1"};
inline constexpr Diag err_register_needed{
    Severity::Error,
    "-fvk-bind-register needs a register on every resource, and '%0' has none"};
inline constexpr Diag err_register_unmapped{
    Severity::Error, "no -fvk-bind-register names %1%2 in space %3, for '%0'"};
inline constexpr Diag err_bind_flag_needed{
    Severity::Error, "with -fvk-bind-register, '%0' needs %1"};
inline constexpr Diag err_heap_needs{
    Severity::Error, "with -fspv-use-descriptor-heap, '%0' needs %1"};
inline constexpr Diag err_combined_without_texture{
    Severity::Error, "the combined sampler '%0' needs a texture with "
                     "'vk::combinedImageSampler' at set %1, binding %2"};

} // namespace hlslspv::diag
