/// The entry to lowering, which turns a checked AST into IR.
#pragma once

#include <memory>

namespace clang {
class ASTConsumer;
} // namespace clang

namespace hlslspv {

class Diagnostics;
struct Options;

namespace ir {
class Module;
} // namespace ir

/// Makes a consumer that, at the end of the translation unit, lowers the entry
/// points and all that they reach into \p M. It does nothing after an error.
std::unique_ptr<clang::ASTConsumer>
createLoweringConsumer(ir::Module &M, Diagnostics &Diags, const Options &Opts);

} // namespace hlslspv
