/// The requests about a whole document: what an editor shows around its text.
#include "Describe.h"
#include "Features.h"
#include "Symbols.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace hlslspv::server {
namespace {

void addSymbols(const DeclContext &Scope, StringRef Path, const Places &Map,
                std::vector<lsp::DocumentSymbol> &Symbols) {
  for (const Decl *D : Scope.decls()) {
    const auto *Named = dyn_cast<NamedDecl>(D);
    SourceLocation Loc = Map.Sources.getFileLoc(D->getLocation());
    if (!Named || D->isImplicit() || Map.path(Loc) != Path ||
        isa<UsingDecl, UsingShadowDecl, UsingDirectiveDecl>(D))
      continue;
    lsp::Range Name = Map.tokenRange(Loc);
    lsp::Range Whole =
        Map.range(CharSourceRange::getTokenRange(D->getSourceRange()), Loc);
    lsp::DocumentSymbol &Symbol = Symbols.emplace_back(
        Named->getDeclName() ? Named->getNameAsString() : "(unnamed)",
        namesOf(roleOf(*Named)).Symbol, Whole.contains(Name) ? Whole : Name,
        Name);
    Symbol.detail = spellDeclaration(*Named);
    if (isa<NamespaceDecl, TagDecl, HLSLBufferDecl>(D))
      addSymbols(*cast<DeclContext>(D), Path, Map, Symbol.children);
  }
}

/// In the order of the legend.
enum Modifier : uint8_t { Declaration = 1, ReadOnly = 2, BuiltIn = 4 };

struct SemanticToken {
  lsp::Position Start;
  unsigned Length;
  Role Type;
  unsigned Modifiers = 0;
};

SemanticToken toToken(const Occurrence &Name, const Unit &U) {
  SemanticToken Token{U.Map.position(Name.Loc),
                      countUTF16(U.Map.tokenText(Name.Loc)),
                      Name.Named   ? roleOf(*Name.Named)
                      : Name.Macro ? Role::Macro
                                   : Role::Field};
  if (Name.IsDeclaration)
    Token.Modifiers |= Declaration;
  if (const auto *Variable = dyn_cast_or_null<VarDecl>(Name.Named);
      Variable && Variable->getType().isConstant(U.AST))
    Token.Modifiers |= ReadOnly;
  if (U.origin(Name).isInvalid())
    Token.Modifiers |= BuiltIn;
  return Token;
}

/// A token for each line between the two directives.
void addInactiveLines(SourceRange Range, const Unit &U,
                      std::vector<SemanticToken> &Tokens) {
  const SourceManager &Sources = U.Map.Sources;
  auto [File, Offset] = Sources.getDecomposedLoc(Range.getBegin());
  StringRef Text = Sources.getBufferData(File).substr(Offset);
  int First = U.Map.position(Range.getBegin()).line;
  for (int Line = First + 1, End = U.Map.position(Range.getEnd()).line;
       Line < End; ++Line) {
    Text = Text.substr(offsetAt(Text, {1, 0}));
    if (unsigned Length = countUTF16(Text.take_until(isVerticalWhitespace)))
      Tokens.push_back({{Line, 0}, Length, Role::Inactive});
  }
}

/// Each token is five numbers, relative to the one before.
json::Array encode(MutableArrayRef<SemanticToken> Tokens) {
  std::ranges::stable_sort(Tokens, std::less(), &SemanticToken::Start);
  json::Array Numbers;
  lsp::Position Last, LastEnd;
  for (const SemanticToken &Token : Tokens) {
    // A file that is included twice has its tokens twice.
    if (Token.Start < LastEnd)
      continue;
    int Lines = Token.Start.line - Last.line;
    int Columns = Token.Start.character - (Lines == 0 ? Last.character : 0);
    for (int Number : {Lines, Columns, int(Token.Length), int(Token.Type),
                       int(Token.Modifiers)})
      Numbers.push_back(Number);
    Last = LastEnd = Token.Start;
    LastEnd.character += int(Token.Length);
  }
  return Numbers;
}

/// After the name at \p Offset, and after its array lengths.
size_t findDeclaratorEnd(StringRef Text, size_t Offset) {
  Offset += wordAt(Text, Offset).size();
  while (Text.substr(Offset).starts_with("["))
    Offset = std::min(Text.find(']', Offset), Text.size() - 1) + 1;
  return Offset;
}

} // namespace

Response documentSymbols(Workspace &Files, const Document &Doc,
                         const InDocument &) {
  std::vector<lsp::DocumentSymbol> Symbols;
  withUnit(Files, Doc.Root, [&](const Unit &U) {
    addSymbols(*U.AST.getTranslationUnitDecl(), Doc.Path, U.Map, Symbols);
  });
  return json::Array(Symbols);
}

json::Value semanticTokenLegend() {
  json::Array Types;
  for (const RoleNames &Names : roleNames())
    Types.push_back(Names.Token);
  return json::Object{
      {"tokenTypes", std::move(Types)},
      {"tokenModifiers", {"declaration", "readonly", "defaultLibrary"}}};
}

Response semanticTokens(Workspace &Files, const Document &Doc,
                        const InDocument &) {
  std::vector<SemanticToken> Tokens;
  withUnit(Files, Doc.Root, [&](const Unit &U) {
    for (const Occurrence &Name : U.Occurrences)
      if (U.Map.path(Name.Loc) == Doc.Path)
        Tokens.push_back(toToken(Name, U));
    // On a second reading, an include guard leaves all of a header out.
    FileID First;
    if (auto File = U.PP.getFileManager().getOptionalFileRef(Doc.Path))
      First = U.Map.Sources.translateFile(*File);
    for (SourceRange Range : U.Inactive)
      if (U.Map.Sources.getFileID(Range.getBegin()) == First)
        addInactiveLines(Range, U, Tokens);
  });
  return json::Object{{"data", encode(Tokens)}};
}

Response inlayHints(Workspace &, const Document &Doc,
                    const lsp::InlayHintsParams &Params) {
  size_t Begin = offsetAt(Doc.Text, Params.range.start);
  size_t End = offsetAt(Doc.Text, Params.range.end);
  json::Array Hints;
  for (const auto &[Place, All] : Doc.Layout) {
    if (Place.Path != Doc.Path || Place.Offset < Begin || Place.Offset > End)
      continue;
    SmallVector<StringRef> Labels;
    for (const Placement &P : All)
      if (!llvm::is_contained(Labels, P.Brief))
        Labels.push_back(P.Brief);
    Hints.push_back(json::Object{
        {"position",
         positionAt(Doc.Text, findDeclaratorEnd(Doc.Text, Place.Offset))},
        {"label", llvm::join(Labels, " or ")},
        {"paddingLeft", true}});
  }
  return Hints;
}

Response quickFixes(Workspace &, const Document &Doc,
                    const lsp::CodeActionParams &Params) {
  json::Array Actions;
  for (const Problem &P : Doc.Problems) {
    if (P.Report.range.end.line < Params.range.start.line ||
        P.Report.range.start.line > Params.range.end.line)
      continue;
    for (const QuickFix &Fix : P.Fixes)
      Actions.push_back(detach(lsp::CodeAction{
          .title = Fix.Title,
          .kind = lsp::CodeAction::kQuickFix.str(),
          .diagnostics = std::vector{P.Report},
          .isPreferred = !Fix.IsGuess,
          .edit = lsp::WorkspaceEdit{{{Doc.URI.uri().str(), Fix.Edits}}}}));
  }
  return Actions;
}

} // namespace hlslspv::server
