/// The requests about code that is being typed. Both parse up to a completion
/// point, so what follows it may be anything.
#include "Describe.h"
#include "Features.h"

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/AST/Builtins.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Transforms/StageInterface.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace hlslspv::server {
namespace {

using Kind = lsp::CompletionItemKind;
using PointVisitor =
    llvm::function_ref<void(const CompletionPoint &, const Preprocessor &)>;

/// What comes before \p Offset, without white space.
StringRef textBefore(const Document &Doc, size_t Offset) {
  return StringRef(Doc.Text).take_front(Offset).rtrim();
}

/// Calls \p Visit with what can be written at \p Offset, unless that is in a
/// comment, a string or a directive.
void parseUpTo(Workspace &Files, const Document &Doc, size_t Offset,
               PointVisitor Visit) {
  const Preprocessor *Reader = nullptr;
  bool IsReached = false;
  auto SetPoint = [&](Preprocessor &PP) {
    Reader = &PP;
    // A column may run past the end of its line.
    if (OptionalFileEntryRef File =
            PP.getFileManager().getOptionalFileRef(Doc.Path))
      PP.SetCodeCompletionPoint(*File, 1, Offset + 1);
  };
  auto Complete = [&](const CompletionPoint &Point) {
    IsReached = true;
    Visit(Point, *Reader);
  };
  // The parser skips a template that is never used, and a broken statement.
  auto OfferGlobals = [&](Preprocessor &PP, ASTContext &AST) {
    if (IsReached || PP.isCodeCompletionReached() ||
        textBefore(Doc, Offset).ends_with("."))
      return;
    SmallVector<NamedDecl *> Names;
    for (Decl *D : AST.getTranslationUnitDecl()->decls())
      if (auto *Named = dyn_cast<NamedDecl>(D); Named && Named->getIdentifier())
        Names.push_back(Named);
    Visit({.Names = Names}, PP);
  };
  IgnoringDiagConsumer Quiet;
  Files.run(Doc.Root, Goal::Check,
            {.Files = llvm::vfs::getRealFileSystem(),
             .Consumer = &Quiet,
             .BeforeReading = SetPoint,
             .AfterParsing = OfferGlobals,
             .Complete = Complete});
}

bool seesGlobals(const CompletionPoint &Point) {
  return !Point.Object && (!Point.Scope || Point.Scope->isTranslationUnit());
}

/// The intrinsics or the methods of objects that can be named at \p Point.
std::vector<sema::SpelledSignature> builtinsAt(const CompletionPoint &Point,
                                               StringRef Name = {}) {
  if (Point.Object && isObjectType(Point.Object->getType()))
    return sema::spellBuiltins(false, Point.Object->getType(), Name);
  if (seesGlobals(Point) || isVkNamespace(Point.Scope))
    return sema::spellBuiltins(isVkNamespace(Point.Scope), {}, Name);
  return {};
}

/// Keeps the first item of each name, and the order in which they come.
class Offers {
public:
  Offers(const CompletionPoint &Point, const Preprocessor &PP);

  lsp::CompletionList List;

private:
  void add(const Twine &Label, Kind ItemKind, StringRef Detail = {});
  void addAttributes(AttrSyntax Syntax);
  void addSemantics();
  void addSwizzles(const Expr &Object);
  void addBuiltinNames(bool InVk);
  void addWords(const Preprocessor &PP);

  llvm::StringSet<> Seen;
};

void Offers::add(const Twine &Label, Kind ItemKind, StringRef Detail) {
  if (!Seen.insert(Label.str()).second)
    return;
  std::string Rank = llvm::formatv("{0,0+5}", List.items.size());
  List.items.emplace_back(Label, ItemKind, Rank).detail = Detail;
}

void Offers::addAttributes(AttrSyntax Syntax) {
  for (const AttrInfo &Info : getAttrInfos())
    if (Info.Syntax == Syntax)
      add(Info.Spelling, Kind::Keyword);
}

void Offers::addSemantics() {
  for (StringRef Name : systemValueNames())
    add(Name, Kind::Constant);
  for (StringRef Name : {"POSITION", "NORMAL", "TANGENT", "BINORMAL", "COLOR",
                         "TEXCOORD", "BLENDINDICES", "BLENDWEIGHT"})
    add(Name, Kind::Constant);
  add("register", Kind::Keyword);
  add("packoffset", Kind::Keyword);
}

/// Each component, and each run from the first.
void Offers::addSwizzles(const Expr &Object) {
  Shape Form = getShape(Object.getType());
  std::string Scalar = getScalarName(Form.Element).str();
  if (Form.isMatrix()) {
    for (unsigned I = 0; I != Form.size(); ++I)
      add("_m" + Twine(I / Form.Columns) + Twine(I % Form.Columns), Kind::Field,
          Scalar);
    return;
  }
  for (StringRef Set : {"xyzw", "rgba"}) {
    Set = Set.take_front(Form.size());
    for (char Letter : Set)
      add(Twine(Letter), Kind::Field, Scalar);
    for (size_t Size = 2; Size <= Set.size(); ++Size)
      add(Set.take_front(Size), Kind::Field, Scalar + std::to_string(Size));
  }
}

void Offers::addBuiltinNames(bool InVk) {
  for (const ObjectRow &Row : objectRows())
    if (Row.isInVk() == InVk && !Row.isIgnored() &&
        isValidAsciiIdentifier(Row.Name))
      add(Row.Name, Kind::Class);
  for (StringRef Name : sema::builtinConstantNames(InVk))
    add(Name, Kind::Constant, "uint");
}

void Offers::addWords(const Preprocessor &PP) {
  SmallVector<StringRef> Macros;
  for (const auto &[Name, State] : PP.macros())
    if (Name->hasMacroDefinition() && !Name->getName().starts_with("_"))
      Macros.push_back(Name->getName());
  llvm::sort(Macros);
  for (StringRef Name : Macros)
    add(Name, namesOf(Role::Macro).Completion);
  for (StringRef Scalar : {"float", "int", "uint", "bool", "half", "double"})
    for (StringRef Size : {"", "2", "3", "4", "2x2", "3x3", "3x4", "4x4"})
      add(Scalar + Size, Kind::Class);
  addAttributes(AttrSyntax::Keyword);
  add(VkNamespace, Kind::Module);
}

Offers::Offers(const CompletionPoint &Point, const Preprocessor &PP) {
  if (Point.Kind == CompletionPoint::Semantic) {
    addSemantics();
    return;
  }
  if (Point.Kind != CompletionPoint::Name) {
    addAttributes(Point.Kind == CompletionPoint::Attribute ? AttrSyntax::Bracket
                                                           : AttrSyntax::Vk);
    return;
  }
  for (const NamedDecl *D : Point.Names)
    if (D->getLocation().isValid() || isa<FieldDecl>(D))
      add(D->getName(), namesOf(roleOf(*D)).Completion, spellDeclaration(*D));
  for (const sema::SpelledSignature &Form : builtinsAt(Point))
    add(Form.Name, Point.Object ? Kind::Method : Kind::Function, Form.str());
  if (Point.Object && !Point.Object->containsErrors())
    addSwizzles(*Point.Object);
  if (seesGlobals(Point) || isVkNamespace(Point.Scope))
    addBuiltinNames(isVkNamespace(Point.Scope));
  if (seesGlobals(Point))
    addWords(PP);
}

/// A call whose `)` has not come yet.
struct OpenCall {
  StringRef Name;
  int Commas = 0;
};

/// The innermost call that \p Offset is in.
std::optional<OpenCall> findOpenCall(const std::string &Text, size_t Offset) {
  LangOptions Language;
  Language.LineComment = true;
  auto Start = SourceLocation::getFromRawEncoding(1);
  Lexer Words(Start, Language, Text.data(), Text.data(),
              Text.data() + Text.size());
  SmallVector<OpenCall> Open;
  // The name before the cursor's token, and the one before the last `<`.
  StringRef Previous, Template;
  Token Tok;
  for (Words.LexFromRawLexer(Tok);
       Tok.isNot(tok::eof) && Tok.getLocation().getRawEncoding() <= Offset;
       Words.LexFromRawLexer(Tok)) {
    if (Tok.isOneOf(tok::l_paren, tok::l_square, tok::l_brace))
      Open.push_back({Tok.is(tok::l_paren) ? Previous : ""});
    else if (Tok.is(tok::semi))
      Open.clear();
    else if (Tok.is(tok::less))
      Template = Previous;
    else if (!Open.empty() && Tok.is(tok::comma))
      ++Open.back().Commas;
    else if (!Open.empty() &&
             Tok.isOneOf(tok::r_paren, tok::r_square, tok::r_brace))
      Open.pop_back();
    Previous = Tok.is(tok::raw_identifier) ? Tok.getRawIdentifier()
               : Tok.is(tok::greater)      ? Template
                                           : "";
  }
  for (const OpenCall &Call : llvm::reverse(Open))
    if (!Call.Name.empty() &&
        !parseBuiltinTypeName(Call.Name, /*Enable16BitTypes=*/true))
      return Call;
  return std::nullopt;
}

lsp::SignatureInformation toSignature(const sema::SpelledSignature &Form) {
  lsp::SignatureInformation Signature{Form.str()};
  unsigned Start = countUTF16(Form.Result + " " + Form.Name + "(");
  for (const std::string &Parameter : Form.Parameters) {
    unsigned End = Start + countUTF16(Parameter);
    Signature.parameters.push_back({.labelOffsets = std::pair(Start, End)});
    Start = End + strlen(", ");
  }
  return Signature;
}

} // namespace

Response complete(Workspace &Files, const Document &Doc,
                  const lsp::CompletionParams &Params) {
  StringRef Word = wordAt(Doc.Text, offsetAt(Doc.Text, Params.position));
  size_t Start = Word.data() - Doc.Text.data();
  // Typing the `:` of a `?:`, or the `[` of a subscript, opens no list.
  StringRef Trigger = Params.context.triggerCharacter;
  lsp::CompletionList List;
  parseUpTo(Files, Doc, Start,
            [&](const CompletionPoint &Point, const Preprocessor &PP) {
              if (Trigger.empty() || Point.Kind != CompletionPoint::Name ||
                  Point.Object || Point.Scope)
                List = Offers(Point, PP).List;
            });
  return List;
}

Response signatureHelp(Workspace &Files, const Document &Doc,
                       const AtPosition &Params) {
  std::optional<OpenCall> Call =
      findOpenCall(Doc.Text, offsetAt(Doc.Text, Params.position));
  if (!Call)
    return nullptr;
  lsp::SignatureHelp Help{.activeParameter = Call->Commas};
  auto Collect = [&](const CompletionPoint &Point, const Preprocessor &) {
    llvm::SmallPtrSet<const Decl *, 4> Seen;
    for (const NamedDecl *D : Point.Names) {
      if (D->getName() != Call->Name ||
          !Seen.insert(D->getCanonicalDecl()).second)
        continue;
      if (const auto *Function = dyn_cast<FunctionDecl>(D))
        Help.signatures.push_back(toSignature(spellFunction(*Function)));
      else if (isa<FunctionTemplateDecl>(D))
        Help.signatures.push_back({spellDeclaration(*D)});
    }
    for (const sema::SpelledSignature &Form : builtinsAt(Point, Call->Name))
      Help.signatures.push_back(toSignature(Form));
  };
  parseUpTo(Files, Doc, Call->Name.data() - Doc.Text.data(), Collect);
  if (Help.signatures.empty())
    return nullptr;
  auto Fitting = llvm::find_if(Help.signatures, [&](const auto &Signature) {
    return std::ssize(Signature.parameters) > Call->Commas;
  });
  if (Fitting != Help.signatures.end())
    Help.activeSignature = int(Fitting - Help.signatures.begin());
  return Help;
}

} // namespace hlslspv::server
