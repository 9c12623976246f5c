/// Skips over a template's types, and makes patterns of them for deduction.

#include "Outline.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/Templates.h"

using namespace clang;
using hlslspv::sema::Pattern;

namespace hlslspv::parse {

std::optional<unsigned> Outliner::findParameter(const Token &Tok) const {
  if (Tok.is(tok::identifier))
    for (auto [I, Parameter] : llvm::enumerate(Parameters))
      if (Parameter.Name == Tok.getIdentifierInfo())
        return I;
  return std::nullopt;
}

bool Outliner::mentionsParameter(TokenIndex Start) const {
  return llvm::any_of(
      ArrayRef<Token>(P.In.Tokens).slice(Start, P.position() - Start),
      [&](const Token &Tok) { return findParameter(Tok).has_value(); });
}

unsigned Outliner::skipModifiers(sema::DeclSpec *Spec) {
  unsigned Mask = 0;
  while (true) {
    if (P.at(tok::kw_const) || P.at(tok::kw_volatile))
      Mask |= P.at(tok::kw_const) ? Qualifiers::Const : Qualifiers::Volatile;
    if (Spec && P.at(tok::kw_static))
      Spec->IsStatic = true;
    if (Spec ? P.at(tok::l_square) : atDoubleBracket(P))
      P.skipBrackets();
    else if (isModifier(P) ||
             P.peek().isOneOf(tok::kw_const, tok::kw_static, tok::kw_inline,
                              tok::kw_volatile, tok::kw_extern))
      P.consume();
    else
      return Mask;
  }
}

/// Whether the `<` at the cursor follows a template's name.
bool Outliner::opensArguments() const {
  const Token *Id = &P.peek() - 1;
  if (Id->isNot(tok::identifier))
    return false;
  if (std::optional<unsigned> Index = findParameter(*Id))
    return Parameters[*Index].Kind == TemplateArgument::Template;
  if (Id[-1].is(tok::kw_template))
    return true;
  // After a dependent qualifier, C++ asks for the keyword.
  if (Id[-1].is(tok::coloncolon))
    return Id[-2].is(tok::identifier) && !findParameter(Id[-2]);
  sema::LookupResult Found =
      sema::lookupUnqualified(P.Ctx, Id->getIdentifierInfo());
  return Found.empty() || isa<TemplateDecl>(Found.front()) ||
         asTypeTemplate(Found.front());
}

void Outliner::skipOperand(bool EndsAtAngle) {
  while (!P.peek().isOneOf(tok::comma, tok::r_paren, tok::r_square,
                           tok::r_brace, tok::semi, tok::eof) &&
         !(EndsAtAngle && atClosingAngle(P))) {
    if (P.peek().isOneOf(tok::l_paren, tok::l_square, tok::l_brace))
      P.skipBrackets();
    else if (P.at(tok::less) && opensArguments())
      skipArguments();
    else
      P.consume();
  }
}

void Outliner::skipArgument() { skipOperand(/*EndsAtAngle=*/true); }

void Outliner::skipArguments() {
  Nested Guard(P);
  P.expect(tok::less);
  do
    skipArgument();
  while (P.consumeIf(tok::comma));
  expectClosingAngle(P);
}

void Outliner::skipType() {
  if (P.consumeIf(tok::kw_unsigned)) {
    P.consumeIf(tok::kw_int);
    return;
  }
  const bool IsElaborated = P.peek().isOneOf(tok::kw_typename, tok::kw_struct,
                                             tok::kw_class, tok::kw_enum);
  if (IsElaborated)
    P.consume();
  if (P.consumeIf(tok::kw_decltype)) {
    P.skipBrackets();
    if (!P.at(tok::coloncolon))
      return;
  } else if (!IsElaborated && (isTypeKeyword(P.peek()) || P.at(tok::kw_auto))) {
    P.consume();
    return;
  }
  P.consumeIf(tok::coloncolon);
  do {
    P.consumeIf(tok::kw_template);
    if (!P.consumeIf(tok::identifier))
      P.failExpecting("a type");
    if (P.at(tok::less))
      skipArguments();
  } while (P.consumeIf(tok::coloncolon));
}

bool Outliner::skipDeclaration() {
  bool HasInitializer = false;
  while (!P.peek().isOneOf(tok::semi, tok::r_brace, tok::eof)) {
    HasInitializer |= P.at(tok::equal);
    bool IsBody = P.at(tok::l_brace) && !HasInitializer;
    if (P.at(tok::l_brace) || P.at(tok::l_paren))
      P.skipBrackets();
    else
      P.consume();
    if (IsBody)
      return true;
  }
  P.expectSemicolon("the declaration");
  return false;
}

NamedDecl *Outliner::readKnownName() {
  DeclContext *Scope = nullptr;
  if (P.consumeIf(tok::coloncolon))
    Scope = P.AST.getTranslationUnitDecl();
  while (P.at(tok::identifier) && !findParameter(P.peek())) {
    NamedDecl *D = sema::lookupTypeOrNamespace(
        P.Ctx, P.consume().getIdentifierInfo(), Scope);
    Scope = dyn_cast_or_null<DeclContext>(D);
    if (!Scope || !P.consumeIf(tok::coloncolon))
      return D;
  }
  return nullptr;
}

Pattern Outliner::getOpaque(TokenIndex Start) const {
  llvm::hash_code Hash = 0;
  for (const Token &Tok :
       ArrayRef<Token>(P.In.Tokens).slice(Start, P.position() - Start)) {
    if (std::optional<unsigned> Index = findParameter(Tok))
      Hash = llvm::hash_combine(Hash, *Index);
    else if (Tok.is(tok::numeric_constant))
      Hash = llvm::hash_combine(
          Hash, StringRef(Tok.getLiteralData(), Tok.getLength()));
    else if (Tok.isNot(tok::greatergreater) && Tok.isNot(tok::greater))
      Hash = llvm::hash_combine(Hash, Tok.getKind(), Tok.getIdentifierInfo());
  }
  return {Pattern::Opaque, Hash};
}

/// Parses in earnest what was skipped from Start and mentions no parameter.
Pattern Outliner::readFixed(TokenIndex Start, bool IsType) {
  Parser Real(P.In, Start);
  QualType Type;
  if (IsType) {
    sema::DeclSpec Spec;
    parseSpecifiers(Real, Spec);
    Type = Spec.Type;
  } else if (auto Written = parseTemplateArgument(Real)) {
    const TemplateArgument &Argument = Written->getArgument();
    if (Argument.getKind() == TemplateArgument::Integral)
      return {Pattern::Fixed, uint64_t(*sema::getIntegerArgument(Argument))};
    if (Argument.getKind() == TemplateArgument::Template)
      return {Pattern::Fixed, reinterpret_cast<uintptr_t>(
                                  Argument.getAsTemplate().getAsVoidPointer())};
    Type = Argument.getAsType();
  }
  const clang::Type *Canonical =
      Type.isNull() ? nullptr : Type.getCanonicalType().getTypePtr();
  return {Pattern::Fixed, reinterpret_cast<uintptr_t>(Canonical)};
}

/// `T` or `Template<...>`; the caller checks that nothing follows.
Pattern Outliner::readDependentName() {
  if (std::optional<unsigned> Index = findParameter(P.peek())) {
    P.consume();
    if (Parameters[*Index].Kind == TemplateArgument::Template &&
        P.at(tok::less))
      return {Pattern::Specialization, *Index, nullptr, readArguments()};
    return {Pattern::Parameter, *Index};
  }
  NamedDecl *D = readKnownName();
  const TemplateDecl *Template = D ? asTypeTemplate(D) : nullptr;
  if (!Template || !P.at(tok::less))
    return {Pattern::Opaque};
  return sema::getSpecializationPattern(P.Ctx, Template, readArguments());
}

Pattern Outliner::readArraySizes(Pattern Element, unsigned Open) {
  closeParentheses(P, Open);
  if (!P.at(tok::l_square) || atDoubleBracket(P))
    return Element;
  Nested Guard(P);
  TokenIndex Start = P.position();
  std::optional<unsigned> Index = findParameter(P.peek(1));
  P.skipBrackets();
  Pattern Size = getOpaque(Start);
  if (Index && P.position() == Start + 3)
    Size = {Pattern::Parameter, *Index};
  else if (!mentionsParameter(Start))
    Size.Kind = Pattern::Fixed;
  return {Pattern::Array,
          0,
          nullptr,
          {readArraySizes(std::move(Element), Open), Size}};
}

Pattern Outliner::readType() {
  skipModifiers();
  TokenIndex Start = P.position();
  skipType();
  TokenIndex End = P.position();
  if (P.failed())
    return {};
  Pattern Result = getOpaque(Start);
  if (!mentionsParameter(Start)) {
    Result = readFixed(Start, /*IsType=*/true);
  } else {
    P.seek(Start);
    if (Pattern Named = readDependentName(); P.position() == End)
      Result = std::move(Named);
    P.seek(End);
  }
  skipModifiers();
  if (P.at(tok::star) || P.at(tok::amp))
    P.failUnsupported(P.at(tok::star) ? "pointers" : "references");
  return Result;
}

Pattern Outliner::readArgument() {
  TokenIndex Start = P.position();
  skipArgument();
  TokenIndex End = P.position();
  if (P.failed())
    return {};
  if (!mentionsParameter(Start))
    return readFixed(Start, /*IsType=*/false);
  Pattern Result = getOpaque(Start);
  P.seek(Start);
  unsigned Qualifiers = skipModifiers();
  Pattern Named = readDependentName();
  Qualifiers |= skipModifiers();
  if (Qualifiers != 0)
    Named = {Pattern::Qualified, Qualifiers, nullptr, {std::move(Named)}};
  Named = readArraySizes(std::move(Named));
  if (P.position() == Start && isTypeKeyword(P.peek()) &&
      P.peek(1).is(tok::l_paren))
    P.consume();
  // `T(N)` is a value, and so is whatever else cannot be read as parameters.
  if (P.at(tok::l_paren) && P.position() + lookPastBrackets(P, 0) == End) {
    sema::SFINAETrap Quiet(P.Ctx);
    Parser Ahead(P.In, P.position());
    std::vector<Pattern> Parts =
        Outliner(Ahead, Parameters).readFunctionParameters();
    const bool HasValue = llvm::any_of(Parts, [&](const Pattern &Part) {
      return Part.Kind == Pattern::Parameter &&
             Parameters[Part.Key].Kind != TemplateArgument::Type;
    });
    Parts.insert(Parts.begin(), std::move(Named));
    if (!Ahead.failed() && !HasValue && !Quiet.hasErrorOccurred())
      Result = {Pattern::Function, 0, nullptr, std::move(Parts)};
  } else if (P.position() == End) {
    Result = std::move(Named);
  }
  P.seek(End);
  return Result;
}

std::vector<Pattern> Outliner::readArguments() {
  Nested Guard(P);
  std::vector<Pattern> Result;
  P.expect(tok::less);
  if (!atClosingAngle(P))
    do
      Result.push_back(readArgument());
    while (P.consumeIf(tok::comma));
  expectClosingAngle(P);
  return Result;
}

std::vector<Pattern> Outliner::readFunctionParameters() {
  std::vector<Pattern> Result;
  P.expect(tok::l_paren);
  if (P.at(tok::kw_void) && P.peek(1).is(tok::r_paren))
    P.consume();
  if (!P.at(tok::r_paren))
    do {
      while (P.at(tok::l_square))
        P.skipBrackets();
      Pattern Type = readType();
      unsigned Open = openParentheses(P);
      P.consumeIf(tok::identifier);
      Result.push_back(readArraySizes(std::move(Type), Open));
      skipOperand(/*EndsAtAngle=*/false);
    } while (P.consumeIf(tok::comma));
  P.expect(tok::r_paren);
  return Result;
}

} // namespace hlslspv::parse
