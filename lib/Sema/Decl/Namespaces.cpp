/// Namespaces, `using`, and static assertions: what declares no type or value.

#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Declarations.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/Scope.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::sema {

static NamespaceDecl *findPreviousNamespace(Context &Ctx,
                                            IdentifierInfo *Name) {
  DeclContext *Parent = Ctx.CurContext->getRedeclContext();
  // This lookup also declares the built-in `vk`, so that it is the one
  // extended.
  auto *Found = Name ? dyn_cast_or_null<NamespaceDecl>(
                           lookupTypeOrNamespace(Ctx, Name, Parent))
                     : nullptr;
  if (!Found || !Parent->Equals(Found->getParent()->getRedeclContext()))
    return nullptr;
  return Found->getMostRecentDecl();
}

NamespaceDecl *declareNamespace(Context &Ctx, SourceLocation KeywordLoc,
                                IdentifierInfo *Name, SourceLocation NameLoc) {
  NamespaceDecl *Previous = findPreviousNamespace(Ctx, Name);
  auto *Namespace =
      NamespaceDecl::Create(Ctx.AST, Ctx.CurContext, false, KeywordLoc, NameLoc,
                            Name, Previous, false);
  if (Previous || checkNameIsFree(Ctx, Namespace))
    addToScope(Ctx, Namespace);
  if (!Name)
    declareUsingDirective(Ctx, KeywordLoc, Namespace)->setImplicit();
  return Namespace;
}

Decl *declareUsingDirective(Context &Ctx, SourceRange Range,
                            NamespaceDecl *Namespace) {
  auto *Using = UsingDirectiveDecl::Create(
      Ctx.AST, Ctx.CurContext, Range.getBegin(), Range.getBegin(), {},
      Range.getEnd(), Namespace, Ctx.AST.getTranslationUnitDecl());
  addToScope(Ctx, Using);
  return Using;
}

Decl *declareUsing(Context &Ctx, SourceRange Range,
                   NestedNameSpecifierLoc Qualifier,
                   const LookupResult &Targets) {
  DeclarationName Name = Targets.front()->getDeclName();
  auto *Using = UsingDecl::Create(Ctx.AST, Ctx.CurContext, Range.getBegin(),
                                  Qualifier, {Name, Range.getEnd()}, false);
  addToScope(Ctx, Using);
  for (NamedDecl *Target : Targets) {
    auto *Shadow = UsingShadowDecl::Create(Ctx.AST, Ctx.CurContext,
                                           Range.getEnd(), Name, Using, Target);
    Using->addShadowDecl(Shadow);
    addToScope(Ctx, Shadow);
  }
  return Using;
}

Decl *declareStaticAssert(Context &Ctx, SourceRange Range, Expr *Condition,
                          Expr *Message) {
  Condition = checkCondition(Ctx, Condition);
  bool Failed = checkIntegerConstant(Ctx, Condition, "a static assertion") == 0;
  const auto *Text = dyn_cast_or_null<clang::StringLiteral>(Message);
  if (Failed)
    Ctx.report(Range.getBegin(), diag::err_decl_static_assert)
        << (Text != nullptr) << (Text ? Text->getString() : "")
        << Condition->getSourceRange();
  auto *Assert =
      StaticAssertDecl::Create(Ctx.AST, Ctx.CurContext, Range.getBegin(),
                               Condition, Message, Range.getEnd(), Failed);
  Ctx.CurContext->addDecl(Assert);
  return Assert;
}

} // namespace hlslspv::sema
