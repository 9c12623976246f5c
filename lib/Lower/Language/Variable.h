/// Lowers variables other than uniforms: locals, statics, groupshared memory
/// and specialization constants.
#pragma once

#include "Context.h"

namespace hlslspv::lower {

/// The precision that \p D and its type \p T ask for.
ir::ValueFlags flagsOf(const clang::Decl &D, clang::QualType T);

/// Decorates \p Memory as Volatile if its type \p T, or any part of that, is.
/// Returns whether it did.
bool noteVolatile(ir::Module &M, ir::Value *Memory, clang::QualType T);

/// What a debugger shows as \p Variable; null if nothing is to be shown.
const ir::SourceVariable *describeVariable(ModuleContext &Ctx,
                                           const clang::VarDecl &Variable,
                                           const ir::Scope *InScope);

/// Makes the variable that holds a local or a parameter passed by value.
ir::Value *declareLocal(FunctionContext &Ctx, const clang::VarDecl &Variable);

/// Lowers a declaration in a function, with its initializer.
void lowerLocalVariable(FunctionContext &Ctx, const clang::VarDecl &Variable);

/// What \p Use, an expression that names \p Named, stands for.
EvalInfo lowerDeclRef(FunctionContext &Ctx, const clang::ValueDecl &Named,
                      const clang::Expr &Use);

/// Makes the specialization constants, and notes the order of the statics.
/// Other globals are lowered when they are first named.
void declareGlobals(ModuleContext &Ctx, const clang::TranslationUnitDecl &Unit);

/// What the global or static local \p Variable, which is no uniform, stands
/// for.
EvalInfo lowerGlobal(ModuleContext &Ctx, const clang::VarDecl &Variable);

/// Runs a static local's initializer, if this is the first time.
void initializeStaticLocal(FunctionContext &Ctx,
                           const clang::VarDecl &Variable);

/// Makes the module's static initializer, once all else is lowered.
void lowerStaticInitializer(ModuleContext &Ctx);

/// A read-only variable that holds \p Value, for indexing at run time.
ir::Value *getConstantTable(ModuleContext &Ctx, ir::Constant &Value);

} // namespace hlslspv::lower
