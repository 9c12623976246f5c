/// Makes Clang's preprocessor and types behave as DXC's do.
#pragma once

#include "clang/Basic/LangOptions.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class Preprocessor;
class Token;
class TargetInfo;
} // namespace clang

namespace hlslspv {

class Diagnostics;
struct Invocation;

void setLanguageOptions(clang::LangOptions &Language);

/// The sizes of HLSL's scalars. Clang's own targets would all be linked in.
llvm::IntrusiveRefCntPtr<clang::TargetInfo> createShaderTarget();

/// DXC's predefined macros and then the job's own, as source text.
std::string getPredefinedMacros(const Invocation &Job);

/// Adds DXC's include search and pragmas, and the job's macros and warning
/// flags. \p Language is what \p PP was made with.
void configurePreprocessor(
    clang::Preprocessor &PP, clang::LangOptions &Language, Diagnostics &Diags,
    const Invocation &Job,
    llvm::function_ref<void(const clang::Token &)> SeeToken = {});

} // namespace hlslspv
