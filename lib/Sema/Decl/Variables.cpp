/// Variables and typedefs, and the rule against declaring a name twice.

#include "State.h"
#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Conversions.h"
#include "hlslspv/Sema/Declarations.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/Scope.h"
#include "hlslspv/Sema/Templates.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::sema {

void reportRedefinition(Context &Ctx, SourceLocation Loc,
                        const NamedDecl *Previous) {
  Ctx.report(Loc, diag::err_decl_redefinition) << Previous->getDeclName();
  if (Previous->getLocation().isValid())
    Ctx.report(Previous->getLocation(), diag::note_decl_previous);
}

static bool canShareName(const NamedDecl *A, const NamedDecl *B) {
  if (isa<TagDecl>(B))
    std::swap(A, B);
  if (isa<TagDecl>(A))
    return isa<ValueDecl, FunctionTemplateDecl>(B);
  return A->isFunctionOrFunctionTemplate() && B->isFunctionOrFunctionTemplate();
}

bool checkNameIsFree(Context &Ctx, NamedDecl *New) {
  for (NamedDecl *Old : lookupRedeclarations(Ctx, New->getDeclName())) {
    if (canShareName(Old, New))
      continue;
    const auto &Leaked = Ctx.state(Ctx.Decls).LeakedLoopVariables;
    if (Leaked.contains(Old) || Leaked.contains(New)) {
      Ctx.report(New->getLocation(), diag::warn_decl_loop_variable_redefinition)
          << New->getDeclName();
      return true;
    }
    if (!New->isInvalidDecl())
      reportRedefinition(Ctx, New->getLocation(), Old);
    return false;
  }
  return true;
}

/// A typedef passes these on to the variables declared with it.
static void inheritFromTypedefs(VarDecl *Var) {
  const auto *Typedef = Var->getType()->getAs<TypedefType>();
  for (; Typedef; Typedef = Typedef->desugar()->getAs<TypedefType>())
    for (AttrKind Kind : {AttrKind::Precise, AttrKind::GloballyCoherent})
      if (hasAttribute(Typedef->getDecl(), Kind))
        addImplicitAttribute(Var, Kind);
}

/// SPIR-V has no way to keep these objects in workgroup memory.
static void checkGroupShared(Context &Ctx, const VarDecl *Var) {
  QualType Type = Ctx.AST.getBaseElementType(Var->getType());
  bool IsQuery = objectInfo(Type).is(ObjectKind::RayQuery);
  if (IsQuery || containsResource(Type))
    Ctx.report(Var->getLocation(), diag::err_decl_bad_modifier)
        << "groupshared"
        << (IsQuery ? "a ray query" : "a variable that holds a resource");
}

VarDecl *createVariable(Context &Ctx, const Declarator &D) {
  const DeclSpec &Spec = D.Spec;
  bool IsValid = !D.Type.isNull() &&
                 (D.Type->isIncompleteArrayType() || isEmptyArray(D.Type) ||
                  requireCompleteType(Ctx, D.Type, D.Loc));
  QualType Type = IsValid ? D.Type : Ctx.AST.IntTy;
  StorageClass Storage = SC_None;
  if (Spec.IsStatic || Spec.IsExtern)
    Storage = Spec.IsStatic ? SC_Static : SC_Extern;
  auto *Var = VarDecl::Create(
      Ctx.AST, Ctx.CurContext, Spec.Begin, D.Loc, D.Name.getAsIdentifierInfo(),
      Type, Ctx.AST.getTrivialTypeSourceInfo(Type, Spec.TypeLoc), Storage);
  if (!IsValid)
    Var->setInvalidDecl();
  applyAttributes(Ctx, Var, D.Attributes);
  inheritFromTypedefs(Var);
  if (ObjectInfo Object = objectInfo(Ctx.AST.getBaseElementType(Type));
      Object.is(ObjectKind::FeedbackTexture) && isUniform(*Var))
    Ctx.report(D.Loc, diag::err_decl_no_vulkan_descriptor) << Object->Name;
  if (hasAttribute(Var, AttrKind::GroupShared))
    checkGroupShared(Ctx, Var);
  if (Spec.IsExtern && Ctx.CurFunction)
    Ctx.report(D.Loc, diag::err_decl_bad_modifier)
        << "extern" << describeSubject(Var);
  if (Spec.IsStatic && (Spec.IsExtern || hasAttribute(Var, AttrKind::Uniform)))
    Ctx.report(D.Loc, diag::err_decl_conflicting_modifiers)
        << "static" << (Spec.IsExtern ? "extern" : "uniform");
  return Var;
}

/// The variable that `A::name` defines. It takes the initializer itself, so
/// that every use, earlier ones too, refers to the one declaration.
static VarDecl *findQualifiedVariable(Context &Ctx, const Declarator &D) {
  LookupResult Found = lookupRedeclarations(Ctx, D.Name, D.Scope);
  auto *Var = Found.empty() ? nullptr : dyn_cast<VarDecl>(Found.front());
  if (D.Type.isNull())
    return nullptr;
  ASTContext &AST = Ctx.AST;
  if (!Var ||
      !AST.hasSameUnqualifiedType(AST.getBaseElementType(D.Type),
                                  AST.getBaseElementType(Var->getType()))) {
    Ctx.report(D.Loc, diag::err_decl_no_such_member)
        << D.Name << cast<NamedDecl>(D.Scope)->getDeclName();
    return nullptr;
  }
  if (Var->getType()->isIncompleteArrayType())
    Var->setType(D.Type);
  return Var;
}

VarDecl *declareVariable(Context &Ctx, const Declarator &D) {
  if (D.Scope) {
    if (VarDecl *Var = findQualifiedVariable(Ctx, D))
      return Var;
    VarDecl *Var = createVariable(Ctx, D);
    Var->setInvalidDecl();
    return Var;
  }
  VarDecl *Var = createVariable(Ctx, D);
  if (D.Spec.LeaksFromLoop)
    Ctx.state(Ctx.Decls).LeakedLoopVariables.insert(Var);
  if (checkNameIsFree(Ctx, Var))
    addToScope(Ctx, Var);
  else
    Var->setInvalidDecl();
  return Var;
}

static void checkUninitialized(Context &Ctx, VarDecl *Var) {
  QualType Type = Var->getType();
  if (Type->isIncompleteArrayType() && !Var->isStaticDataMember() &&
      !(Var->isFileVarDecl() && containsResource(Type))) {
    Ctx.report(Var->getLocation(), diag::err_decl_unsized_array)
        << Var->getDeclName();
    Var->setInvalidDecl();
  }
}

/// `RayQuery<F>()` says no more than the declaration does.
static bool isNewRayQuery(const Expr &Init) {
  const auto *List = dyn_cast<InitListExpr>(Init.IgnoreParenCasts());
  return List && List->getNumInits() == 0 &&
         objectInfo(List->getType()).is(ObjectKind::RayQuery);
}

void finishVariable(Context &Ctx, VarDecl *Var, Expr *Init) {
  if (Var->isInvalidDecl())
    return;
  QualType Type = Var->getType();
  if (isStringType(Ctx.AST.getBaseElementType(Type)) &&
      (!Init || !Var->isFileVarDecl()))
    Ctx.report(Var->getLocation(), diag::err_decl_string_placement);
  if (isEmptyArray(Type) && (Init || isUniform(*Var))) {
    Ctx.report(Var->getLocation(), diag::err_decl_empty_array);
    return;
  }
  if (!Init) {
    checkUninitialized(Ctx, Var);
    return;
  }
  if (Var->hasInit())
    reportRedefinition(Ctx, Init->getBeginLoc(), Var);
  if (hasAttribute(Var, AttrKind::GroupShared)) {
    Ctx.report(Init->getBeginLoc(), diag::warn_decl_groupshared_initializer);
    return;
  }
  Init = checkInitializer(Ctx, Type, Init);
  Var->setType(Type);
  if (isNewRayQuery(*Init))
    return;
  if (!Init->containsErrors()) {
    Var->setInit(Init);
    return;
  }
  Ctx.state(Ctx.Decls).BrokenInitializers.emplace_back(Var, Init);
  // Otherwise each use as a constant, or of the size, would be another error.
  if (Type->isIncompleteArrayType() || Type.isConstQualified())
    Var->setInvalidDecl();
}

void attachBrokenInitializers(Context &Ctx) {
  for (auto [Var, Init] : Ctx.state(Ctx.Decls).BrokenInitializers)
    Var->setInit(Init);
}

QualType deduceAutoType(Context &Ctx, const Declarator &D, Expr *Init) {
  if (!Init || isa<InitListExpr>(Init)) {
    Ctx.report(D.Loc, diag::err_decl_auto_initializer);
    return {};
  }
  if (Init->containsErrors())
    return {};
  QualType Type = getConcreteType(Ctx, Init->getType());
  if (ObjectInfo Object = objectInfo(Type);
      Object && Object->hasUnnamedType()) {
    Ctx.report(D.Loc, diag::err_decl_auto_type) << Type;
    return {};
  }
  Type = Ctx.AST.getUnqualifiedArrayType(Type);
  return D.Spec.IsConst ? Type.withConst() : Type;
}

NamedDecl *declareTypedef(Context &Ctx, const Declarator &D, bool IsAlias) {
  ASTContext &AST = Ctx.AST;
  QualType Type = D.Type.isNull() ? AST.IntTy : D.Type;
  TypeSourceInfo *Info = AST.getTrivialTypeSourceInfo(Type, D.Spec.TypeLoc);
  const IdentifierInfo *Name = D.Name.getAsIdentifierInfo();
  TypedefNameDecl *Typedef = nullptr;
  if (IsAlias)
    Typedef = TypeAliasDecl::Create(AST, Ctx.CurContext, D.Spec.Begin, D.Loc,
                                    Name, Info);
  else
    Typedef = TypedefDecl::Create(AST, Ctx.CurContext, D.Spec.Begin, D.Loc,
                                  Name, Info);
  if (D.Type.isNull())
    Typedef->setInvalidDecl();
  applyAttributes(Ctx, Typedef, D.Attributes);
  if (D.Spec.IsStatic || D.Spec.IsExtern)
    Ctx.report(D.Loc, diag::err_decl_bad_modifier)
        << (D.Spec.IsStatic ? "static" : "extern") << describeSubject(Typedef);
  if (TagDecl *Tag = D.Spec.OwnedTag;
      Tag && !Tag->hasNameForLinkage() && !Type->isArrayType())
    Tag->setTypedefNameForAnonDecl(Typedef);

  // Naming the same type again changes nothing.
  for (NamedDecl *Old : lookupRedeclarations(Ctx, D.Name))
    if (auto *OldType = dyn_cast<TypeDecl>(Old);
        OldType && AST.hasSameType(AST.getTypeDeclType(OldType), Type))
      return Typedef;
  if (checkNameIsFree(Ctx, Typedef))
    addToScope(Ctx, Typedef);
  return Typedef;
}

} // namespace hlslspv::sema
