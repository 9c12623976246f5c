/// Lowers entry points, and what the source says about stage inputs and
/// outputs.
#pragma once

#include "Context.h"

namespace hlslspv::lower {

/// Lowers the entry point, or a library's entry points and exports, with all
/// that they call.
void lowerEntryPoints(ModuleContext &Ctx,
                      const clang::TranslationUnitDecl &Unit);

/// The semantic and modifiers of a field, a parameter or a function's result;
/// null if it has no attributes at all.
const ir::StageAttributes *lowerStageAttributes(ModuleContext &Ctx,
                                                const clang::Decl &D);

/// A patch is an array of its control points, and a stream is its number.
const ir::Type *lowerStageObjectType(ModuleContext &Ctx, clang::QualType T);

/// Whether ray tracing or mesh shading uses NVIDIA's extension rather than the
/// cross-vendor one.
bool usesNVRayTracing(const Options &Opts);
bool usesNVMeshShading(const Options &Opts);

} // namespace hlslspv::lower
