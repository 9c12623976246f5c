/// The order in which the variables outside functions are initialized.
#pragma once

#include "llvm/ADT/ArrayRef.h"

namespace clang {
class NamedDecl;
} // namespace clang

namespace hlslspv {

/// Puts \p Globals in the order of their definitions. A template's static has
/// no place in the source, so it goes before the first initializer that can
/// reach it, or last. A constant member also goes before such an initializer.
void sortForInitialization(
    llvm::MutableArrayRef<const clang::NamedDecl *> Globals);

} // namespace hlslspv
