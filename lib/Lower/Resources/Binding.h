/// Reads a resource's attributes into its binding record.
#pragma once

#include "Context.h"
#include "hlslspv/IR/Binding.h"

namespace hlslspv::lower {

/// A new record with what the resource type \p T, or array of it, implies.
ir::ResourceBinding &bindingForType(ModuleContext &Ctx, llvm::StringRef Name,
                                    clang::QualType T,
                                    clang::SourceLocation Loc);

/// Adds `register` and `vk::binding`.
void readPlacement(const clang::Decl &D, ir::ResourceBinding &Record);

/// Adds the attributes that suit only some types of resource.
void readResourceAttributes(const clang::ValueDecl &D, ModuleContext &Ctx,
                            ir::ResourceBinding &Record);

/// Whether \p D, or a typedef in its type, says `globallycoherent`.
bool isGloballyCoherent(const clang::ValueDecl &D);

ir::GlobalVariable *createResourceVariable(ModuleContext &Ctx,
                                           ir::ResourceBinding &Record,
                                           const ir::Type *Ty);

} // namespace hlslspv::lower
