/// Declares built-in names on first use, and checks calls of intrinsics and of
/// objects' methods.
///
/// A function here that builds an expression reports its own errors and then
/// returns null. It takes its arguments as they were parsed, not converted and
/// not loaded, and none of them may be null.
#pragma once

#include "clang/AST/Type.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

namespace clang {
class ClassTemplateDecl;
class DeclContext;
class Expr;
class FunctionDecl;
class IdentifierInfo;
class NamedDecl;
class TemplateArgumentListInfo;
} // namespace clang

namespace hlslspv::sema {

class Context;

/// For a failed lookup of `Name` in `Scope`, which is the translation unit or
/// a namespace: declares the built-in of that name there, so that later
/// lookups find it, or returns null. The result is a ClassTemplateDecl or
/// CXXRecordDecl (an object, or a struct such as RayDesc), a TypedefDecl, a
/// VarDecl (a constant such as RAY_FLAG_NONE, or a descriptor heap), or the
/// NamespaceDecl `vk`. Intrinsics are never declared this way.
clang::NamedDecl *declareBuiltinName(Context &Ctx, clang::DeclContext &Scope,
                                     clang::IdentifierInfo &Name);

/// Whether `Template` was declared by declareBuiltinName.
bool isObjectTemplate(const clang::ClassTemplateDecl &Template);

/// The type `Template<Args>`, complete. `Args` is empty
/// for a bare `Texture2D`. Null after an error.
clang::QualType specializeObject(Context &Ctx,
                                 clang::ClassTemplateDecl &Template,
                                 clang::SourceLocation NameLoc,
                                 clang::TemplateArgumentListInfo &Args);

/// The parts of a call of a built-in, as written.
struct BuiltinCall {
  llvm::StringRef Name;
  clang::SourceLocation NameLoc;
  llvm::ArrayRef<clang::Expr *> Args;
  clang::SourceLocation RParenLoc;
  /// As in `Load<T>(…)`; null without angle brackets.
  const clang::TemplateArgumentListInfo *TemplateArgs = nullptr;
};

/// Whether `Name`, or with `InVk` `vk::Name`, is an intrinsic function.
bool isIntrinsicName(llvm::StringRef Name, bool InVk);

/// Whether `<` after the name of an intrinsic or of an object's method opens
/// template arguments.
bool takesTemplateArguments(llvm::StringRef Name);

/// Requires: isIntrinsicName(Call.Name, InVk).
clang::Expr *buildIntrinsicCall(Context &Ctx, const BuiltinCall &Call,
                                bool InVk);

/// What buildIntrinsicCall would call, or null if no form fits. Reports
/// nothing. It lets an intrinsic compete with a user's overloads of its name.
clang::FunctionDecl *resolveIntrinsic(Context &Ctx, const BuiltinCall &Call,
                                      bool InVk);

/// `Object.Name(Args)`. Requires: `Object` has an object type other than
/// ConstantBuffer and TextureBuffer, whose members are their element's.
clang::Expr *buildObjectMethodCall(Context &Ctx, clang::Expr *Object,
                                   const BuiltinCall &Call);

/// `Object.Name` without a call, which is `.mips`, `.sample` or an error.
/// Requires the same as buildObjectMethodCall.
clang::Expr *buildObjectMember(Context &Ctx, clang::Expr *Object,
                               llvm::StringRef Name,
                               clang::SourceLocation NameLoc);

/// `Object[Index]`. An element that cannot be written is an r-value, or a
/// const l-value if it lies in memory. Requires: `Object` has an object type.
clang::Expr *buildObjectSubscript(Context &Ctx, clang::Expr *Object,
                                  clang::Expr *Index,
                                  clang::SourceLocation RBracketLoc);

/// Whether `From` is the type of `ResourceDescriptorHeap[i]` or
/// `SamplerDescriptorHeap[i]`, and converts implicitly to `To`.
bool isHeapConversion(clang::QualType From, clang::QualType To);

/// Does that conversion; the result is the subscript again, as an r-value of
/// type `To`. Requires: isHeapConversion(Element->getType(), To).
clang::Expr *convertHeapElement(Context &Ctx, clang::Expr *Element,
                                clang::QualType To);

/// `std::is_same<Args>`. Null after an error.
clang::QualType specializeIsSame(Context &Ctx,
                                 clang::ClassTemplateDecl &Template,
                                 clang::SourceLocation Loc,
                                 const clang::TemplateArgumentListInfo &Args);

} // namespace hlslspv::sema
