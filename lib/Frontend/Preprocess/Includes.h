/// Finds and watches the files that a shader includes.
#pragma once

namespace clang {
class Preprocessor;
} // namespace clang

namespace hlslspv {

class Diagnostics;
struct CompileResult;
struct Invocation;

/// Sets the folders to search, and lists each file read among the dependencies
/// of \p Result. An include that is missing only for its letter case gets an
/// error that names the file on disk.
void configureIncludes(clang::Preprocessor &PP, Diagnostics &Diags,
                       const Invocation &Job, CompileResult &Result);

} // namespace hlslspv
