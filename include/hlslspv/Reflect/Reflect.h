/// Describes a finished module's interface for programs and for people.
///
/// Each function takes a module that has been through the pipeline, and was
/// lowered with `LayoutOptions::DescribeUnused`.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <string>

namespace hlslspv {

namespace ir {
class Module;
} // namespace ir

/// The JSON that docs/reflection.schema.json describes.
std::string reflectionJSON(const ir::Module &M);

/// A C++17 header, whose namespace is named after the file at \p Path. Adds
/// types to the module, but nothing that the writer would write.
std::string hostHeader(ir::Module &M, llvm::StringRef Path);

/// A table of offsets, sizes and padding for each buffer.
std::string layoutTables(const ir::Module &M);

} // namespace hlslspv
