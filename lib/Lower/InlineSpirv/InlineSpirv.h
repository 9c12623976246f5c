/// Lowers inline SPIR-V: the `vk::ext_` attributes and the types that go with
/// them. The IR holds the instructions as OpVerbatim, which no pass interprets.
#pragma once

#include "Context.h"
#include "hlslspv/AST/Attributes.h"

namespace hlslspv::lower {

//===--- Instructions ---===//

/// Whether a call of \p Callee is an instruction or the definition of a type.
bool isInlineSpirv(const clang::FunctionDecl &Callee);
EvalInfo lowerInlineSpirvCall(FunctionContext &Ctx,
                              const clang::CallExpr &Call);

/// `vk::ext_execution_mode` and `vk::ext_execution_mode_id`. The writer gives
/// the mode to each entry point that reaches the call.
EvalInfo lowerExecutionModeCall(FunctionContext &Ctx,
                                const clang::CallExpr &Call);
EvalInfo lowerExecutionModeIdCall(FunctionContext &Ctx,
                                  const clang::CallExpr &Call);

/// Appends the words of \p E, or reports that it is no constant.
void appendLiteral(ModuleContext &Ctx, const clang::Expr &E,
                   llvm::SmallVectorImpl<ir::Value *> &Operands);
/// The constant or specialization constant that \p E has to be.
ir::Value *lowerConstantOperand(ModuleContext &Ctx, const clang::Expr &E);

//===--- Types ---===//

/// Requires: \p T is a SpirvType, SpirvOpaqueType, ext_type or ext_result_id.
const ir::Type *lowerInlineSpirvType(ModuleContext &Ctx, clang::QualType T);

/// Whether a global that the host supplies is a descriptor only because of its
/// inline type or storage class.
bool isInlineSpirvResource(ModuleContext &Ctx, const clang::VarDecl &Variable);

//===--- Attributes ---===//

/// Declares the capability or extension that \p A names, if it is of that kind.
void requireFeature(ir::Module &M, const Attribute &A);
/// Does so for the attributes of \p D.
void requireFeatures(ir::Module &M, const clang::Decl &D);
/// Does so for the aliases that \p T is spelled with.
void requireFeatures(ir::Module &M, clang::QualType T);

/// Requires the features of \p D and its type, and adds its decorations to \p
/// List. Those beside a semantic are left for the stage's variable.
void applyInlineAttributes(ModuleContext &Ctx, const clang::ValueDecl &D,
                           llvm::ArrayRef<ir::Decoration> &List);
/// The same for a specialization constant, or a member of a cbuffer.
void applyInlineAttributesOfConstant(ModuleContext &Ctx,
                                     const clang::VarDecl &D,
                                     llvm::ArrayRef<ir::Decoration> &List);

/// The variable of a declaration that names a built-in or a storage class other
/// than Function; null for any other.
ir::GlobalVariable *declareInlineVariable(ModuleContext &Ctx,
                                          const clang::VarDecl &Variable);

} // namespace hlslspv::lower
