/// Finds the functions from which a compilation starts.
#pragma once

#include "hlslspv/Basic/Target.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class FunctionDecl;
class TranslationUnitDecl;
} // namespace clang

namespace hlslspv {

struct Options;

struct EntryFunction {
  const clang::FunctionDecl *Function;
  /// Library for an export, and for a [shader] attribute that names no stage.
  ShaderStage Stage;
  /// A hull shader's; null if it names none that is defined.
  const clang::FunctionDecl *PatchConstant = nullptr;
};

/// A library's entry points and exports, or else every function that has the
/// entry point's name: definitions only, in source order. Reports nothing.
llvm::SmallVector<EntryFunction, 1>
findEntryFunctions(const clang::TranslationUnitDecl &Unit, const Options &Opts);

} // namespace hlslspv
