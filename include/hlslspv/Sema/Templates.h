/// What expressions need from templates.
#pragma once

#include "clang/AST/DeclTemplate.h"
#include "clang/AST/TemplateBase.h"

namespace hlslspv::sema {

class Context;

/// The value of a template argument, if it is an integer constant.
std::optional<int64_t>
getIntegerArgument(const clang::TemplateArgument &Argument);

/// A template argument of the integer type `T`.
clang::TemplateArgument makeIntegerArgument(clang::ASTContext &AST,
                                            clang::QualType T, int64_t Value);

/// Deduces Template's arguments for a call, and gives the specialization with
/// its concrete signature; its body waits for markFunctionUsed. Gives null,
/// and reports nothing, if deduction or substitution fails. Explicit holds the
/// arguments in angle brackets, each a Type or an Integral. Arguments leaves
/// out the object of a method. Literal types deduce as `int` and `float`.
clang::FunctionDecl *
deduceFunctionTemplate(Context &Ctx, clang::FunctionTemplateDecl *Template,
                       llvm::ArrayRef<clang::TemplateArgument> Explicit,
                       llvm::ArrayRef<clang::Expr *> Arguments,
                       clang::SourceLocation Loc);

/// Whether A accepts only a part of what B accepts: the last tie-breaker
/// between two specializations (see FunctionDecl::getPrimaryTemplate).
bool isMoreSpecialized(Context &Ctx, clang::FunctionTemplateDecl *A,
                       clang::FunctionTemplateDecl *B);

/// Call this on the function that a call resolves to, before reading its
/// return type. If it comes from a template, it has a body by the end of the
/// translation unit.
void markFunctionUsed(Context &Ctx, clang::FunctionDecl *Function,
                      clang::SourceLocation Loc);

/// Whether Type (or its array element) has a definition, instantiating it if
/// need be. Call this before looking at a record's members, bases or size.
/// `void` and unsized arrays are incomplete.
bool isCompleteType(Context &Ctx, clang::QualType Type,
                    clang::SourceLocation Loc);

/// As isCompleteType, but reports an error when it gives false.
bool requireCompleteType(Context &Ctx, clang::QualType Type,
                         clang::SourceLocation Loc);

} // namespace hlslspv::sema
