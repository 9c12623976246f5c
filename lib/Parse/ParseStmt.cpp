/// Statements and function bodies.
///
/// A variable declared in a condition is moved into a statement of its own, so
/// that later stages meet only plain conditions.

#include "Parser.h"
#include "hlslspv/Sema/Expressions.h"
#include "clang/AST/Expr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::parse {
namespace {

struct Condition {
  /// The declaration of `if (int x = f())`, or null.
  Stmt *Declaration = nullptr;
  Expr *Value = nullptr;
};

using Attributes = ArrayRef<Attribute *>;

} // namespace

static Stmt *parseStatement(Parser &P);

static CompoundStmt *makeBlock(Parser &P, ArrayRef<Stmt *> Body,
                               SourceRange Range) {
  return CompoundStmt::Create(P.AST, Body, {}, Range.getBegin(),
                              Range.getEnd());
}

static Stmt *makeDeclStmt(Parser &P, MutableArrayRef<Decl *> Decls,
                          SourceLocation Begin) {
  if (Decls.empty())
    return new (P.AST) NullStmt(Begin);
  return new (P.AST)
      DeclStmt(DeclGroupRef::Create(P.AST, Decls.data(), Decls.size()), Begin,
               P.previousLoc());
}

static bool
atDeclaration(Parser &P, DeclarationPlace Place = DeclarationPlace::Statement) {
  if (P.peek().isOneOf(tok::kw_using, tok::kw_static_assert, tok::kw_template,
                       tok::kw_namespace, tok::kw_cbuffer, tok::kw_tbuffer))
    return true;
  if (P.at(tok::identifier) && P.peek(1).is(tok::identifier))
    return true;
  if (isDeclarationAhead(P, Place))
    return true;
  // `A::B x`, where B is misspelt, is still a declaration.
  return P.Peeked.Start == P.position() &&
         P.In.Tokens[P.Peeked.End].is(tok::identifier) && P.Peeked.Value.Scope;
}

static Stmt *parseDeclarationStatement(Parser &P, sema::DeclSpec Spec) {
  SourceLocation Begin = Spec.Begin.isValid() ? Spec.Begin : P.loc();
  DeclList Decls = parseDeclaration(P, std::move(Spec));
  return makeDeclStmt(P, Decls, Begin);
}

static Stmt *parseExpressionStatement(Parser &P) {
  Expr *E = sema::checkDiscarded(P.Ctx, parseExpression(P));
  P.expectSemicolon("the expression");
  return E;
}

/// `{...}`, in the scope that the caller has opened. Owner is given for a
/// function's body.
static CompoundStmt *parseBlock(Parser &P,
                                const FunctionDecl *Owner = nullptr) {
  SourceLocation Open = P.expect(tok::l_brace);
  SmallVector<Stmt *, 16> Body;
  do
    while (!P.at(tok::r_brace) && !P.at(tok::eof)) {
      TokenIndex Start = P.begin();
      Body.push_back(parseStatement(P));
      P.recover(Start);
    }
  while (Owner && P.skipExtraBrace(Owner->getBeginLoc()));
  return makeBlock(P, Body, {Open, P.expect(tok::r_brace)});
}

static Stmt *parseSubstatement(Parser &P, sema::JumpTargets Targets) {
  sema::LocalScope Scope(P.Ctx);
  llvm::SaveAndRestore Inner(P.Targets, Targets);
  if (!P.at(tok::l_brace))
    return parseStatement(P);
  Nested Guard(P);
  return parseBlock(P);
}

static Stmt *parseLoopBody(Parser &P) {
  return parseSubstatement(P, {true, true});
}

static Condition parseCondition(Parser &P) {
  if (!atDeclaration(P, DeclarationPlace::Condition))
    return {nullptr, parseExpression(P)};
  sema::DeclSpec Spec;
  parseSpecifiers(P, Spec);
  sema::Declarator D{Spec};
  parseDeclaratorName(P, D);
  if (!P.at(tok::equal))
    P.expect(tok::equal);
  NamedDecl *Var = parseVariable(P, D);
  Decl *Declared = Var;
  return {makeDeclStmt(P, Declared, Spec.Begin),
          Var->isInvalidDecl()
              ? sema::buildRecovery(P.Ctx, D.Loc)
              : sema::buildNameReference(P.Ctx, {D.Name, D.Loc, Var})};
}

/// `{ Declaration; S }`, or S if the condition declares nothing.
static Stmt *withDeclaration(Parser &P, const Condition &C, Stmt *S) {
  if (!C.Declaration)
    return S;
  return makeBlock(P, {C.Declaration, S}, P.rangeFrom(S->getBeginLoc()));
}

/// `{ Declaration; if (x) Body else break; }`: each iteration declares anew.
static Stmt *guardLoopBody(Parser &P, const Condition &C, Stmt *Body) {
  SourceLocation Loc = C.Declaration->getBeginLoc();
  return withDeclaration(P, C,
                         IfStmt::Create(P.AST, Loc, IfStatementKind::Ordinary,
                                        nullptr, nullptr, C.Value, Loc, Loc,
                                        Body, Loc, new (P.AST) BreakStmt(Loc)));
}

static Stmt *parseIf(Parser &P, Attributes Attrs) {
  sema::LocalScope Scope(P.Ctx);
  SourceLocation Loc = P.consume().getLocation();
  SourceLocation Open = P.expect(tok::l_paren);
  Condition C = parseCondition(P);
  SourceLocation Close = P.expect(tok::r_paren);
  C.Value = sema::checkCondition(P.Ctx, C.Value);
  sema::JumpTargets Inner{P.Targets.CanBreak, P.Targets.CanContinue};
  Stmt *Then = parseSubstatement(P, Inner);
  Stmt *Else = nullptr;
  SourceLocation ElseLoc;
  if (P.at(tok::kw_else)) {
    ElseLoc = P.consume().getLocation();
    // `else if` is a chain, so it gives back the level that it takes.
    llvm::SaveAndRestore Level(P.Nesting, P.Nesting - !P.at(tok::l_brace));
    Else = parseSubstatement(P, Inner);
  }
  Stmt *If = IfStmt::Create(P.AST, Loc, IfStatementKind::Ordinary, nullptr,
                            nullptr, C.Value, Open, Close, Then, ElseLoc, Else);
  return withDeclaration(P, C, sema::applyAttributes(P.Ctx, If, Attrs));
}

static Stmt *parseSwitch(Parser &P, Attributes Attrs) {
  sema::LocalScope Scope(P.Ctx);
  SourceLocation Loc = P.consume().getLocation();
  SourceLocation Open = P.expect(tok::l_paren);
  Condition C = parseCondition(P);
  SourceLocation Close = P.expect(tok::r_paren);
  auto *Switch = SwitchStmt::Create(P.AST, nullptr, nullptr,
                                    sema::checkSwitchCondition(P.Ctx, C.Value),
                                    Open, Close);
  sema::SwitchLabels Labels{Switch};
  Switch->setBody(parseSubstatement(P, {true, P.Targets.CanContinue, &Labels}),
                  Loc);
  return withDeclaration(P, C, sema::applyAttributes(P.Ctx, Switch, Attrs));
}

static Stmt *parseWhile(Parser &P) {
  sema::LocalScope Scope(P.Ctx);
  SourceLocation Loc = P.consume().getLocation();
  SourceLocation Open = P.expect(tok::l_paren);
  Condition C = parseCondition(P);
  SourceLocation Close = P.expect(tok::r_paren);
  C.Value = sema::checkCondition(P.Ctx, C.Value);
  Stmt *Body = parseLoopBody(P);
  if (C.Declaration)
    return new (P.AST) ForStmt(P.AST, nullptr, nullptr, nullptr, nullptr,
                               guardLoopBody(P, C, Body), Loc, Open, Close);
  return WhileStmt::Create(P.AST, nullptr, C.Value, Body, Loc, Open, Close);
}

static Stmt *parseDo(Parser &P) {
  SourceLocation Loc = P.consume().getLocation();
  Stmt *Body = parseLoopBody(P);
  SourceLocation While = P.expect(tok::kw_while);
  P.expect(tok::l_paren);
  Expr *Value = parseExpression(P);
  SourceLocation Close = P.expect(tok::r_paren);
  P.expectSemicolon("the loop");
  return new (P.AST)
      DoStmt(Body, sema::checkCondition(P.Ctx, Value), Loc, While, Close);
}

static Stmt *parseFor(Parser &P) {
  sema::DeclSpec Spec;
  Spec.LeaksFromLoop = P.Ctx.Opts.Language.Version < HLSLVersion::HLSL2021;
  std::optional<sema::LocalScope> Scope;
  if (!Spec.LeaksFromLoop)
    Scope.emplace(P.Ctx);
  SourceLocation Loc = P.consume().getLocation();
  SourceLocation Open = P.expect(tok::l_paren);
  Stmt *Init = nullptr;
  if (!P.consumeIf(tok::semi))
    Init = atDeclaration(P) ? parseDeclarationStatement(P, std::move(Spec))
                            : parseExpressionStatement(P);
  Condition C;
  if (!P.at(tok::semi)) {
    C = parseCondition(P);
    C.Value = sema::checkCondition(P.Ctx, C.Value);
  }
  P.expect(tok::semi);
  Expr *Step = P.at(tok::r_paren)
                   ? nullptr
                   : sema::checkDiscarded(P.Ctx, parseExpression(P));
  SourceLocation Close = P.expect(tok::r_paren);
  Stmt *Body = parseLoopBody(P);
  if (C.Declaration)
    Body = guardLoopBody(P, C, Body);
  return new (P.AST) ForStmt(P.AST, Init, C.Declaration ? nullptr : C.Value,
                             nullptr, Step, Body, Loc, Open, Close);
}

/// A run of labels and the statement after it.
static Stmt *parseLabels(Parser &P) {
  SmallVector<SwitchCase *, 4> Labels;
  while (P.at(tok::kw_case) || P.at(tok::kw_default)) {
    const Token &Keyword = P.consume();
    Expr *Value = Keyword.is(tok::kw_case) ? parseConditional(P) : nullptr;
    SourceLocation Colon = P.expect(tok::colon);
    if (SwitchCase *Label = sema::buildLabel(
            P.Ctx, P.Targets, Keyword.getLocation(), Value, Colon))
      Labels.push_back(Label);
  }
  Stmt *S = P.at(tok::r_brace) ? new (P.AST) NullStmt(P.previousLoc())
                               : parseStatement(P);
  for (SwitchCase *Label : llvm::reverse(Labels)) {
    if (auto *Case = dyn_cast<CaseStmt>(Label))
      Case->setSubStmt(S);
    else
      cast<DefaultStmt>(Label)->setSubStmt(S);
    S = Label;
  }
  return S;
}

static Stmt *parseJump(Parser &P) {
  const Token &Keyword = P.consume();
  SourceLocation Loc = Keyword.getLocation();
  Stmt *S = nullptr;
  if (Keyword.is(tok::kw_return))
    S = sema::buildReturn(P.Ctx, Loc,
                          P.at(tok::semi) ? nullptr : parseExpression(P));
  else if (Keyword.is(tok::kw_break))
    S = sema::buildBreak(P.Ctx, P.Targets, Loc);
  else if (Keyword.is(tok::kw_continue))
    S = sema::buildContinue(P.Ctx, P.Targets, Loc);
  else
    S = sema::buildDiscard(P.Ctx, Loc);
  P.expectSemicolon("the statement");
  return S;
}

/// Any statement but a declaration, an `if` or a `switch`.
static Stmt *parseOtherStatement(Parser &P) {
  switch (P.peek().getKind()) {
  case tok::l_brace: {
    sema::LocalScope Scope(P.Ctx);
    return parseBlock(P);
  }
  case tok::semi:
    return new (P.AST) NullStmt(P.consume().getLocation());
  case tok::kw_while:
    return parseWhile(P);
  case tok::kw_do:
    return parseDo(P);
  case tok::kw_for:
    return parseFor(P);
  case tok::kw_case:
  case tok::kw_default:
    return parseLabels(P);
  case tok::kw_return:
  case tok::kw_break:
  case tok::kw_continue:
    return parseJump(P);
  default:
    return P.at(Word::Discard) ? parseJump(P) : parseExpressionStatement(P);
  }
}

static Stmt *parseStatement(Parser &P) {
  Nested Guard(P);
  sema::DeclSpec Spec;
  Spec.Begin = P.loc();
  parseAttributes(P, Spec.Attributes);
  if (P.at(tok::kw_if))
    return parseIf(P, Spec.Attributes);
  if (P.at(tok::kw_switch))
    return parseSwitch(P, Spec.Attributes);
  if (!P.at(Word::Discard) && atDeclaration(P))
    return parseDeclarationStatement(P, std::move(Spec));
  Stmt *S = parseOtherStatement(P);
  return Spec.Attributes.empty()
             ? S
             : sema::applyAttributes(P.Ctx, S, Spec.Attributes);
}

void parseFunctionBody(Parser &P, FunctionDecl *Function) {
  unsigned ErrorsBefore = P.Ctx.Diags.engine().getNumErrors();
  sema::ContextScope Inside(P.Ctx, Function);
  sema::LocalScope Scope(P.Ctx);
  llvm::SaveAndRestore NoTargets(P.Targets, {});
  sema::startFunctionBody(P.Ctx, Function);
  Function->setBody(parseBlock(P, Function));
  Function->setWillHaveBody(false);
  if (P.Ctx.Diags.engine().getNumErrors() == ErrorsBefore && !P.failed() &&
      !Function->isInvalidDecl())
    sema::checkAllPathsReturn(P.Ctx, Function);
}

} // namespace hlslspv::parse
