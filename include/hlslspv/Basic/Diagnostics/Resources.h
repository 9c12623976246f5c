/// Diagnostics about global resources, uniforms and their bindings.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_object_in_buffer{Severity::Error,
                                           "'%0' cannot be stored in a buffer"};
inline constexpr Diag err_variable_without_storage{
    Severity::Error, "%0 has no storage in SPIR-V, so it cannot be used"};
inline constexpr Diag err_too_many_resources{
    Severity::Error, "%0 would become more than %1 separate resources"};
inline constexpr Diag err_missing_attachment_index{
    Severity::Error, "subpass input %0 needs 'vk::input_attachment_index'"};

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
