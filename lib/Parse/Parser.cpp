/// The cursor's errors, recovery and limits.

#include "Parser.h"
#include "hlslspv/Basic/Limits.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace hlslspv::parse {

Parser::~Parser() {
  if (failed())
    Ctx.Diags.engine().setSuppressAllDiagnostics(WasSuppressing);
}

SourceLocation Parser::previousLoc() const {
  const Token *Next = failed() ? Failure : Tok;
  return (Next == First ? Next : Next - 1)->getLocation();
}

int getBracketStep(const Token &Tok) {
  if (Tok.isOneOf(tok::l_paren, tok::l_square, tok::l_brace))
    return 1;
  return Tok.isOneOf(tok::r_paren, tok::r_square, tok::r_brace) ? -1 : 0;
}

/// Points at the bracket that is still open at Closing, if it is lines away.
void Parser::noteOpeningBracket(const Token *Closing) {
  bool IsFar = false;
  int Depth = 0;
  for (const Token *Open = Closing; Open != First;) {
    IsFar |= Open->isAtStartOfLine();
    Depth += getBracketStep(*--Open);
    if (Depth <= 0)
      continue;
    if (IsFar)
      Ctx.report(Open->getLocation(), diag::note_syntax_opened)
          << tok::getPunctuatorSpelling(Open->getKind());
    return;
  }
}

/// A syntax error in a statement that has an error already is likely its echo.
bool Parser::shouldReport() {
  return !failed() && !tryComplete() && !In.IsAbandoned &&
         Ctx.Diags.engine().getNumErrors() <= ErrorsBefore;
}

/// Whether the `)` that is missing before \p Next has only one place. In
/// `if ((a + b * c) {` it has several, and they compute different values.
static bool closesPlainHeader(const Token *First, const Token *Next) {
  while (Next != First && !(--Next)->isOneOf(tok::l_paren, tok::r_paren)) {
  }
  return Next != First && Next->is(tok::l_paren) &&
         Next[-1].isOneOf(tok::kw_if, tok::kw_for, tok::kw_while,
                          tok::kw_switch);
}

/// Whether \p Next is indented beyond the line before it, as the rest of an
/// expression is that lacks an operator.
static bool continuesLine(const SourceManager &Sources, const Token *First,
                          const Token *Next) {
  const Token *Start = Next;
  while (Start != First && !(--Start)->isAtStartOfLine()) {
  }
  return !Next->isOneOf(tok::r_brace, tok::eof) &&
         Sources.getExpansionColumnNumber(Next->getLocation()) >
             Sources.getExpansionColumnNumber(Start->getLocation());
}

SourceLocation Parser::expect(tok::TokenKind Kind) {
  if (at(Kind))
    return consume().getLocation();
  // Nothing but the `)` can be missing before a block, as in `if (x {`.
  if (Kind == tok::r_paren && at(tok::l_brace) && Ctx.CurFunction) {
    SourceLocation End = In.PP.getLocForEndOfToken(previousLoc());
    Ctx.report(End.isValid() ? End : loc(), diag::err_syntax_expected)
        << "')'"
        << (closesPlainHeader(First, Tok) ? FixItHint::CreateInsertion(End, ")")
                                          : FixItHint());
    return previousLoc();
  }
  if (shouldReport()) {
    const char *Punctuator = tok::getPunctuatorSpelling(Kind);
    Ctx.report(loc(), diag::err_syntax_expected)
        << (Twine("'") +
            (Punctuator ? Punctuator : tok::getKeywordSpelling(Kind)) + "'")
               .str();
    if (llvm::is_contained({tok::r_paren, tok::r_square, tok::r_brace}, Kind))
      noteOpeningBracket(Tok);
  }
  fail();
  return previousLoc();
}

IdentifierInfo *Parser::expectIdentifier() {
  if (at(tok::identifier))
    return consume().getIdentifierInfo();
  failExpecting("a name");
  return nullptr;
}

void Parser::expectSemicolon(StringRef After) {
  if (consumeIf(tok::semi) || failed() || tryComplete())
    return;
  bool EndsLine = Tok->isAtStartOfLine() || at(tok::r_brace) || at(tok::eof);
  if (EndsLine || shouldReport()) {
    SourceLocation End = In.PP.getLocForEndOfToken(previousLoc());
    bool IsCertain =
        EndsLine && !continuesLine(AST.getSourceManager(), First, Tok);
    Ctx.report(End.isValid() ? End : loc(), diag::err_syntax_missing_semicolon)
        << After
        << (IsCertain ? FixItHint::CreateInsertion(End, ";") : FixItHint());
  }
  if (!EndsLine)
    fail();
}

void Parser::skipBrackets() {
  // In a body only braces count, so a stray parenthesis is left to its parser.
  bool OnlyBraces = at(tok::l_brace);
  int Depth = 0;
  do {
    if (at(tok::eof)) {
      failExpecting(OnlyBraces ? "'}'" : "a closing bracket");
      return;
    }
    if (!OnlyBraces || at(tok::l_brace) || at(tok::r_brace))
      Depth += getBracketStep(*Tok);
    ++Tok;
  } while (Depth > 0);
}

void Parser::failExpecting(StringRef What) {
  if (shouldReport())
    Ctx.report(loc(), diag::err_syntax_expected) << What;
  fail();
}

void Parser::failUnsupported(StringRef Feature) {
  Ctx.report(loc(), diag::err_syntax_not_hlsl) << Feature;
  fail();
}

void Parser::fail(Resume How) {
  if (failed())
    return;
  Resumption = How;
  Failure = std::exchange(Tok, Last);
  WasSuppressing = Ctx.Diags.engine().getSuppressAllDiagnostics();
  Ctx.Diags.engine().setSuppressAllDiagnostics(true);
}

static bool isBrace(const Token &Tok) {
  return Tok.isOneOf(tok::l_brace, tok::r_brace);
}

int Parser::countOpenBraces() {
  if (!In.OpenBraces) {
    In.OpenBraces = 0;
    for (const Token &Each : In.Tokens)
      *In.OpenBraces += isBrace(Each) ? getBracketStep(Each) : 0;
  }
  return *In.OpenBraces;
}

bool Parser::failMissingBrace(SourceLocation Begin) {
  if (countOpenBraces() <= 0 || failed())
    return false;
  while (Tok != First && loc() != Begin)
    --Tok;
  Ctx.report(loc(), diag::err_syntax_expected) << "'}'";
  noteOpeningBracket(Tok);
  fail(Resume::OutsideFunction);
  return true;
}

bool Parser::skipExtraBrace(SourceLocation Begin) {
  const SourceManager &Sources = AST.getSourceManager();
  if (!at(tok::r_brace) || !Tok->isAtStartOfLine() || !Tok->hasLeadingSpace() ||
      Sources.getExpansionColumnNumber(loc()) <=
          Sources.getExpansionColumnNumber(Begin) ||
      countOpenBraces() >= 0)
    return false;
  Ctx.report(consume().getLocation(), diag::err_syntax_extra_brace);
  In.OpenBraces = countOpenBraces() + 1;
  return true;
}

/// At file scope, the next `}` that closes nothing, or null. What leads up to
/// it is the rest of a body whose `{` is missing.
const Token *Parser::findExtraBrace(const Token *Start) {
  if (!Ctx.CurContext->isTranslationUnit() || countOpenBraces() >= 0)
    return nullptr;
  for (int Depth = 0; Start != Last; ++Start)
    if (isBrace(*Start) && (Depth += getBracketStep(*Start)) < 0)
      return Start;
  return nullptr;
}

/// The token after the statement or declaration that holds the failure.
const Token *Parser::findEnd(const Token *Start) const {
  int Braces = 0;
  // The braces of an initializer cannot hold a semicolon, so one closes them.
  int ListBraces = 0;
  // The semicolons in the header of a `for` end nothing.
  int HeaderDepth = 0;
  const Token *Next = Start;
  while (Next != Last) {
    const Token &Current = *Next;
    if (Current.is(tok::r_brace) && Braces + ListBraces == 0 && Next != Start)
      break;
    bool IsList = ListBraces > 0 || (Next != Start && Next[-1].is(tok::equal));
    ++Next;
    if (isBrace(Current)) {
      int &Depth = IsList && (ListBraces > 0 || Current.is(tok::l_brace))
                       ? ListBraces
                       : Braces;
      Depth = std::max(Depth + getBracketStep(Current), 0);
      HeaderDepth = 0;
    } else if (HeaderDepth > 0) {
      HeaderDepth += getBracketStep(Current);
    } else if (Current.is(tok::kw_for) && Next->is(tok::l_paren)) {
      HeaderDepth = 1;
      ++Next;
    } else if (Current.is(tok::semi)) {
      ListBraces = 0;
    }
    bool Ends =
        Current.is(tok::semi) || (Current.is(tok::r_brace) && !IsList &&
                                  !Next->isOneOf(tok::semi, tok::comma));
    if (Ends && Braces == 0 && HeaderDepth == 0 && Next > Failure &&
        Next->isNot(tok::kw_else))
      break;
  }
  return Next;
}

void Parser::recover(TokenIndex Start) {
  ErrorsBefore = Ctx.Diags.engine().getNumErrors();
  if (!failed() || In.IsAbandoned ||
      (Resumption == Resume::OutsideFunction && Ctx.CurFunction))
    return;
  const Token *Next = Resumption == Resume::Again ? First + Start : Failure;
  if (Resumption == Resume::Past) {
    const Token *Extra = findExtraBrace(First + Start);
    Next = Extra ? Extra + 1 : findEnd(First + Start);
    // What is skipped may have declared any of its names.
    for (const Token &Skipped : ArrayRef(First + Start, Next))
      if (Skipped.is(tok::identifier) && Ctx.Diags.hasErrors())
        In.Excused.insert(Skipped.getIdentifierInfo());
  }
  Peeked.Start = ~0U;
  // At the end of the input, the brackets still open are part of this mistake.
  if (Next == Last)
    return;
  Tok = Next;
  Failure = nullptr;
  Ctx.Diags.engine().setSuppressAllDiagnostics(WasSuppressing);
}

bool Parser::tryComplete(CompletionPoint Point) {
  if (!at(tok::code_completion))
    return false;
  SmallVector<NamedDecl *, 0> Names;
  if (Point.Scope || !Point.Object)
    sema::forEachVisibleName(Ctx, Point.Scope,
                             [&](NamedDecl *D) { Names.push_back(D); });
  Point.Names = Names;
  if (In.Complete && !In.IsAbandoned)
    In.Complete(Point);
  In.IsAbandoned = true;
  fail();
  return true;
}

void Parser::requireVersion(HLSLVersion Version, StringRef Feature) {
  if (Ctx.Opts.Language.Version < Version)
    Ctx.report(loc(), diag::err_syntax_needs_version)
        << Feature << static_cast<unsigned>(Version);
}

void Parser::abandonTooDeep(bool IsExpression, unsigned Limit) {
  if (!failed() && !std::exchange(In.IsAbandoned, true)) {
    // This is final even while a template's signature is only being tried.
    DiagnosticsEngine &Engine = Ctx.Diags.engine();
    bool Suppressing = Engine.getSuppressAllDiagnostics();
    Engine.setSuppressAllDiagnostics(false);
    Ctx.report(loc(), diag::err_syntax_too_deep) << IsExpression << Limit;
    Engine.setSuppressAllDiagnostics(Suppressing);
  }
  fail();
}

Nested::Nested(Parser &P, bool IsChain) : P(P), Step(IsChain ? 0 : 1) {
  P.Nesting += Step;
  ++P.In.Depth;
  if (P.Nesting > limits::NestingDepth)
    P.abandonTooDeep(false, limits::NestingDepth);
  else if (P.In.Depth > limits::ExpressionDepth)
    P.abandonTooDeep(false, limits::ExpressionDepth);
}

} // namespace hlslspv::parse
