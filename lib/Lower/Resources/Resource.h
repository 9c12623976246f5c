/// Lowers what the host supplies: global resources, constant buffers, push
/// constants, shader records and descriptor heaps.
#pragma once

#include "Context.h"

namespace hlslspv::lower {

/// Makes a binding record for each resource in the source, used or not. Its
/// variable and types are made when it is first named.
void declareResources(ModuleContext &Ctx,
                      const clang::TranslationUnitDecl &Unit);

/// A reference to a variable that `declareResources` has seen.
EvalInfo lowerUniformRef(FunctionContext &Ctx, const clang::VarDecl &Variable);

/// The handle type of an object whose row `isBuffer`.
const ir::Type *lowerBufferType(ModuleContext &Ctx, clang::QualType T);

/// The handle at \p Index in the resource or sampler heap, as a resource of the
/// type of \p Read.
ir::Value *lowerHeapElement(FunctionContext &Ctx, const clang::Expr &Read,
                            ir::Value *Index);

/// A physical pointer to \p Pointee, as `vk::BufferPointer` is and as
/// `vk::RawBufferLoad` converts its address to. Loads and stores through it
/// need no memory operands. An \p Alignment of 0 is the pointee's own.
const ir::PointerType *lowerPhysicalPointerType(ModuleContext &Ctx,
                                                clang::QualType Pointee,
                                                unsigned Alignment);

} // namespace hlslspv::lower
