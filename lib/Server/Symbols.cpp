#include "Symbols.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace hlslspv::server {
namespace {

/// At one place, a macro counts first and a lookup last.
struct Findings {
  /// What lookup found. Only this sees types, and code with errors.
  std::vector<Occurrence> LookedUp;
  /// From the tree, which knows the overload that was chosen.
  std::vector<Occurrence> Resolved;
  std::vector<Occurrence> Macros;
  std::vector<SourceRange> Inactive;
};

class MacroWatcher final : public PPCallbacks {
public:
  explicit MacroWatcher(Findings &Found) : Found(Found) {}

private:
  void use(const Token &Name, const MacroDefinition &Definition) {
    if (const MacroInfo *Macro = Definition.getMacroInfo())
      Found.Macros.push_back({.Loc = Name.getLocation(), .Macro = Macro});
  }

  void MacroDefined(const Token &Name, const MacroDirective *New) override {
    Found.Macros.push_back({.Loc = Name.getLocation(),
                            .Macro = New->getMacroInfo(),
                            .IsDeclaration = true});
  }
  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange, const MacroArgs *) override {
    use(Name, Definition);
  }
  void MacroUndefined(const Token &Name, const MacroDefinition &Definition,
                      const MacroDirective *) override {
    use(Name, Definition);
  }
  void Defined(const Token &Name, const MacroDefinition &Definition,
               SourceRange) override {
    use(Name, Definition);
  }
  void Ifdef(SourceLocation, const Token &Name,
             const MacroDefinition &Definition) override {
    use(Name, Definition);
  }
  void Ifndef(SourceLocation, const Token &Name,
              const MacroDefinition &Definition) override {
    use(Name, Definition);
  }
  void SourceRangeSkipped(SourceRange Range, SourceLocation End) override {
    Found.Inactive.emplace_back(Range.getBegin(), End);
  }

  Findings &Found;
};

/// A template has no body, so its instantiations stand in for it.
class TreeWalker {
public:
  explicit TreeWalker(std::vector<Occurrence> &Found) : Found(Found) {}

  void walk(const Decl *D);

private:
  void walk(const Stmt *S);
  void walkParts(const Decl &D);

  std::vector<Occurrence> &Found;
  llvm::DenseSet<const Decl *> Seen;
};

} // namespace

void TreeWalker::walk(const Stmt *S) {
  if (!S)
    return;
  if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *D : Declarations->decls())
      walk(D);
    return;
  }
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    Found.push_back({Name->getLocation(), Name->getDecl()});
  else if (const auto *Member = dyn_cast<MemberExpr>(S))
    Found.push_back({Member->getMemberLoc(), Member->getMemberDecl()});
  else if (const auto *Swizzle = dyn_cast<ExtVectorElementExpr>(S))
    Found.push_back({.Loc = Swizzle->getAccessorLoc(), .Swizzle = Swizzle});
  for (const Stmt *Child : S->children())
    walk(Child);
}

void TreeWalker::walkParts(const Decl &D) {
  auto WalkAll = [&](auto &&Decls) {
    for (const Decl *Part : Decls)
      walk(Part);
  };
  if (const auto *Template = dyn_cast<TemplateDecl>(&D))
    WalkAll(*Template->getTemplateParameters());
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    WalkAll(Function->parameters());
    if (Function->doesThisDeclarationHaveABody())
      walk(Function->getBody());
  } else if (const auto *Scope = dyn_cast<DeclContext>(&D)) {
    WalkAll(Scope->decls());
  } else if (const auto *Variable = dyn_cast<VarDecl>(&D)) {
    walk(Variable->getInit());
  } else if (const auto *Functions = dyn_cast<FunctionTemplateDecl>(&D)) {
    for (const FunctionDecl *Instance : Functions->specializations())
      WalkAll(Instance->redecls());
  } else if (const auto *Records = dyn_cast<ClassTemplateDecl>(&D)) {
    WalkAll(Records->specializations());
  }
}

void TreeWalker::walk(const Decl *D) {
  if (!Seen.insert(D).second)
    return;
  if (const auto *Named = dyn_cast<NamedDecl>(D);
      Named && !isa<UsingDecl, UsingShadowDecl, UsingDirectiveDecl>(D))
    Found.push_back(
        {.Loc = D->getLocation(), .Named = Named, .IsDeclaration = true});
  walkParts(*D);
}

/// False for operators, and for what the checker made up.
static bool isSpelledOut(const Occurrence &Name, const Places &Map) {
  if (Name.Loc.isInvalid() || Map.path(Name.Loc).empty())
    return false;
  return !Name.Named || (Name.Named->getIdentifier() &&
                         Name.Named->getName() == Map.tokenText(Name.Loc));
}

static std::vector<Occurrence> merge(const Findings &Found, const Places &Map) {
  std::vector<Occurrence> All;
  for (Occurrence Name : llvm::concat<const Occurrence>(
           Found.Macros, Found.Resolved, Found.LookedUp)) {
    Name.Loc = Map.written(Name.Loc);
    if (isSpelledOut(Name, Map))
      All.push_back(Name);
  }
  std::ranges::stable_sort(All, std::less(), &Occurrence::Loc);
  All.erase(std::ranges::unique(All, std::equal_to(), &Occurrence::Loc).begin(),
            All.end());
  return All;
}

const Occurrence *Unit::find(const FilePlace &Place) const {
  auto Found = llvm::find_if(Occurrences, [&](const Occurrence &Name) {
    unsigned Start = Map.Sources.getFileOffset(Name.Loc);
    return Start <= Place.Offset && Map.path(Name.Loc) == Place.Path &&
           Place.Offset <= Start + Map.tokenText(Name.Loc).size();
  });
  return Found == Occurrences.end() ? nullptr : &*Found;
}

SourceLocation Unit::origin(const Occurrence &Name) const {
  const Decl *D = Name.Named;
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(D);
      Function && Function->getPrimaryTemplate())
    D = Function->getPrimaryTemplate();
  if (const auto *Record = dyn_cast_or_null<ClassTemplateSpecializationDecl>(D))
    D = Record->getSpecializedTemplate();
  SourceLocation Loc = D            ? D->getCanonicalDecl()->getLocation()
                       : Name.Macro ? Name.Macro->getDefinitionLoc()
                                    : SourceLocation();
  Loc = Map.written(Loc);
  return Map.path(Loc).empty() ? SourceLocation() : Loc;
}

void withUnit(Workspace &Files, const Command &Root,
              llvm::function_ref<void(const Unit &)> Use) {
  Findings Found;
  IgnoringDiagConsumer Quiet;
  auto Watch = [&](Preprocessor &PP) {
    PP.addPPCallbacks(std::make_unique<MacroWatcher>(Found));
  };
  auto Refer = [&](SourceLocation Loc, const NamedDecl &D) {
    Found.LookedUp.push_back({Loc, &D});
  };
  auto Finish = [&](Preprocessor &PP, ASTContext &AST) {
    TreeWalker(Found.Resolved).walk(AST.getTranslationUnitDecl());
    Places Map(PP.getSourceManager(), PP.getLangOpts(), Files.uris());
    std::vector<Occurrence> Names = merge(Found, Map);
    Use({PP, AST, std::move(Map), std::move(Names), std::move(Found.Inactive)});
  };
  Files.run(Root, Goal::Check,
            {.Files = llvm::vfs::getRealFileSystem(),
             .Consumer = &Quiet,
             .BeforeReading = Watch,
             .AfterParsing = Finish,
             .Refer = Refer});
}

} // namespace hlslspv::server
