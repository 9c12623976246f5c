/// Diagnostics about the bytes of buffers.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_members_overlap{
    Severity::Error,
    "'%0' at offset %1 overlaps '%2', which ends at offset %3"};
inline constexpr Diag note_member_here{Severity::Note, "'%0' is declared here"};
inline constexpr Diag err_member_misaligned{
    Severity::Error, "offset %1 of '%0'%select{|, which follows '%4',}3 is not "
                     "a multiple of its alignment, %2"};
inline constexpr Diag err_member_misplaced{
    Severity::Error,
    "'%0' at offset %1%select{|, after '%3',}2 %select{must start at a "
    "multiple "
    "of %5 bytes|crosses a 16-byte boundary}4 in this layout; move it, or use "
    "-fvk-use-scalar-layout or -fvk-portable-layout"};
inline constexpr Diag err_offset_too_large{
    Severity::Error, "'%0' ends more than 4 GiB into its buffer"};
inline constexpr Diag err_not_portable{
    Severity::Error,
    "-fvk-portable-layout cannot keep the offsets of '%0': the array is too "
    "long to split, and its offset or stride is not a multiple of 16 bytes"};
inline constexpr Diag err_empty_buffer_element{
    Severity::Error, "the elements of '%0' have no bytes"};
inline constexpr Diag err_no_address_in_buffer{
    Severity::Error, "this part of a buffer is not stored as its own type, so "
                     "it can only be read and written"};
inline constexpr Diag err_buffer_pointer_escapes{
    Severity::Error, "a buffer, or a reference into one, cannot be passed to a "
                     "function that is not inlined, or chosen here"};
inline constexpr Diag err_counter_unbound{
    Severity::Error, "the counter of '%0' has no binding; give it one with "
                     "'vk::counter_binding'"};
inline constexpr Diag err_heap_counter{
    Severity::Error,
    "with -fspv-use-descriptor-heap, a buffer from the heap has no counter"};
inline constexpr Diag warn_padded{
    Severity::OptionalWarning,
    "'%0' takes %1 bytes, of which %2 are padding; another order takes %3",
    "padded"};
inline constexpr Diag note_padding_before{Severity::Note,
                                          "%0 byte%s0 of padding before '%1'"};
inline constexpr Diag note_tight_order{
    Severity::Note,
    "declare the members as: %0; or let [[vk::compact]] reorder them"};

} // namespace hlslspv::diag
