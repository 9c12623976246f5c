/// Lowers the attributes of a work-graph node and of its parameters.
#pragma once

#include "Context.h"

namespace hlslspv::lower {

/// What `NodeLaunch` says, or its default.
llvm::StringRef launchOf(const clang::FunctionDecl &Node);

/// Whether each thread runs alone, so that the node needs no `numthreads`.
bool isThreadLaunch(const clang::FunctionDecl &Node);

/// Adds the modes that say how the node is launched.
void addNodeModes(ModuleContext &Ctx, const clang::FunctionDecl &Node,
                  std::vector<ir::ExecutionMode> &Modes);

/// The array of records behind an input or output parameter.
const ir::Type *lowerNodeRecords(ModuleContext &Ctx,
                                 const clang::ParmVarDecl &Param);

} // namespace hlslspv::lower
