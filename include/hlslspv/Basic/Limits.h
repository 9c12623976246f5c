/// The compiler's limits. Input past one gets a quick, located error.
#pragma once

#include <cstdint>

namespace hlslspv::limits {

/// Nested brackets, statements, template argument lists, types and macro calls.
inline constexpr unsigned NestingDepth = 256;
/// The height of an expression's tree, as in a long chain `a + b + ...`.
inline constexpr unsigned ExpressionDepth = 4096;
/// Tokens after preprocessing.
inline constexpr unsigned Tokens = 1U << 22;
/// Tokens that macros produce, those of intermediate steps included.
inline constexpr unsigned MacroTokens = 1U << 24;
/// Those in the arguments of one macro call, and of the calls inside them.
/// Beside `#` or `##`, each character counts.
inline constexpr unsigned MacroArgumentTokens = 1U << 21;
/// Tokens in one `#if`, which Clang evaluates by recursion.
inline constexpr unsigned ConditionTokens = 1U << 18;
/// Characters of one token beside `#` or `##`.
inline constexpr unsigned MacroTokenLength = 1U << 16;
/// `#include` directives carried out.
inline constexpr unsigned Inclusions = 1U << 16;
/// Template instantiations in progress at once.
inline constexpr unsigned TemplateDepth = 256;
/// Template instantiations in all, those that are only tried included.
inline constexpr unsigned TemplateInstantiations = 200'000;
/// Arguments of one specialization, those of its arguments included.
inline constexpr unsigned TemplateArguments = 1U << 14;
/// Operands in one default argument, those of the defaults it uses included.
inline constexpr unsigned DefaultArgumentOperands = 1U << 14;
/// Scalars in one array or struct, nested ones included.
inline constexpr uint64_t AggregateScalars = uint64_t{1} << 24;
/// Members of one struct, nested ones included. An array is one member.
inline constexpr unsigned StructMembers = 1U << 16;
/// Scalars in the arrays and structs that one cast or list takes apart.
inline constexpr unsigned FlattenedScalars = 1U << 18;
/// Members with semantics in one parameter or result of an entry point.
inline constexpr unsigned StageFields = 1024;
/// Statements that the entry points reach.
inline constexpr unsigned ModuleStatements = 1U << 18;
/// Iterations of one unrolled loop.
inline constexpr unsigned UnrollIterations = 4096;
/// Instructions in all the copies of functions that SPIR-V cannot call.
inline constexpr unsigned InlinedInstructions = 1'000'000;

} // namespace hlslspv::limits
