/// Scopes and name lookup. Locals are in a table of our own; everything else is
/// found through Clang's DeclContexts.

#include "hlslspv/Sema/Lookup.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Dependence.h"
#include "hlslspv/Sema/Scope.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"
#include "clang/Basic/SourceManager.h"

#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace hlslspv::sema {

struct LookupState {
  struct Local {
    NamedDecl *Decl;
    /// The local of the same name that this one hides, or zero.
    unsigned Hidden;
  };

  /// What is known about one name.
  struct Entry {
    /// Its innermost local, or zero.
    unsigned Innermost = 0;
    /// Whether some namespace or struct has a member of this name.
    bool IsMember = false;
    /// Saves asking again for each call of an intrinsic.
    bool IsNotBuiltin = false;
    bool IsGlobalKnown = false;
    /// Its one meaning at file scope, or null for none.
    NamedDecl *Global = nullptr;
  };

  /// The locals in scope, outermost first. Entry zero stands for none.
  std::vector<Local> Locals{Local{}};
  llvm::DenseMap<DeclarationName, Entry> Names;
  /// The first local of the innermost block, and the first that is visible.
  unsigned ScopeStart = 1;
  unsigned FirstVisibleLocal = 1;
  TemplateBindings Bindings;
  /// In a template, where it is written: what is declared later is not found.
  SourceLocation PointOfDefinition;
  llvm::DenseMap<const DeclContext *, SmallVector<UsingDirectiveDecl *, 2>>
      Usings;
  /// The members of buffers in namespaces, which DXC makes global.
  llvm::DenseMap<DeclarationName, NamedDecl *> BufferMembers;
  /// Whether `vk`, whose members are declared only on demand, may be in scope.
  bool IsVkOpen = false;

  unsigned innermost(DeclarationName Name) const {
    return Names.lookup(Name).Innermost;
  }
};

static LookupState &state(Context &Ctx) {
  return Ctx.Lookups ? *Ctx.Lookups : Ctx.state(Ctx.Lookups);
}

LocalScope::LocalScope(Context &Ctx)
    : Ctx(Ctx), OuterStart(state(Ctx).ScopeStart) {
  state(Ctx).ScopeStart = state(Ctx).Locals.size();
}

LocalScope::~LocalScope() {
  LookupState &S = state(Ctx);
  for (; S.Locals.size() > S.ScopeStart; S.Locals.pop_back()) {
    auto [D, Hidden] = S.Locals.back();
    S.Names[D->getDeclName()].Innermost = Hidden;
    if (isa<UsingDirectiveDecl>(D))
      S.Usings[D->getDeclContext()].pop_back();
  }
  S.ScopeStart = OuterStart;
}

ContextScope::ContextScope(Context &Ctx, DeclContext *Inner)
    : Ctx(Ctx), Outer(Ctx.CurContext), OuterFunction(Ctx.CurFunction) {
  Ctx.CurContext = Inner;
  Ctx.CurFunction = dyn_cast<FunctionDecl>(Inner);
}

ContextScope::~ContextScope() {
  Ctx.CurContext = Outer;
  Ctx.CurFunction = OuterFunction;
}

TemplateScope::TemplateScope(Context &Ctx, DeclContext *Home,
                             TemplateBindings Bindings,
                             SourceLocation PointOfDefinition)
    : Ctx(Ctx), Place(Ctx, Home),
      OuterFirstVisibleLocal(std::exchange(state(Ctx).FirstVisibleLocal,
                                           state(Ctx).Locals.size())),
      OuterBindings(std::exchange(state(Ctx).Bindings, Bindings)),
      OuterPointOfDefinition(
          std::exchange(state(Ctx).PointOfDefinition, PointOfDefinition)) {}

TemplateScope::~TemplateScope() {
  state(Ctx).FirstVisibleLocal = OuterFirstVisibleLocal;
  state(Ctx).Bindings = OuterBindings;
  state(Ctx).PointOfDefinition = OuterPointOfDefinition;
}

TemplateBindings getCurrentBindings(Context &Ctx) {
  return state(Ctx).Bindings;
}

bool isTemplateBinding(Context &Ctx, const NamedDecl *D) {
  return llvm::is_contained(state(Ctx).Bindings, D);
}

static void pushLocal(LookupState &S, NamedDecl *D) {
  if (!D->getDeclName())
    return;
  unsigned &Innermost = S.Names[D->getDeclName()].Innermost;
  S.Locals.push_back({D, Innermost});
  Innermost = S.Locals.size() - 1;
}

void addToScope(Context &Ctx, NamedDecl *D) {
  LookupState &S = state(Ctx);
  if (Ctx.CurContext->isRecord() || isa<EnumDecl>(Ctx.CurContext))
    D->setAccess(AS_public);
  Ctx.CurContext->addDecl(D);
  DeclContext *Owner = Ctx.CurContext->getRedeclContext();
  const auto *Opened = dyn_cast<NamespaceDecl>(D);
  if (auto *Using = dyn_cast<UsingDirectiveDecl>(D)) {
    S.Usings[Owner->getPrimaryContext()].push_back(Using);
    Opened = Using->getNominatedNamespace();
  }
  S.IsVkOpen |= Opened && isVkNamespace(Opened);
  if (Owner->isFunctionOrMethod()) {
    pushLocal(S, D);
  } else if (D->getDeclName()) {
    LookupState::Entry &Known = S.Names[D->getDeclName()];
    Known.IsMember |= !Owner->isTranslationUnit();
    Known.IsGlobalKnown = false;
    if (Owner->isNamespace() && isa<HLSLBufferDecl>(Ctx.CurContext))
      S.BufferMembers.try_emplace(D->getDeclName(), D);
  }
}

void addParameterToScope(Context &Ctx, ParmVarDecl *Param) {
  pushLocal(state(Ctx), Param);
}

namespace {

/// One lookup in progress. Each step returns whether anything has been found.
class Search {
public:
  Search(Context &Ctx, DeclarationName Name, bool OnlyTypes = false)
      : Ctx(Ctx), S(state(Ctx)), Name(Name), OnlyTypes(OnlyTypes) {}

  bool inLocals(unsigned First);
  bool directlyIn(const DeclContext *Scope);
  bool inRecord(const CXXRecordDecl *Record, bool SkipsDependentBases = false);
  /// Looks in Scope, or outward from the current scope if that is null. A
  /// template sees what is declared before it.
  bool runStrictly(DeclContext *Scope);
  /// Where a template would find nothing at all, a member of a dependent base
  /// or a later name will do.
  bool run(DeclContext *Scope);
  /// Looks for functions in each namespace, up to \p Limit if that is valid.
  void inNamespaces(ArrayRef<const DeclContext *> Namespaces,
                    SourceLocation Limit);
  bool passedOverLater() const { return PassedOverLater; }
  LookupResult take();

private:
  void add(NamedDecl *D);
  bool isAfterDefinition(SourceLocation Loc);
  bool isAfterDefinition(const Decl *D);
  bool inScope(DeclContext *Scope);
  bool inEnclosing(DeclContext *Scope);
  bool inBasesWithin(const NamedDecl &Binding);
  bool outward();
  void openUsings(const DeclContext *Scope);
  bool throughUsings(const DeclContext *Scope);
  bool amongImplicit(DeclContext *Scope);
  bool amongBuiltins(DeclContext *Scope);

  Context &Ctx;
  LookupState &S;
  DeclarationName Name;
  bool OnlyTypes;
  SourceLocation PointOfDefinition;
  bool PassedOverLater = false;
  /// The dependent bases that were passed over, innermost first.
  SmallVector<const CXXRecordDecl *, 2> PassedOverBases;
  LookupResult Found;
  SmallVector<const DeclContext *, 4> Visited;
  /// What `using namespace` names in the scopes that have been passed.
  SmallVector<DeclContext *, 4> Opened;
};

} // namespace

bool Search::isAfterDefinition(SourceLocation Loc) {
  bool IsPast = PointOfDefinition.isValid() && Loc.isValid() &&
                Ctx.AST.getSourceManager().isBeforeInTranslationUnit(
                    PointOfDefinition, Loc);
  PassedOverLater |= IsPast;
  return IsPast;
}

bool Search::isAfterDefinition(const Decl *D) {
  return PointOfDefinition.isValid() &&
         D->getDeclContext()->getRedeclContext()->isFileContext() &&
         isAfterDefinition(D->getCanonicalDecl()->getLocation());
}

/// Two names for one type are as good as one.
static bool isSameEntity(ASTContext &AST, const NamedDecl *A,
                         const NamedDecl *B) {
  const auto *First = dyn_cast<TypeDecl>(A);
  const auto *Second = dyn_cast<TypeDecl>(B);
  return A->getCanonicalDecl() == B->getCanonicalDecl() ||
         (First && Second &&
          AST.getCanonicalTypeDeclType(First) ==
              AST.getCanonicalTypeDeclType(Second));
}

void Search::add(NamedDecl *D) {
  // A buffer's name is not a name in the language.
  if (isa<HLSLBufferDecl, UsingDecl>(D))
    return;
  D = D->getUnderlyingDecl();
  if (OnlyTypes &&
      !isa<TypeDecl, NamespaceDecl, ClassTemplateDecl, TypeAliasTemplateDecl>(
          D))
    return;
  if (auto *Function = dyn_cast<FunctionDecl>(D)) {
    Function = Function->getMostRecentDecl();
    // A later declaration may add default arguments.
    while (Function->getPreviousDecl() &&
           Function->getDeclContext()->isFileContext() &&
           isAfterDefinition(Function->getLocation()))
      Function = Function->getPreviousDecl();
    D = Function;
  }
  for (NamedDecl *Other : Found)
    if (isSameEntity(Ctx.AST, Other, D))
      return;
  Found.push_back(D);
}

bool Search::inLocals(unsigned First) {
  for (unsigned I = S.innermost(Name); I >= First; I = S.Locals[I].Hidden) {
    NamedDecl *D = S.Locals[I].Decl;
    // Only `using` gives one local name several declarations.
    if (!Found.empty() && !isa<UsingShadowDecl>(D))
      break;
    add(D);
    if (!Found.empty() && !isa<UsingShadowDecl>(D))
      break;
  }
  return !Found.empty();
}

bool Search::directlyIn(const DeclContext *Scope) {
  for (NamedDecl *D : Scope->lookup(Name))
    if (!isAfterDefinition(D))
      add(D);
  return !Found.empty();
}

bool Search::inRecord(const CXXRecordDecl *Record, bool SkipsDependentBases) {
  CXXRecordDecl *Definition = Record->getDefinition();
  if (!Definition || llvm::is_contained(Visited, Definition))
    return false;
  if (directlyIn(Definition))
    return true;
  if (Definition->getDeclName() == Name && !Definition->isImplicit()) {
    add(Definition);
    return true;
  }
  if (Definition->getNumBases() == 0)
    return false;
  Visited.push_back(Definition);
  auto InBase = [&](const CXXRecordDecl *Base) {
    if (!SkipsDependentBases || !isDependentBase(Ctx, Definition, Base))
      return inRecord(Base);
    PassedOverBases.push_back(Base);
    return false;
  };
  // A base struct implements the interfaces, so its members come first.
  if (const CXXRecordDecl *Base = getBaseStruct(Definition);
      Base && InBase(Base))
    return true;
  return llvm::any_of(Definition->bases(), [&](const CXXBaseSpecifier &Base) {
    return InBase(Base.getType()->getAsCXXRecordDecl());
  });
}

void Search::openUsings(const DeclContext *Scope) {
  if (S.Usings.empty())
    return;
  for (UsingDirectiveDecl *Using :
       S.Usings.lookup(Scope->getPrimaryContext())) {
    DeclContext *Primary = Using->getNominatedNamespace()->getPrimaryContext();
    if (llvm::is_contained(Opened, Primary) || isAfterDefinition(Using))
      continue;
    Opened.push_back(Primary);
    openUsings(Primary);
  }
}

/// For a qualified name, a namespace's own members hide those that it uses.
bool Search::throughUsings(const DeclContext *Scope) {
  if (S.Usings.empty())
    return !Found.empty();
  for (UsingDirectiveDecl *Using :
       S.Usings.lookup(Scope->getPrimaryContext())) {
    DeclContext *Primary = Using->getNominatedNamespace()->getPrimaryContext();
    if (llvm::is_contained(Visited, Primary) || isAfterDefinition(Using))
      continue;
    Visited.push_back(Primary);
    const size_t Before = Found.size();
    directlyIn(Primary);
    if (Found.size() == Before && !throughUsings(Primary))
      amongBuiltins(Primary);
  }
  return !Found.empty();
}

bool Search::amongBuiltins(DeclContext *Scope) {
  IdentifierInfo *Identifier = Name.getAsIdentifierInfo();
  bool IsGlobal = Scope->isTranslationUnit();
  if (!Identifier || (IsGlobal && S.Names.lookup(Name).IsNotBuiltin))
    return false;
  // A variable may be declared already, and have been passed over.
  if ((OnlyTypes || PassedOverLater) && !Scope->lookup(Name).empty())
    return false;
  NamedDecl *D = IsGlobal ? declareBuiltinTypeName(Ctx, *Identifier) : nullptr;
  if (!D)
    D = declareBuiltinName(Ctx, *Scope, *Identifier);
  if (D)
    add(D);
  else if (IsGlobal)
    S.Names[Name].IsNotBuiltin = true;
  if (const auto *Record = dyn_cast_or_null<RecordDecl>(D))
    for (const FieldDecl *Field : Record->fields())
      S.Names[Field->getDeclName()].IsMember = true;
  return !Found.empty();
}

bool Search::amongImplicit(DeclContext *Scope) {
  if (Scope->isFileContext() && amongBuiltins(Scope))
    return true;
  if (NamedDecl *Member =
          Scope->isTranslationUnit() ? S.BufferMembers.lookup(Name) : nullptr)
    add(Member);
  return !Found.empty();
}

bool Search::inScope(DeclContext *Scope) {
  if (const auto *Record = dyn_cast<CXXRecordDecl>(Scope))
    return inRecord(Record);
  return directlyIn(Scope) || throughUsings(Scope) || amongImplicit(Scope);
}

bool Search::inEnclosing(DeclContext *Scope) {
  if (const auto *Record = dyn_cast<CXXRecordDecl>(Scope))
    return inRecord(Record, /*SkipsDependentBases=*/true);
  directlyIn(Scope);
  // As in C++, what `using namespace` brings stands in the innermost namespace
  // around both the directive and the namespace that it names.
  for (DeclContext *Namespace : Opened)
    if (Scope->Encloses(Namespace) && !directlyIn(Namespace))
      amongBuiltins(Namespace);
  return !Found.empty() || amongImplicit(Scope);
}

/// As in C++, a member of a base that is not dependent hides a parameter of the
/// templates around its struct.
bool Search::inBasesWithin(const NamedDecl &Binding) {
  for (const DeclContext *Scope = Ctx.CurContext; !Scope->isFileContext();
       Scope = Scope->getParent())
    if (const auto *Record = dyn_cast<CXXRecordDecl>(Scope);
        Record && Record->hasDefinition() && Record->getNumBases() != 0 &&
        Ctx.AST.getSourceManager().isBeforeInTranslationUnit(
            Binding.getLocation(), Record->bases_begin()->getBeginLoc()) &&
        inRecord(Record, /*SkipsDependentBases=*/true))
      return true;
  return false;
}

bool Search::outward() {
  DeclContext *Scope = Ctx.CurContext;
  // The members of a local struct hide the locals around it.
  if (inLocals(S.FirstVisibleLocal)) {
    const DeclContext *Owner =
        S.Locals[S.innermost(Name)].Decl->getDeclContext();
    if (Owner == Scope)
      return true;
    LookupResult Locals = std::exchange(Found, {});
    for (; Scope && !Scope->Encloses(Owner); Scope = Scope->getParent())
      if (!Scope->isFunctionOrMethod() && inEnclosing(Scope))
        return true;
    Found = std::move(Locals);
    return true;
  }
  for (NamedDecl *Binding : llvm::reverse(S.Bindings))
    if (Binding->getDeclName() == Name) {
      if (!inBasesWithin(*Binding))
        add(Binding);
      return !Found.empty();
    }
  for (; Scope; Scope = Scope->getParent()) {
    if (Scope->isTransparentContext())
      continue;
    openUsings(Scope);
    if (!Scope->isFunctionOrMethod() && inEnclosing(Scope))
      return true;
  }
  return false;
}

bool Search::runStrictly(DeclContext *Scope) {
  PointOfDefinition = S.PointOfDefinition;
  return Scope ? inScope(Scope) : outward();
}

bool Search::run(DeclContext *Scope) {
  if (runStrictly(Scope) || (!PassedOverLater && PassedOverBases.empty()))
    return !Found.empty();
  if (Name.isIdentifier() &&
      isIntrinsicName(Name.getAsIdentifierInfo()->getName(), /*InVk=*/false))
    return false;
  for (const CXXRecordDecl *Base : PassedOverBases)
    if (inRecord(Base))
      return true;
  PointOfDefinition = {};
  Visited.clear();
  Opened.clear();
  return PassedOverLater && (Scope ? inScope(Scope) : outward());
}

void Search::inNamespaces(ArrayRef<const DeclContext *> Namespaces,
                          SourceLocation Limit) {
  PointOfDefinition = Limit;
  for (const DeclContext *Namespace : Namespaces)
    directlyIn(Namespace);
  llvm::erase_if(Found, [](const NamedDecl *D) {
    return !D->isFunctionOrFunctionTemplate();
  });
}

LookupResult Search::take() {
  // As in C++, any other declaration hides a struct or enum of its name.
  if (Found.size() > 1 && !llvm::all_of(Found, llvm::IsaPred<TagDecl>))
    llvm::erase_if(Found, llvm::IsaPred<TagDecl>);
  return std::move(Found);
}

LookupResult lookupUnqualified(Context &Ctx, DeclarationName Name) {
  Search S(Ctx, Name);
  S.run(nullptr);
  return S.take();
}

/// Looks for a name that can only be at file scope, and remembers the answer.
static std::optional<NamedDecl *> lookupGlobal(Context &Ctx,
                                               DeclarationName Name) {
  LookupResult Found =
      lookupQualified(Ctx, Ctx.AST.getTranslationUnitDecl(), Name);
  if (Found.size() > 1)
    return std::nullopt;
  NamedDecl *D = Found.empty() ? nullptr : Found.front();
  // Inside a specialization, a template's name means that specialization.
  if (isa_and_nonnull<ClassTemplateDecl>(D) && !D->isImplicit())
    return std::nullopt;
  LookupState::Entry &Known = state(Ctx).Names[Name];
  Known.IsGlobalKnown = true;
  return Known.Global = D;
}

std::optional<NamedDecl *> lookupPlainName(Context &Ctx,
                                           const IdentifierInfo *Name) {
  LookupState &S = state(Ctx);
  LookupState::Entry Known = S.Names.lookup(Name);
  if (Known.Innermost >= S.FirstVisibleLocal) {
    auto *Var = dyn_cast<VarDecl>(S.Locals[Known.Innermost].Decl);
    if (Var && Var->getDeclContext() == Ctx.CurContext)
      return Var;
    return std::nullopt;
  }
  if (Known.IsMember || S.IsVkOpen || S.PointOfDefinition.isValid() ||
      !S.Bindings.empty())
    return std::nullopt;
  return Known.IsGlobalKnown ? Known.Global : lookupGlobal(Ctx, Name);
}

LookupResult lookupQualified(Context &Ctx, DeclContext *Scope,
                             DeclarationName Name) {
  Search S(Ctx, Name);
  S.run(Scope);
  return S.take();
}

LookupResult lookupMember(Context &Ctx, const CXXRecordDecl *Record,
                          DeclarationName Name) {
  Search S(Ctx, Name);
  S.inRecord(Record);
  return S.take();
}

NamedDecl *lookupTypeOrNamespace(Context &Ctx, DeclarationName Name,
                                 DeclContext *Scope) {
  Search S(Ctx, Name, /*OnlyTypes=*/true);
  return S.run(Scope) ? S.take().front() : nullptr;
}

LookupResult lookupRedeclarations(Context &Ctx, DeclarationName Name,
                                  DeclContext *Scope) {
  LookupResult Result;
  if (!Name)
    return Result;
  if (!Scope)
    Scope = Ctx.CurContext->getRedeclContext();
  if (Scope->isFunctionOrMethod()) {
    LookupState &S = state(Ctx);
    if (unsigned I = S.innermost(Name); I >= S.ScopeStart)
      Result.push_back(S.Locals[I].Decl);
    return Result;
  }
  for (NamedDecl *D : Scope->lookup(Name))
    if (!isa<HLSLBufferDecl, UsingDecl, UsingShadowDecl>(D))
      Result.push_back(D);
  return Result;
}

using NamespaceSet = llvm::SmallSetVector<const DeclContext *, 4>;

/// As in DXC, vectors, matrices and objects belong to the global namespace.
static void addAssociatedNamespaces(ASTContext &AST, QualType Type,
                                    NamespaceSet &Namespaces) {
  Type = QualType(Type->getBaseElementTypeUnsafe(), 0);
  const TagDecl *Tag = Type->getAsTagDecl();
  if (Shape S = getShape(Type); S && !S.isScalar())
    Namespaces.insert(AST.getTranslationUnitDecl());
  if (const auto *Record =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(Tag))
    for (const TemplateArgument &Argument : Record->getTemplateArgs().asArray())
      if (Argument.getKind() == TemplateArgument::Type)
        addAssociatedNamespaces(AST, Argument.getAsType(), Namespaces);
  while (Tag) {
    Namespaces.insert(Tag->getDeclContext()->getEnclosingNamespaceContext());
    const auto *Record = dyn_cast<CXXRecordDecl>(Tag);
    Tag = Record ? getBaseStruct(Record) : nullptr;
  }
}

/// Whether argument-dependent lookup has a say beside \p Found.
static bool admitsCandidates(DeclarationName Name, const LookupResult &Found) {
  return Found.empty() || !Name.isIdentifier() ||
         !Found.front()->isCXXClassMember();
}

void addArgumentDependentCandidates(Context &Ctx, DeclarationName Name,
                                    ArrayRef<Expr *> Arguments,
                                    LookupResult &Candidates,
                                    bool IsNameDependent) {
  SourceLocation PointOfDefinition = state(Ctx).PointOfDefinition;
  if (PointOfDefinition.isInvalid() && !admitsCandidates(Name, Candidates))
    return;
  NamespaceSet Namespaces;
  // Outside namespaces and templates, all global functions are found anyway.
  bool FoundGlobals =
      PointOfDefinition.isInvalid() &&
      Ctx.CurContext->getEnclosingNamespaceContext()->isTranslationUnit();
  for (const Expr *Argument : Arguments)
    if (!FoundGlobals || !getShape(Argument->getType()) ||
        Argument->getType()->isEnumeralType())
      addAssociatedNamespaces(Ctx.AST, Argument->getType(), Namespaces);
  if (Namespaces.empty())
    return;

  Search Earlier(Ctx, Name);
  Earlier.inNamespaces(Namespaces.getArrayRef(), PointOfDefinition);
  LookupResult Associated = Earlier.take();
  auto IsDependent = [&](const Expr *E) { return isTypeDependent(Ctx, E); };
  if (Earlier.passedOverLater() &&
      (IsNameDependent || (Candidates.empty() && Associated.empty()) ||
       llvm::any_of(Arguments, IsDependent))) {
    Search All(Ctx, Name);
    All.inNamespaces(Namespaces.getArrayRef(), {});
    Associated = All.take();
  }
  if (Associated.empty() || Associated == Candidates)
    return;
  // What was found only for want of anything else gives way.
  if (PointOfDefinition.isValid() && !Search(Ctx, Name).runStrictly(nullptr))
    Candidates.clear();
  if (!admitsCandidates(Name, Candidates))
    return;
  llvm::erase_if(Candidates, [&](const NamedDecl *Old) {
    return llvm::any_of(Associated, [&](const NamedDecl *New) {
      return declaresSameEntity(Old, New);
    });
  });
  llvm::append_range(Candidates, Associated);
}

const CXXRecordDecl *getBaseStruct(const CXXRecordDecl *Record) {
  if (Record->hasDefinition())
    for (const CXXBaseSpecifier &Base : Record->getDefinition()->bases())
      if (const CXXRecordDecl *D = Base.getType()->getAsCXXRecordDecl();
          !D->isInterface())
        return D;
  return nullptr;
}

static void forEachNameIn(const DeclContext *Scope,
                          llvm::function_ref<void(NamedDecl *)> Visit) {
  SmallVector<DeclContext *, 2> Parts;
  const_cast<DeclContext *>(Scope)->getPrimaryContext()->collectAllContexts(
      Parts);
  for (DeclContext *Part : Parts)
    for (Decl *D : Part->noload_decls()) {
      if (auto *Inner = dyn_cast<DeclContext>(D);
          Inner && Inner->isTransparentContext())
        forEachNameIn(Inner, Visit);
      if (auto *Named = dyn_cast<NamedDecl>(D);
          Named && Named->getIdentifier() && !isa<HLSLBufferDecl>(D))
        Visit(Named);
    }
  if (const auto *Record = dyn_cast<CXXRecordDecl>(Scope))
    if (const CXXRecordDecl *Base = getBaseStruct(Record))
      forEachNameIn(Base, Visit);
}

void forEachVisibleName(Context &Ctx, const DeclContext *Scope,
                        llvm::function_ref<void(NamedDecl *)> Visit) {
  if (Scope) {
    forEachNameIn(Scope, Visit);
    return;
  }
  const LookupState &S = state(Ctx);
  for (unsigned I = S.Locals.size(); I-- > S.FirstVisibleLocal;)
    if (S.Locals[I].Decl->getIdentifier())
      Visit(S.Locals[I].Decl);
  for (Scope = Ctx.CurContext; Scope; Scope = Scope->getParent())
    if (!Scope->isFunctionOrMethod() && !Scope->isTransparentContext())
      forEachNameIn(Scope, Visit);
}

} // namespace hlslspv::sema
