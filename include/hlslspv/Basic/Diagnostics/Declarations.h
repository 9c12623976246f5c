/// Diagnostics about declarations and the types that they spell.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

inline constexpr Diag err_decl_redefinition{Severity::Error,
                                            "redefinition of %0"};
inline constexpr Diag note_decl_previous{Severity::Note,
                                         "the earlier declaration is here"};
inline constexpr Diag warn_decl_loop_variable_redefinition{
    Severity::Warning,
    "redefinition of %0, whose 'for' loop does not end its scope before HLSL "
    "2021",
    "for-redefinition"};
inline constexpr Diag err_decl_incomplete_type{Severity::Error,
                                               "type %0 is incomplete"};
inline constexpr Diag err_decl_bad_modifier{Severity::Error,
                                            "'%0' is not allowed on %1"};
inline constexpr Diag err_decl_conflicting_modifiers{
    Severity::Error, "'%0' cannot be combined with '%1'"};
inline constexpr Diag err_decl_modifier_type{Severity::Error,
                                             "'%0' needs %1 type, not %2"};
inline constexpr Diag err_decl_needs_16bit_types{
    Severity::Error, "%0 needs -enable-16bit-types"};
inline constexpr Diag err_decl_bad_array_size{
    Severity::Error, "an array's size must be positive, not %0"};
inline constexpr Diag err_decl_empty_array{
    Severity::Error,
    "an array of length 0 can only be a local, static or groupshared variable "
    "without an initializer, or a helper's parameter"};
inline constexpr Diag err_decl_too_large{Severity::Error,
                                         "%0 has more than the limit of %1 %2"};
inline constexpr Diag err_decl_default_too_large{
    Severity::Fatal, "with the defaults that it uses, this default argument "
                     "has more than the limit of %0 operands"};
inline constexpr Diag err_decl_unsized_array{
    Severity::Error, "array %0 needs a size or an initializer"};
inline constexpr Diag err_decl_bad_numeric_arguments{
    Severity::Error, "'%select{vector|matrix}0' takes a scalar type and "
                     "%select{a size|two sizes}0"};
inline constexpr Diag err_decl_bad_dimension{
    Severity::Error,
    "the size of a %select{vector|matrix}0 must be from 1 to %1, not %2"};

inline constexpr Diag err_decl_auto_initializer{
    Severity::Error,
    "'auto' needs a variable with an initializer that is not a list"};
inline constexpr Diag err_decl_auto_type{
    Severity::Error, "'auto' cannot stand for %0; write the type"};
inline constexpr Diag err_decl_field_initializer{
    Severity::Error, "a field cannot have an initializer"};
inline constexpr Diag warn_decl_groupshared_initializer{
    Severity::Warning, "the initializer of a groupshared variable is ignored",
    "ignored-initializer"};
inline constexpr Diag err_decl_string_placement{
    Severity::Error, "a string must be a global variable with an initializer"};
inline constexpr Diag err_decl_no_such_member{
    Severity::Error, "%0 matches no declaration in %1"};
inline constexpr Diag err_decl_return_type_differs{
    Severity::Error, "functions cannot differ only in their return type"};
inline constexpr Diag err_decl_default_missing{
    Severity::Error,
    "a parameter after one with a default argument needs one too"};
inline constexpr Diag err_decl_default_repeated{
    Severity::Error, "this parameter already has a default argument"};
inline constexpr Diag err_decl_default_on_output{
    Severity::Error, "the default for the output parameter %0 must be a "
                     "variable of its type, or a fixed part of one"};
inline constexpr Diag err_decl_operator_not_overloadable{
    Severity::Error, "%0 cannot be overloaded"};
inline constexpr Diag err_decl_operator_not_member{
    Severity::Error, "%0 must be a non-static method"};
inline constexpr Diag err_decl_operator_arity{Severity::Error,
                                              "%0 cannot take %1 parameter%s1"};
inline constexpr Diag err_decl_bad_base{
    Severity::Error, "%0 cannot be a base: it is not a struct or an interface"};
inline constexpr Diag err_decl_second_base{
    Severity::Error, "a struct can derive from only one struct"};
inline constexpr Diag err_decl_interface_field{
    Severity::Error, "an interface cannot have fields"};
inline constexpr Diag err_decl_anonymous_struct{
    Severity::Error,
    "an anonymous struct must be a member, without bases or methods; name the "
    "%select{variable|member}0 after the '}'"};
inline constexpr Diag err_decl_bit_field_type{
    Severity::Error, "a bit-field needs an integer or enum type, not %0"};
inline constexpr Diag err_decl_bit_field_width{
    Severity::Error,
    "the width of this bit-field must be from %0 to %1, not %2"};
inline constexpr Diag err_decl_enum_base{
    Severity::Error,
    "an enum's underlying type must be an integer scalar, not %0"};
inline constexpr Diag err_decl_misplaced{Severity::Error,
                                         "%0 cannot be declared here"};
inline constexpr Diag err_decl_static_assert{
    Severity::Error, "static assertion failed%select{|: %1}0"};
inline constexpr Diag err_decl_too_deep{
    Severity::Error,
    "structs and arrays are nested deeper than the limit of %0"};
inline constexpr Diag err_decl_heap_parameter{
    Severity::Error,
    "a descriptor heap cannot be a parameter; pass the element or its index"};
inline constexpr Diag err_decl_no_vulkan_descriptor{
    Severity::Error, "'%0' has no equivalent among Vulkan's descriptors"};

} // namespace hlslspv::diag
