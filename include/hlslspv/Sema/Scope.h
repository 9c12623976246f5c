/// Scopes, as the parser opens and closes them, and the names put in them.
#pragma once

#include "hlslspv/Sema/Lookup.h"

namespace hlslspv::sema {

/// What each template parameter in scope stands for, outermost first: an
/// implicit TypedefDecl, a constant whose initializer is a literal, or a
/// UsingShadowDecl of a template.
using TemplateBindings = llvm::ArrayRef<clang::NamedDecl *>;

/// A block inside a function.
class LocalScope {
public:
  explicit LocalScope(Context &Ctx);
  LocalScope(const LocalScope &) = delete;
  LocalScope &operator=(const LocalScope &) = delete;
  ~LocalScope();

private:
  Context &Ctx;
  unsigned OuterStart;
};

/// Makes a namespace, buffer, record, enum or function the current context.
class ContextScope {
public:
  ContextScope(Context &Ctx, clang::DeclContext *Inner);
  ContextScope(const ContextScope &) = delete;
  ContextScope &operator=(const ContextScope &) = delete;
  ~ContextScope();

private:
  Context &Ctx;
  clang::DeclContext *Outer;
  clang::FunctionDecl *OuterFunction;
};

/// Goes back to where a template was written: the current locals are hidden,
/// as is what is declared after PointOfDefinition, and its parameters are
/// bound.
class TemplateScope {
public:
  TemplateScope(Context &Ctx, clang::DeclContext *Home,
                TemplateBindings Bindings,
                clang::SourceLocation PointOfDefinition);
  TemplateScope(const TemplateScope &) = delete;
  TemplateScope &operator=(const TemplateScope &) = delete;
  ~TemplateScope();

private:
  Context &Ctx;
  ContextScope Place;
  unsigned OuterFirstVisibleLocal;
  TemplateBindings OuterBindings;
  clang::SourceLocation OuterPointOfDefinition;
};

TemplateBindings getCurrentBindings(Context &Ctx);

/// Whether D stands for a template parameter.
bool isTemplateBinding(Context &Ctx, const clang::NamedDecl *D);

/// Adds D to the current context and makes it visible.
void addToScope(Context &Ctx, clang::NamedDecl *D);

/// Makes a parameter, which its function already owns, visible.
void addParameterToScope(Context &Ctx, clang::ParmVarDecl *Param);

/// What lookupUnqualified would find, if that is known without a search: one
/// declaration, or null for none. This serves most names.
std::optional<clang::NamedDecl *>
lookupPlainName(Context &Ctx, const clang::IdentifierInfo *Name);

/// The declarations that a new one of this name would meet: those of Scope, or
/// of the innermost scope if Scope is null.
LookupResult lookupRedeclarations(Context &Ctx, clang::DeclarationName Name,
                                  clang::DeclContext *Scope = nullptr);

/// Looks only for a type, a type template or a namespace, past any variable or
/// function that hides it. Scope is null for a name without a qualifier.
clang::NamedDecl *lookupTypeOrNamespace(Context &Ctx,
                                        clang::DeclarationName Name,
                                        clang::DeclContext *Scope);

/// Visits what is declared in Scope and its bases, or everything visible if
/// Scope is null. Built-in names appear only once they have been used.
void forEachVisibleName(Context &Ctx, const clang::DeclContext *Scope,
                        llvm::function_ref<void(clang::NamedDecl *)> Visit);

} // namespace hlslspv::sema
