/// Tells apart the globals that the host supplies.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <optional>

namespace clang {
class Decl;
class VarDecl;
} // namespace clang

namespace hlslspv {

/// Whether \p Var takes a descriptor, or bytes in a buffer.
bool isSuppliedByHost(const clang::VarDecl &Var);

bool isShaderRecord(const clang::Decl &D);

/// The spv::ImageFormat that `vk::image_format` calls \p Name.
std::optional<unsigned> findImageFormat(llvm::StringRef Name);

} // namespace hlslspv
