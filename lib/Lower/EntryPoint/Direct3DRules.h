/// The rules of an entry point that Direct3D needs, and SPIR-V would not.
#pragma once

namespace clang {
class FunctionDecl;
} // namespace clang

namespace hlslspv::lower {

struct ModuleContext;

void checkWaveSize(ModuleContext &Ctx, const clang::FunctionDecl &Entry);

/// Checks a work-graph node's grid, system values and records.
void checkNode(ModuleContext &Ctx, const clang::FunctionDecl &Node);

} // namespace hlslspv::lower
