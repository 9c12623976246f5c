/// Prints a checked program as HLSL.
#pragma once

#include <string>

namespace clang {
class TranslationUnitDecl;
} // namespace clang

namespace hlslspv {

struct Options;

/// The entry points with all that they reach, and every resource and uniform,
/// to be compiled with the same options. Templates are printed once for each
/// use, and namespaces, typedefs, enums, overloads, operators and default
/// arguments are resolved, so that each name means one thing.
/// Requires: the unit has no errors.
std::string printHLSL(const clang::TranslationUnitDecl &Unit,
                      const Options &Opts);

} // namespace hlslspv
