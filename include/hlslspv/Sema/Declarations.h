/// Checks declarations and builds their nodes.
///
/// A declaration with an error is still made, and marked invalid, so that its
/// uses cause no further errors.
#pragma once

#include "hlslspv/Sema/AttributeChecks.h"
#include "hlslspv/Sema/Lookup.h"

namespace hlslspv::sema {

/// What comes before the names: `[[vk::binding(0)]] static const float`.
struct DeclSpec {
  clang::SourceLocation Begin;
  clang::SourceLocation TypeLoc;
  /// Null after an error, and for `auto`.
  clang::QualType Type;
  AttributeList Attributes;
  /// The struct or enum that the specifier itself declares.
  clang::TagDecl *OwnedTag = nullptr;
  bool IsStatic = false;
  bool IsExtern = false;
  bool IsInline = false;
  bool IsTypedef = false;
  bool IsConst = false;
  bool IsAuto = false;
  /// Whether Type is written with a template parameter.
  bool IsDependent = false;
  /// Whether it starts a `for` before HLSL 2021, and so outlives the loop.
  bool LeaksFromLoop = false;
};

/// One declared name, with its array sizes and what follows its colons.
struct Declarator {
  const DeclSpec &Spec;
  clang::QualType Type = Spec.Type;
  AttributeList Attributes = Spec.Attributes;
  clang::DeclarationName Name = {};
  clang::SourceLocation Loc = Spec.TypeLoc;
  clang::SourceLocation End = {};
  /// For `A::name`, A and how it is written.
  clang::DeclContext *Scope = nullptr;
  clang::NestedNameSpecifierLoc Qualifier = {};
  /// For a method, whether `const` follows the parameters.
  bool IsConstMethod = false;
  bool IsDependent = Spec.IsDependent;
  /// Of those before the name, as in `float (a[2])`.
  unsigned OpenParentheses = 0;
};

// Variables and typedefs.

/// Follow it with finishVariable. For `A::name`, gives A's own declaration.
clang::VarDecl *declareVariable(Context &Ctx, const Declarator &D);
/// As declareVariable, but visible nowhere: for a variable template.
clang::VarDecl *createVariable(Context &Ctx, const Declarator &D);
/// Init is null if there is none.
void finishVariable(Context &Ctx, clang::VarDecl *Var, clang::Expr *Init);
/// An initializer with errors waits for this, at the end of the input. Clang
/// would pass its errors on to each use, which would then go unchecked.
void attachBrokenInitializers(Context &Ctx);
/// The type of an `auto` variable; null after an error.
clang::QualType deduceAutoType(Context &Ctx, const Declarator &D,
                               clang::Expr *Init);
clang::NamedDecl *declareTypedef(Context &Ctx, const Declarator &D,
                                 bool IsAlias = false);
/// Reports, and returns false, if New cannot join the innermost scope.
bool checkNameIsFree(Context &Ctx, clang::NamedDecl *New);
void reportRedefinition(Context &Ctx, clang::SourceLocation Loc,
                        const clang::NamedDecl *Previous);

// Functions.

clang::ParmVarDecl *createParameter(Context &Ctx, const Declarator &D,
                                    clang::Expr *Default);
/// A function or method that is not yet visible. D.Type is what it returns.
clang::FunctionDecl *
createFunction(Context &Ctx, const Declarator &D,
               llvm::ArrayRef<clang::ParmVarDecl *> Parameters);
/// Makes Function visible, as a redeclaration if it is one.
void declareFunction(Context &Ctx, clang::FunctionDecl *Function,
                     bool IsDefinition);
/// Chains Function to Previous, and inherits attributes and default arguments.
void redeclareFunction(Context &Ctx, clang::FunctionDecl *Function,
                       clang::FunctionDecl *Previous, bool IsDefinition);
/// Makes the parameters visible, in a scope that the caller has opened.
void startFunctionBody(Context &Ctx, clang::FunctionDecl *Function);
bool haveSameParameters(const clang::FunctionDecl *A,
                        const clang::FunctionDecl *B);

// Structs and enums.

/// `struct Name` at the start of a specifier.
struct TagHead {
  clang::TagTypeKind Kind;
  clang::SourceLocation KeywordLoc;
  clang::IdentifierInfo *Name;
  clang::SourceLocation NameLoc;
};

clang::CXXRecordDecl *declareRecord(Context &Ctx, const TagHead &Head,
                                    bool IsDefinition);

struct BaseSpecifier {
  clang::QualType Type;
  clang::SourceRange Range;
};

void startRecord(Context &Ctx, clang::CXXRecordDecl *Record,
                 llvm::ArrayRef<BaseSpecifier> Bases);
/// Width is null unless this is a bit-field.
clang::FieldDecl *declareField(Context &Ctx, const Declarator &D,
                               clang::Expr *Width);
/// Handles `struct {...};`, whose fields count as those of the struct around
/// it.
void declareAnonymousStruct(Context &Ctx, clang::CXXRecordDecl *Record);
void finishRecord(Context &Ctx, clang::CXXRecordDecl *Record,
                  clang::SourceRange Braces);

/// Underlying is null if none is written.
clang::EnumDecl *declareEnum(Context &Ctx, const TagHead &Head, bool IsScoped,
                             clang::QualType Underlying, bool IsDefinition);
/// Value is null if none is written.
clang::EnumConstantDecl *
declareEnumerator(Context &Ctx, clang::IdentifierInfo *Name,
                  clang::SourceLocation Loc, clang::Expr *Value,
                  const clang::EnumConstantDecl *Previous);
void finishEnum(Context &Ctx, clang::EnumDecl *Enum, clang::SourceRange Braces);

// Namespaces and the rest.

/// Name is null for an unnamed namespace.
clang::NamespaceDecl *declareNamespace(Context &Ctx,
                                       clang::SourceLocation KeywordLoc,
                                       clang::IdentifierInfo *Name,
                                       clang::SourceLocation NameLoc);
clang::Decl *declareUsingDirective(Context &Ctx, clang::SourceRange Range,
                                   clang::NamespaceDecl *Namespace);
clang::Decl *declareUsing(Context &Ctx, clang::SourceRange Range,
                          clang::NestedNameSpecifierLoc Qualifier,
                          const LookupResult &Targets);
/// Message is null if none is written.
clang::Decl *declareStaticAssert(Context &Ctx, clang::SourceRange Range,
                                 clang::Expr *Condition, clang::Expr *Message);

} // namespace hlslspv::sema
