/// Diagnostics about expressions, conversions, calls and initializers.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

namespace hlslspv::diag {

// Literals.
inline constexpr Diag err_literal_malformed{
    Severity::Error, "'%0' is not a valid %select{number|character}1"};
inline constexpr Diag err_literal_too_large{Severity::Error,
                                            "'%0' does not fit in 64 bits"};
inline constexpr Diag err_literal_needs_16bit{
    Severity::Error, "the suffix 'f16' needs -enable-16bit-types"};
inline constexpr Diag warn_integer_literal_range{
    Severity::Warning, "'%0' has more bits than %1, which keeps the low ones",
    "integer-literal-range"};
inline constexpr Diag warn_literal_range{
    Severity::Warning, "'%0' is out of range for %1", "literal-range"};
inline constexpr Diag warn_literal_outgrows_int{
    Severity::Warning,
    "these literals keep values beyond 'int', as on Direct3D; dxc -spirv lets "
    "them wrap",
    "dxc-difference"};

// Names and members.
inline constexpr Diag err_name_not_value{
    Severity::Error,
    "%0 is %select{not a value|a function, and must be called}1"};
inline constexpr Diag err_name_not_template{Severity::Error,
                                            "%0 takes no template arguments"};
inline constexpr Diag err_this_outside_method{
    Severity::Error, "'this' exists only in a method that is not static"};
inline constexpr Diag err_member_without_object{
    Severity::Error, "%0 is not static, so it needs an object of type %1"};
inline constexpr Diag err_local_of_other_function{
    Severity::Error, "%0 belongs to the enclosing function"};
inline constexpr Diag err_member_missing{
    Severity::Error,
    "%0 has no member named %1%select{|; did you mean '%3'?}2"};
inline constexpr Diag err_swizzle_invalid{
    Severity::Error, "swizzle '%0' %select{|does not name components of "
                     "%2|mixes two ways of naming components|names a component "
                     "that %2 lacks|has more than four components}1"
                     "%select{|; did you mean '%4'?}3"};
inline constexpr Diag err_subscript_base{Severity::Error,
                                         "cannot index a value of type %0"};
inline constexpr Diag err_subscript_index{Severity::Error,
                                          "an index must be a scalar, not %0"};
inline constexpr Diag err_subscript_range{Severity::Error,
                                          "index %0 is outside %1"};
inline constexpr Diag warn_subscript_range{
    Severity::Warning, "index %0 is outside %1", "array-bounds"};

// Writing.
inline constexpr Diag err_write_temporary{
    Severity::Error, "cannot write to an expression that is not a variable or "
                     "a writable element"};
inline constexpr Diag err_write_const{
    Severity::Error, "cannot write to a read-only value of type %0"};
inline constexpr Diag err_write_uniform{
    Severity::Error, "cannot write to %0: a global that is neither static nor "
                     "groupshared is read-only"};
inline constexpr Diag err_write_repeated_component{
    Severity::Error, "cannot write to '%0': it names a component twice"};

// Conversions.
inline constexpr Diag err_convert{
    Severity::Error, "cannot convert %0 to %1%select{| without a cast}2"};
inline constexpr Diag warn_convert_truncates{
    Severity::Warning, "converting %0 to %1 drops components", "conversion"};
inline constexpr Diag warn_write_back_truncates{
    Severity::Warning,
    "copying the %0 parameter back to this %1 drops components",
    "write-back-conversion"};
inline constexpr Diag warn_vector_condition{
    Severity::Warning, "only the first component of this %0 chooses",
    "vector-condition"};
inline constexpr Diag warn_convert_fraction{
    Severity::Warning, "converting this number to %0 drops its fraction",
    "literal-conversion"};
inline constexpr Diag err_condition_not_scalar{
    Severity::Error, "a condition must be a scalar, not %0"};
inline constexpr Diag err_switch_not_integer{Severity::Error,
                                             "'switch' needs a scalar, not %0"};
inline constexpr Diag err_integer_constant_needed{
    Severity::Error, "%0 must be an integer constant expression"};

// Operators.
inline constexpr Diag err_operator_operand{Severity::Error,
                                           "operator '%0' cannot take %1"};
inline constexpr Diag err_operator_operands{
    Severity::Error, "operator '%0' cannot take %1 and %2"};
inline constexpr Diag err_operator_short_circuits{
    Severity::Error,
    "'%0' takes a scalar condition since HLSL 2021; use '%1' for %2"};
inline constexpr Diag err_conditional_shape{
    Severity::Error,
    "a condition of type %0 cannot choose between values of type %1"};
inline constexpr Diag err_sizeof_type{Severity::Error, "%0 has no size"};

// Initializers.
inline constexpr Diag err_list_misplaced{
    Severity::Error, "a list in braces can only initialize a variable"};
inline constexpr Diag err_list_count{
    Severity::Error, "%0 needs %1 value%s1, but %2 %plural{1:is|:are}2 given"};
inline constexpr Diag err_list_count_unsized{
    Severity::Error, "%0 needs a positive multiple of %1 value%s1, but %2 "
                     "%plural{1:is|:are}2 given"};
inline constexpr Diag err_list_element{
    Severity::Error, "cannot initialize a part of type %0 from %1"};
inline constexpr Diag err_constructor_type{
    Severity::Error,
    "%0 has no constructor; only scalars, vectors and matrices do"};
inline constexpr Diag warn_initializer_comma{
    Severity::Warning,
    "only the value after the last comma is used; a constructor or braces "
    "would use all",
    "comma-in-init"};

// Calls.
inline constexpr Diag err_call_undeclared{
    Severity::Error, "no function is named %0%select{|; did you mean '%2'?}1"};
inline constexpr Diag err_call_not_function{Severity::Error,
                                            "cannot call a value of type %0"};
inline constexpr Diag err_call_no_match{Severity::Error,
                                        "no %0 takes the arguments (%1)"};
inline constexpr Diag err_call_ambiguous{
    Severity::Error, "more than one %0 fits the arguments (%1) equally well"};
inline constexpr Diag warn_call_hidden{
    Severity::Warning,
    "this calls the intrinsic %0; write '%1' to call the program's own",
    "hidden-overload"};
inline constexpr Diag note_overload_fits{Severity::Note, "this one fits"};
inline constexpr Diag note_overload_arity{
    Severity::Note,
    "this one takes %select{|at least |at most }0%1 argument%s1"};
inline constexpr Diag note_overload_argument{
    Severity::Note,
    "this one's %ordinal0 parameter has type %1, which %select{cannot take|"
    "cannot be written back to}3 %2"};
inline constexpr Diag note_overload_template{
    Severity::Note, "%select{this one is not a template|no template arguments "
                    "make this one fit}0"};

} // namespace hlslspv::diag
