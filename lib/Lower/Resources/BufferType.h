/// Lowers the types of buffers that no object type stands for.
#pragma once

#include "Context.h"

namespace hlslspv::lower {

/// A cbuffer, a tbuffer or `$Globals`, whose members are global variables.
const ir::BufferType *
lowerBlockType(ModuleContext &Ctx, ir::BufferKind Kind, llvm::StringRef Name,
               clang::SourceLocation Loc,
               llvm::ArrayRef<const clang::VarDecl *> Members);

/// A buffer whose members are those of the struct \p Content.
const ir::BufferType *lowerStructBufferType(ModuleContext &Ctx,
                                            ir::BufferKind Kind,
                                            clang::QualType Content);

} // namespace hlslspv::lower
