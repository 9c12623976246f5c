/// Records templates. Each gets a TemplateDecl around an empty pattern, to be
/// found by lookup and to hold its specializations.

#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "State.h"
#include "hlslspv/Basic/Diagnostics/Templates.h"
#include "hlslspv/Sema/Builtins.h"

using namespace clang;

namespace hlslspv::sema {

void setTokenReplayer(Context &Ctx, TokenReplayer &Replayer) {
  getTemplateState(Ctx).Replayer = &Replayer;
}

static TemplateParameterList *
createParameterList(Context &Ctx, const TemplateSource &Source) {
  ASTContext &AST = Ctx.AST;
  DeclContext *Unit = AST.getTranslationUnitDecl();
  SmallVector<NamedDecl *, 4> Decls;
  for (auto [I, P] : llvm::enumerate(Source.Parameters)) {
    if (P.Kind == TemplateArgument::Integral)
      Decls.push_back(NonTypeTemplateParmDecl::Create(
          AST, Unit, P.Loc, P.Loc, 0, I, P.Name, AST.DependentTy, false,
          AST.getTrivialTypeSourceInfo(AST.DependentTy, P.Loc)));
    else
      Decls.push_back(TemplateTypeParmDecl::Create(AST, Unit, P.Loc, P.Loc, 0,
                                                   I, P.Name, true, false));
  }
  SourceLocation Loc = Source.Range.getBegin();
  return TemplateParameterList::Create(AST, Loc, Loc, Decls, Loc, nullptr);
}

static void addTemplate(Context &Ctx, TemplateDecl *Template,
                        TemplateSource Source) {
  if (Ctx.CurContext->isRecord())
    Template->getTemplatedDecl()->setAccess(AS_public);
  if (!checkNameIsFree(Ctx, Template))
    return;
  auto Info = std::make_unique<TemplateInfo>();
  if (Source.IsDefinition)
    Info->Definition = Source;
  Info->First = std::move(Source);
  getTemplateState(Ctx).Infos[Template] = std::move(Info);
  addToScope(Ctx, Template);
}

static bool haveSameParameterKinds(const TemplateSource &A,
                                   const TemplateSource &B) {
  return llvm::equal(A.Parameters, B.Parameters,
                     [](const WrittenParameter &X, const WrittenParameter &Y) {
                       return X.Kind == Y.Kind;
                     });
}

static void redeclareTemplate(Context &Ctx, TemplateDecl *Template,
                              SourceLocation Loc, TemplateSource Source) {
  TemplateInfo &Info = *findTemplateInfo(Ctx, Template);
  if (!Source.IsDefinition)
    return;
  if (Info.Definition) {
    reportRedefinition(Ctx, Loc, Template);
    return;
  }
  // The definition may be the one that gives the defaults.
  if (isa<ClassTemplateDecl>(Template) &&
      llvm::any_of(Source.Parameters, [](const WrittenParameter &P) {
        return P.Default.has_value();
      }))
    for (auto [Old, New] :
         llvm::zip(Info.First.Parameters, Source.Parameters)) {
      Old.Name = New.Name;
      Old.Type = New.Type;
      if (New.Default)
        Old.Default = New.Default;
    }
  Info.Definition = std::move(Source);
}

static FunctionTemplateDecl *
findPreviousFunction(Context &Ctx, const Declarator &D,
                     const TemplateSource &Source) {
  for (NamedDecl *Old : lookupRedeclarations(Ctx, D.Name, D.Scope)) {
    auto *Template = dyn_cast<FunctionTemplateDecl>(Old);
    const TemplateInfo *Info = findTemplateInfo(Ctx, Template);
    // Two definitions that look alike here may still differ, in the type of a
    // template parameter or in `out`. If they do not, calls are ambiguous.
    if (!Info || (Info->Definition && Source.IsDefinition))
      continue;
    const TemplateSource &First = Info->First;
    if (haveSameParameterKinds(First, Source) &&
        First.Patterns == Source.Patterns &&
        (D.Scope || First.Result == Source.Result))
      return Template;
  }
  return nullptr;
}

void declareFunctionTemplate(Context &Ctx, const Declarator &D,
                             TemplateSource Source) {
  if (FunctionTemplateDecl *Previous = findPreviousFunction(Ctx, D, Source)) {
    redeclareTemplate(Ctx, Previous, D.Loc, std::move(Source));
    return;
  }
  if (D.Scope) {
    Ctx.report(D.Loc, diag::err_decl_no_such_member)
        << D.Name << cast<NamedDecl>(D.Scope)->getDeclName();
    return;
  }
  ASTContext &AST = Ctx.AST;
  QualType Type = AST.getFunctionType(AST.DependentTy, {}, {});
  StorageClass Storage = D.Spec.IsStatic ? SC_Static : SC_None;
  FunctionDecl *Function = nullptr;
  if (auto *Record = dyn_cast<CXXRecordDecl>(Ctx.CurContext))
    Function = CXXMethodDecl::Create(AST, Record, D.Spec.Begin, {D.Name, D.Loc},
                                     Type, nullptr, Storage, false, false,
                                     ConstexprSpecKind::Unspecified, D.Loc);
  else
    Function = FunctionDecl::Create(AST, Ctx.CurContext, D.Spec.Begin, D.Loc,
                                    D.Name, Type, nullptr, Storage);
  Function->setRangeEnd(Source.Range.getEnd());
  auto *Template =
      FunctionTemplateDecl::Create(AST, Ctx.CurContext, D.Loc, D.Name,
                                   createParameterList(Ctx, Source), Function);
  Function->setDescribedFunctionTemplate(Template);
  addTemplate(Ctx, Template, std::move(Source));
}

void declareClassTemplate(Context &Ctx, const TagHead &Head,
                          TemplateSource Source) {
  for (NamedDecl *Old : lookupRedeclarations(Ctx, Head.Name)) {
    auto *Previous = dyn_cast<ClassTemplateDecl>(Old);
    const TemplateInfo *Info = findTemplateInfo(Ctx, Previous);
    if (!Info)
      continue;
    if (haveSameParameterKinds(Info->First, Source))
      redeclareTemplate(Ctx, Previous, Head.NameLoc, std::move(Source));
    else
      Ctx.report(Head.NameLoc, diag::err_template_parameters_differ)
          << Head.Name;
    return;
  }
  auto *Record =
      CXXRecordDecl::Create(Ctx.AST, Head.Kind, Ctx.CurContext, Head.KeywordLoc,
                            Head.NameLoc, Head.Name);
  Record->setBraceRange(Source.Range.getEnd());
  auto *Template = ClassTemplateDecl::Create(
      Ctx.AST, Ctx.CurContext, Head.NameLoc, Head.Name,
      createParameterList(Ctx, Source), Record);
  Record->setDescribedClassTemplate(Template);
  addTemplate(Ctx, Template, std::move(Source));
}

void declareAliasTemplate(Context &Ctx, IdentifierInfo *Name,
                          SourceLocation Loc, TemplateSource Source) {
  // Naming the same type again changes nothing.
  for (NamedDecl *Old : lookupRedeclarations(Ctx, Name))
    if (const TemplateInfo *Info =
            findTemplateInfo(Ctx, dyn_cast<TypeAliasTemplateDecl>(Old));
        Info && haveSameParameterKinds(Info->First, Source) &&
        Info->First.Patterns == Source.Patterns)
      return;
  ASTContext &AST = Ctx.AST;
  auto *Alias = TypeAliasDecl::Create(
      AST, Ctx.CurContext, Loc, Loc, Name,
      AST.getTrivialTypeSourceInfo(AST.DependentTy, Source.Range.getEnd()));
  auto *Template = TypeAliasTemplateDecl::Create(
      AST, Ctx.CurContext, Loc, Name, createParameterList(Ctx, Source), Alias);
  Alias->setDescribedAliasTemplate(Template);
  addTemplate(Ctx, Template, std::move(Source));
}

void declareVariableTemplate(Context &Ctx, IdentifierInfo *Name,
                             SourceLocation Loc, TemplateSource Source) {
  ASTContext &AST = Ctx.AST;
  auto *Var = VarDecl::Create(AST, Ctx.CurContext, Loc, Loc, Name,
                              AST.DependentTy, nullptr, SC_Static);
  auto *Template = VarTemplateDecl::Create(
      AST, Ctx.CurContext, Loc, Name, createParameterList(Ctx, Source), Var);
  Var->setDescribedVarTemplate(Template);
  addTemplate(Ctx, Template, std::move(Source));
}

/// The information on a template that the user may add to.
static TemplateInfo *findUserTemplate(Context &Ctx, TemplateDecl *Template,
                                      SourceLocation Loc) {
  TemplateInfo *Info = findTemplateInfo(Ctx, Template);
  if (!Info)
    Ctx.report(Loc, diag::err_template_builtin) << Template->getDeclName();
  return Info;
}

void declarePartialSpecialization(Context &Ctx, TemplateDecl *Template,
                                  TemplateSource Source) {
  TemplateInfo *Info = findUserTemplate(Ctx, Template, Source.Range.getBegin());
  if (Info && Source.IsDefinition)
    Info->Partials.push_back(std::move(Source));
}

void declareOutOfLineMember(Context &Ctx, ClassTemplateDecl *Template,
                            TemplateSource Source) {
  SourceLocation Loc = Source.Range.getBegin();
  TemplateInfo *Info = findUserTemplate(Ctx, Template, Loc);
  if (!Info)
    return;
  const auto Partial =
      llvm::find_if(Info->Partials, [&](const TemplateSource &Each) {
        return Each.Patterns == Source.Patterns;
      });
  const bool IsOfPrimary = Partial == Info->Partials.end();
  // A member goes with the definition that has its patterns.
  if (IsOfPrimary)
    Source.Patterns.clear();
  if (!haveSameParameterKinds(IsOfPrimary ? Info->First : *Partial, Source)) {
    Ctx.report(Loc, diag::err_template_parameters_differ)
        << Template->getDeclName();
    return;
  }
  const TemplateSource &Member =
      Info->OutOfLineMembers.emplace_back(std::move(Source));
  // A copy: records instantiated meanwhile get the member by themselves.
  for (ClassTemplateSpecializationDecl *Record :
       std::vector(Info->Instantiations))
    instantiateOutOfLineMember(Ctx, Member, Record);
}

CXXRecordDecl *
declareExplicitSpecialization(Context &Ctx, ClassTemplateDecl *Template,
                              SourceLocation Loc,
                              const TemplateArgumentListInfo &Arguments) {
  if (!findUserTemplate(Ctx, Template, Loc))
    return nullptr;
  TemplateArgumentListInfo Written = Arguments;
  QualType Type = specializeType(Ctx, Template, Loc, Written);
  if (Type.isNull())
    return nullptr;
  auto *Record =
      cast<ClassTemplateSpecializationDecl>(Type->getAsCXXRecordDecl());
  if (Record->hasDefinition()) {
    if (Record->isExplicitSpecialization())
      reportRedefinition(Ctx, Loc, Record);
    else
      Ctx.report(Loc, diag::err_template_late_specialization) << Type;
    return nullptr;
  }
  if (!Record->isExplicitSpecialization()) {
    Record->setSpecializationKind(TSK_ExplicitSpecialization);
    Record->setLocation(Loc);
    Record->setLocStart(Loc);
    Record->setLexicalDeclContext(Ctx.CurContext);
    Ctx.CurContext->addHiddenDecl(Record);
  }
  return Record;
}

} // namespace hlslspv::sema
