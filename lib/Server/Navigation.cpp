/// The requests about the symbol under the cursor.
#include "Describe.h"
#include "Features.h"
#include "Symbols.h"

#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Parse/Parse.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include <set>

using namespace clang;

namespace hlslspv::server {
namespace {

FilePlace cursor(const Document &Doc, const AtPosition &Params) {
  return {Doc.Path, unsigned(offsetAt(Doc.Text, Params.position))};
}

std::string asCode(StringRef Text) {
  return "```hlsl\n" + toUTF8(Text) + "\n```";
}

std::string spellForms(ArrayRef<sema::SpelledSignature> Forms) {
  return llvm::join(
      llvm::map_range(Forms, std::mem_fn(&sema::SpelledSignature::str)), "\n");
}

/// All the forms of the intrinsic or method that \p Function is one call of.
std::string spellFormsOf(const FunctionDecl &Function) {
  QualType Object;
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&Function))
    Object = Function.getASTContext().getCanonicalTagType(Method->getParent());
  return spellForms(sema::spellBuiltins(
      Function.getDeclContext()->isNamespace(), Object, Function.getName()));
}

std::string spellMacro(const Occurrence &Name, const Places &Map) {
  auto Range = CharSourceRange::getTokenRange(
      Name.Macro->getDefinitionLoc(), Name.Macro->getDefinitionEndLoc());
  if (Range.isInvalid())
    return "#define " + Map.tokenText(Name.Loc).str();
  return "#define " +
         Lexer::getSourceText(Range, Map.Sources, Map.Language).str();
}

std::string describe(const Occurrence &Name, const Unit &U,
                     const Placements &Layout) {
  if (Name.Swizzle)
    return asCode(getTypeName(Name.Swizzle->getType()) + " " +
                  Name.Swizzle->getAccessor().getName().str());
  std::string Text = asCode(Name.Macro ? spellMacro(Name, U.Map)
                                       : spellDeclaration(*Name.Named));
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Name.Named);
      Function && isBuiltin(*Function))
    return Text + "\n\nBuilt in:\n\n" + asCode(spellFormsOf(*Function));
  SourceLocation Origin = U.origin(Name);
  if (Origin.isInvalid())
    return Text;
  if (auto Known = Layout.find(U.Map.place(Origin)); Known != Layout.end())
    for (const Placement &P : Known->second)
      Text += "\n\n" + P.Full;
  // A parameter shares its line, and so its comments, with its function.
  if (!isa_and_present<ParmVarDecl>(Name.Named))
    if (std::string Comment = findComment(Origin, U.Map); !Comment.empty())
      Text += "\n\n" + Comment;
  return Text;
}

SourceLocation findDefinition(const Occurrence &Name, const Unit &U) {
  const Decl *Definition = nullptr;
  if (const auto *Function = dyn_cast_or_null<FunctionDecl>(Name.Named))
    Definition = Function->getDefinition();
  else if (const auto *Tag = dyn_cast_or_null<TagDecl>(Name.Named))
    Definition = Tag->getDefinition();
  return Definition ? U.Map.written(Definition->getLocation()) : U.origin(Name);
}

/// The file of the `#include` on the cursor's line.
std::optional<lsp::Location> findIncluded(const Document &Doc, int Line,
                                          const Unit &U) {
  const SourceManager &Sources = U.Map.Sources;
  for (unsigned I = 0; I != Sources.local_sloc_entry_size(); ++I) {
    const SrcMgr::SLocEntry &Entry = Sources.getLocalSLocEntry(I);
    if (!Entry.isFile())
      continue;
    SourceLocation From = Sources.getFileLoc(Entry.getFile().getIncludeLoc());
    if (U.Map.path(From) != Doc.Path || U.Map.position(From).line != Line)
      continue;
    std::optional<lsp::Location> Start =
        U.Map.location(SourceLocation::getFromRawEncoding(Entry.getOffset()));
    if (Start)
      Start->range = {};
    return Start;
  }
  return std::nullopt;
}

using UseVisitor = llvm::function_ref<void(const Occurrence &, const Unit &)>;

/// Visits the symbol under the cursor wherever it is named, in each shader
/// that includes its declaration. Returns false if the user declared none.
bool forEachUse(Workspace &Files, const Document &Doc, const AtPosition &Params,
                UseVisitor Visit) {
  std::optional<FilePlace> Origin;
  auto VisitAll = [&](const Unit &U) {
    for (const Occurrence &Name : U.Occurrences)
      if (SourceLocation Loc = U.origin(Name);
          Loc.isValid() && U.Map.Sources.getFileOffset(Loc) == Origin->Offset &&
          U.Map.path(Loc) == Origin->Path)
        Visit(Name, U);
  };
  bool IsLocal = false;
  withUnit(Files, Doc.Root, [&](const Unit &U) {
    const Occurrence *Name = U.find(cursor(Doc, Params));
    if (!Name || U.origin(*Name).isInvalid())
      return;
    Origin = U.Map.place(U.origin(*Name));
    IsLocal = Name->Named && Name->Named->getParentFunctionOrMethod();
    VisitAll(U);
  });
  if (Origin && !IsLocal) {
    std::vector<Command> Readers = Files.findReaders(Doc, Origin->Path);
    for (const Command &Root : llvm::drop_begin(Readers))
      withUnit(Files, Root, VisitAll);
  }
  return Origin.has_value();
}

/// Whether a use of \p Name could mean something else once it is \p NewName.
bool isTaken(StringRef NewName, const Occurrence &Name, const Unit &U) {
  if (U.PP.getIdentifierInfo(NewName)->hadMacroDefinition())
    return true;
  auto ScopeOf = [](const NamedDecl &D) {
    return D.getDeclContext()->getRedeclContext();
  };
  return llvm::any_of(U.Occurrences, [&](const Occurrence &Other) {
    return Other.Named && Other.Named->getName() == NewName &&
           (Name.Macro || ScopeOf(*Other.Named)->Equals(ScopeOf(*Name.Named)));
  });
}

} // namespace

Response hover(Workspace &Files, const Document &Doc,
               const AtPosition &Params) {
  FilePlace Place = cursor(Doc, Params);
  std::optional<lsp::Hover> Found;
  withUnit(Files, Doc.Root, [&](const Unit &U) {
    if (const Occurrence *Name = U.find(Place))
      Found.emplace(U.Map.tokenRange(Name->Loc)).contents.value =
          describe(*Name, U, Doc.Layout);
  });
  if (Found)
    return *Found;
  // A call with an error is not in the tree, and needs the help most.
  StringRef Word = wordAt(Doc.Text, Place.Offset);
  std::string Forms =
      Word.empty() ? "" : spellForms(sema::spellBuiltins(false, {}, Word));
  if (Forms.empty())
    return nullptr;
  return json::Object{{"contents", lsp::MarkupContent{lsp::MarkupKind::Markdown,
                                                      asCode(Forms)}}};
}

Response definition(Workspace &Files, const Document &Doc,
                    const AtPosition &Params) {
  std::optional<lsp::Location> Found;
  withUnit(Files, Doc.Root, [&](const Unit &U) {
    const Occurrence *Name = U.find(cursor(Doc, Params));
    Found = Name ? U.Map.location(findDefinition(*Name, U))
                 : findIncluded(Doc, Params.position.line, U);
  });
  return detach(Found);
}

Response references(Workspace &Files, const Document &Doc,
                    const lsp::ReferenceParams &Params) {
  std::set<lsp::Location> Found;
  forEachUse(Files, Doc, Params, [&](const Occurrence &Name, const Unit &U) {
    if (Name.IsDeclaration && !Params.context.includeDeclaration)
      return;
    if (std::optional<lsp::Location> Where = U.Map.location(Name.Loc))
      Found.insert(*Where);
  });
  return detach(json::Array(Found));
}

Response rename(Workspace &Files, const Document &Doc,
                const RenameParams &Params) {
  StringRef NewName = Params.NewName;
  auto Refuse = [](const Twine &Why) {
    return failure(lsp::ErrorCode::RequestFailed, Why);
  };
  if (!isValidAsciiIdentifier(NewName) || isReservedWord(NewName) ||
      parseBuiltinTypeName(NewName, /*Enable16BitTypes=*/true))
    return Refuse("'" + NewName + "' cannot be a name");
  std::set<lsp::Location> Found;
  bool Clashes = false, HasOwnName = false;
  bool IsDeclared = forEachUse(
      Files, Doc, Params, [&](const Occurrence &Name, const Unit &U) {
        if (Name.IsDeclaration) {
          HasOwnName = true;
          Clashes |= isTaken(NewName, Name, U);
        }
        if (std::optional<lsp::Location> Where = U.Map.location(Name.Loc))
          Found.insert(*Where);
      });
  if (!IsDeclared)
    return Refuse("there is no name of yours here");
  if (!HasOwnName)
    return Refuse("a macro puts this name together");
  if (Clashes)
    return Refuse("'" + NewName + "' is taken");
  lsp::WorkspaceEdit Edit;
  for (const lsp::Location &Where : Found)
    Edit.changes[Where.uri.uri().str()].push_back({Where.range, NewName.str()});
  return Edit;
}

} // namespace hlslspv::server
