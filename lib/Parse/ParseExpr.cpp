/// Expressions, by precedence climbing.

#include "Dependence.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/Expressions.h"
#include "clang/AST/Expr.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::parse {
namespace {

enum Precedence : uint8_t {
  NotAnOperator,
  Comma,
  Assignment,
  Conditional,
  LogicalOr,
  LogicalAnd,
  BitOr,
  BitXor,
  BitAnd,
  Equality,
  Relational,
  Shift,
  Additive,
  Multiplicative,
};

struct Operator {
  Precedence Level = NotAnOperator;
  BinaryOperatorKind Kind = BO_Comma;
};

/// Inside brackets, `>` compares again.
struct Bracketed {
  explicit Bracketed(Parser &P)
      : Guard(P), InArguments(P.InTemplateArguments, false) {}
  Nested Guard;
  llvm::SaveAndRestore<bool> InArguments;
};

using ExprList = SmallVector<Expr *, 8>;

} // namespace

static Operator getOperator(const Parser &P) {
  // clang-format off
  switch (P.peek().getKind()) {
  case tok::comma:               return {Comma, BO_Comma};
  case tok::equal:               return {Assignment, BO_Assign};
  case tok::starequal:           return {Assignment, BO_MulAssign};
  case tok::slashequal:          return {Assignment, BO_DivAssign};
  case tok::percentequal:        return {Assignment, BO_RemAssign};
  case tok::plusequal:           return {Assignment, BO_AddAssign};
  case tok::minusequal:          return {Assignment, BO_SubAssign};
  case tok::lesslessequal:       return {Assignment, BO_ShlAssign};
  case tok::greatergreaterequal: return {Assignment, BO_ShrAssign};
  case tok::ampequal:            return {Assignment, BO_AndAssign};
  case tok::caretequal:          return {Assignment, BO_XorAssign};
  case tok::pipeequal:           return {Assignment, BO_OrAssign};
  case tok::question:            return {Conditional};
  case tok::pipepipe:            return {LogicalOr, BO_LOr};
  case tok::ampamp:              return {LogicalAnd, BO_LAnd};
  case tok::pipe:                return {BitOr, BO_Or};
  case tok::caret:               return {BitXor, BO_Xor};
  case tok::amp:                 return {BitAnd, BO_And};
  case tok::equalequal:          return {Equality, BO_EQ};
  case tok::exclaimequal:        return {Equality, BO_NE};
  case tok::less:                return {Relational, BO_LT};
  case tok::lessequal:           return {Relational, BO_LE};
  case tok::greaterequal:        return {Relational, BO_GE};
  case tok::lessless:            return {Shift, BO_Shl};
  case tok::plus:                return {Additive, BO_Add};
  case tok::minus:               return {Additive, BO_Sub};
  case tok::star:                return {Multiplicative, BO_Mul};
  case tok::slash:               return {Multiplicative, BO_Div};
  case tok::percent:             return {Multiplicative, BO_Rem};
  case tok::greater:
    return {P.InTemplateArguments ? NotAnOperator : Relational, BO_GT};
  case tok::greatergreater:
    return {P.InTemplateArguments ? NotAnOperator : Shift, BO_Shr};
  default:                       return {};
  }
  // clang-format on
}

/// Accounts for a node above the last expression and one of height Other.
static void grow(Parser &P, unsigned Other = 0) {
  P.Height = std::max(P.Height, Other) + 1;
  if (P.Height > limits::ExpressionDepth)
    P.abandonTooDeep(true, limits::ExpressionDepth);
}

static Expr *recoverFrom(Parser &P, SourceLocation Begin,
                         ArrayRef<Expr *> Children = {}) {
  return sema::buildRecovery(P.Ctx, P.rangeFrom(Begin), Children);
}

static sema::ArgumentList parseArguments(Parser &P, ExprList &Values) {
  Bracketed Inside(P);
  SourceLocation Open = P.expect(tok::l_paren);
  unsigned Height = P.Height;
  if (!P.at(tok::r_paren))
    do {
      Values.push_back(parseAssignment(P));
      Height = std::max(Height, P.Height);
    } while (P.consumeIf(tok::comma));
  grow(P, Height);
  return {Values, {Open, P.expect(tok::r_paren)}};
}

/// A cast is type-dependent if its type is, whatever its operand.
static Expr *noteCast(Parser &P, Expr *Cast, bool IsDependent) {
  if (isInTemplate(P))
    sema::setTypeDependent(P.Ctx, Cast, IsDependent);
  return Cast;
}

/// \p Type has been parsed from \p Start on.
static Expr *parseConstructor(Parser &P, TokenIndex Start, QualType Type) {
  SourceLocation Begin = P.In.Tokens[Start].getLocation();
  bool IsDependent = isDependentSince(P, Start);
  ExprList Values;
  sema::ArgumentList Arguments = parseArguments(P, Values);
  if (Type.isNull() || P.failed())
    return recoverFrom(P, Begin, Values);
  return noteCast(P,
                  sema::buildConstructor(P.Ctx, Begin,
                                         Type.getNonReferenceType(), Arguments),
                  IsDependent);
}

/// Works out whether N, just parsed from \p Start on, is dependent.
static void findDependence(Parser &P, Name &N, TokenIndex Start) {
  N.IsDependent = P.position() > Start + 1 && isDependentSince(P, Start);
}

/// \p Use names N, or calls it.
static Expr *noteUse(Parser &P, const Name &N, Expr *Use) {
  if (N.IsDependent)
    sema::setTypeDependent(P.Ctx, Use, true);
  return Use;
}

static sema::NameReference toReference(const Name &N) {
  return {N.Id, N.Loc, N.Found, N.Qualifier, N.Arguments, N.IsDependent};
}

static Expr *buildValue(Parser &P, const Name &N) {
  if (N.Found.empty()) {
    reportUnknownName(P, N, false);
    return recoverFrom(P, N.Begin);
  }
  if (const auto *Var = dyn_cast<VarDecl>(N.Found.front());
      Var && Var->isImplicit() && sema::isTemplateBinding(P.Ctx, Var))
    return sema::buildParameterValue(P.Ctx, Var, N.Loc);
  return sema::buildNameReference(P.Ctx, toReference(N));
}

/// The commonest operand, a variable, needs none of what a Name holds.
static Expr *tryParseVariable(Parser &P) {
  if (!P.at(tok::identifier) || P.In.Refer ||
      P.peek(1).isOneOf(tok::l_paren, tok::coloncolon))
    return nullptr;
  NamedDecl *D = sema::lookupPlainName(P.Ctx, P.peek().getIdentifierInfo())
                     .value_or(nullptr);
  if (!isa_and_nonnull<VarDecl>(D))
    return nullptr;
  return sema::buildNameReference(
      P.Ctx, {D->getDeclName(), P.consume().getLocation(), D});
}

static Expr *parseNameExpression(Parser &P) {
  if (Expr *Variable = tryParseVariable(P))
    return Variable;
  TokenIndex Start = P.position();
  Name N = parseName(P);
  if (N.IsType)
    return parseConstructor(P, Start, N.Type);
  findDependence(P, N, Start);
  bool IsInvalid = N.IsInvalid || llvm::any_of(N.Found, [](const NamedDecl *D) {
                     return D->isInvalidDecl();
                   });
  if (!P.at(tok::l_paren))
    return IsInvalid ? recoverFrom(P, N.Begin)
                     : noteUse(P, N, buildValue(P, N));
  IsInvalid = IsInvalid || (N.Found.empty() && dismissUnknownCallee(P, N));
  ExprList Values;
  sema::ArgumentList Arguments = parseArguments(P, Values);
  if (IsInvalid || P.failed())
    return recoverFrom(P, N.Begin, Values);
  return noteUse(P, N, sema::buildCall(P.Ctx, toReference(N), Arguments));
}

static Expr *parseStrings(Parser &P) {
  SmallVector<clang::Token, 2> Pieces;
  while (P.at(tok::string_literal))
    Pieces.push_back(P.consume());
  return sema::buildStringLiteral(P.Ctx, Pieces);
}

static Expr *parsePrimary(Parser &P) {
  const Token &Tok = P.peek();
  SourceLocation Loc = Tok.getLocation();
  P.Height = 0;
  switch (Tok.getKind()) {
  case tok::identifier:
  case tok::coloncolon:
  case tok::kw_operator:
    return parseNameExpression(P);
  case tok::numeric_constant:
    P.consume();
    return sema::buildNumericLiteral(
        P.Ctx, {Tok.getLiteralData(), Tok.getLength()}, Loc);
  case tok::kw_true:
  case tok::kw_false:
    return sema::buildBoolLiteral(P.Ctx, P.consume().is(tok::kw_true), Loc);
  case tok::char_constant:
    return sema::buildCharLiteral(P.Ctx, P.consume());
  case tok::string_literal:
    return parseStrings(P);
  case tok::l_brace:
    // Only after `=` or `return` is a list likelier than a missing operand.
    if (P.position() > 0 && (&Tok - 1)->isOneOf(tok::equal, tok::kw_return))
      return parseInitializer(P);
    P.failExpecting("an expression");
    return sema::buildRecovery(P.Ctx, Loc);
  case tok::kw_this:
    P.consume();
    return sema::buildThis(P.Ctx, Loc);
  case tok::l_paren: {
    Bracketed Inside(P);
    P.consume();
    Expr *Inner = parseExpression(P);
    grow(P);
    return sema::buildParen(P.Ctx, {Loc, P.expect(tok::r_paren)}, Inner);
  }
  default:
    if (atDecltypeScope(P))
      return parseNameExpression(P);
    if (isTypeKeyword(Tok)) {
      Nested Guard(P);
      TokenIndex Start = P.position();
      return parseConstructor(P, Start, parseType(P));
    }
    P.failExpecting("an expression");
    return sema::buildRecovery(P.Ctx, Loc);
  }
}

/// The struct whose members `Base.` names, or null.
static const CXXRecordDecl *getMemberScope(Parser &P, const Expr *Base) {
  QualType Type = Base->getType();
  if (ObjectInfo Object = objectInfo(Type); Object && Object->isConstantView())
    Type = Object.Element;
  if (Base->containsErrors() || !sema::isCompleteType(P.Ctx, Type, P.loc()))
    return nullptr;
  return getStruct(Type);
}

static bool isMemberTemplate(Parser &P, const Expr *Base, DeclarationName Id) {
  if (const CXXRecordDecl *Record = getMemberScope(P, Base))
    return llvm::any_of(sema::lookupMember(P.Ctx, Record, Id),
                        llvm::IsaPred<FunctionTemplateDecl>);
  return Id.isIdentifier() &&
         sema::takesTemplateArguments(Id.getAsIdentifierInfo()->getName());
}

static Name parseMemberName(Parser &P, const Expr *Base) {
  if (P.at(tok::code_completion))
    P.tryComplete({.Scope = getMemberScope(P, Base), .Object = Base});
  bool IsTemplate = P.consumeIf(tok::kw_template);
  if (P.peek(1).is(tok::coloncolon))
    return parseName(P);
  Name N;
  N.Loc = P.loc();
  N.Id = P.at(tok::kw_operator) ? parseOperatorName(P)
                                : DeclarationName(P.expectIdentifier());
  if (P.In.Refer && N.Id)
    if (const CXXRecordDecl *Record = getMemberScope(P, Base))
      for (const NamedDecl *Member : sema::lookupMember(P.Ctx, Record, N.Id))
        P.In.Refer(N.Loc, *Member);
  if (P.at(tok::less) && (IsTemplate || isMemberTemplate(P, Base, N.Id))) {
    TokenIndex Start = P.position();
    N.Arguments = parseTemplateArguments(P);
    findDependence(P, N, Start);
    N.IsInvalid = !N.Arguments;
  }
  return N;
}

static Expr *parseMember(Parser &P, Expr *Base) {
  SourceLocation Dot = P.consume().getLocation();
  unsigned Height = P.Height;
  Name N = parseMemberName(P, Base);
  grow(P, Height);
  if (!P.at(tok::l_paren))
    return N.IsInvalid || P.failed()
               ? recoverFrom(P, Base->getBeginLoc(), Base)
               : sema::buildMember(P.Ctx, Base, Dot, toReference(N));
  ExprList Values;
  sema::ArgumentList Arguments = parseArguments(P, Values);
  if (N.IsInvalid || P.failed())
    return recoverFrom(P, Base->getBeginLoc(), Base);
  return noteUse(
      P, N, sema::buildMethodCall(P.Ctx, Base, Dot, toReference(N), Arguments));
}

static Expr *parseSubscript(Parser &P, Expr *Base) {
  Bracketed Inside(P);
  SourceLocation Open = P.consume().getLocation();
  unsigned Height = P.Height;
  Expr *Index = parseExpression(P);
  grow(P, Height);
  return sema::buildSubscript(P.Ctx, Base, Index,
                              {Open, P.expect(tok::r_square)});
}

static Expr *parsePostfix(Parser &P) {
  Expr *E = parsePrimary(P);
  while (true) {
    switch (P.peek().getKind()) {
    case tok::period:
      E = parseMember(P, E);
      break;
    case tok::l_square:
      E = parseSubscript(P, E);
      break;
    case tok::l_paren: {
      ExprList Values;
      E = sema::buildObjectCall(P.Ctx, E, parseArguments(P, Values));
      break;
    }
    case tok::plusplus:
    case tok::minusminus: {
      const Token &Tok = P.consume();
      grow(P);
      E = sema::buildUnary(P.Ctx,
                           Tok.is(tok::plusplus) ? UO_PostInc : UO_PostDec,
                           Tok.getLocation(), E);
      break;
    }
    case tok::arrow:
      P.failUnsupported("pointers");
      return E;
    default:
      return E;
    }
  }
}

static Expr *parseUnary(Parser &P);

/// `(Type)`. Null after an error.
static QualType parseParenthesizedType(Parser &P) {
  Bracketed Inside(P);
  P.consume();
  QualType Type = parseType(P);
  P.expect(tok::r_paren);
  return Type;
}

static Expr *parseSizeOf(Parser &P) {
  Nested Guard(P);
  sema::Unevaluated Inside(P.Ctx);
  SourceLocation Begin = P.consume().getLocation();
  if (!P.at(tok::l_paren) || !isTypeAhead(P, 1)) {
    Expr *Operand = parseUnary(P);
    return sema::buildSizeOf(P.Ctx, P.rangeFrom(Begin), Operand);
  }
  QualType Type = parseParenthesizedType(P);
  return Type.isNull() ? recoverFrom(P, Begin)
                       : sema::buildSizeOf(P.Ctx, P.rangeFrom(Begin), Type);
}

static Expr *parseCast(Parser &P) {
  Nested Guard(P, /*IsChain=*/true);
  SourceLocation Begin = P.loc();
  TokenIndex Start = P.position();
  QualType Type = parseParenthesizedType(P);
  bool IsDependent = isDependentSince(P, Start);
  SourceRange Parens = P.rangeFrom(Begin);
  Expr *Operand = parseUnary(P);
  grow(P);
  return Type.isNull()
             ? recoverFrom(P, Begin, Operand)
             : noteCast(P, sema::buildCast(P.Ctx, Parens, Type, Operand),
                        IsDependent);
}

static Expr *parsePrefix(Parser &P, UnaryOperatorKind Op) {
  Nested Guard(P, /*IsChain=*/true);
  SourceLocation Loc = P.consume().getLocation();
  Expr *Operand = parseUnary(P);
  grow(P);
  return sema::buildUnary(P.Ctx, Op, Loc, Operand);
}

static Expr *parseUnary(Parser &P) {
  switch (P.peek().getKind()) {
  case tok::minus:
    return parsePrefix(P, UO_Minus);
  case tok::plus:
    return parsePrefix(P, UO_Plus);
  case tok::exclaim:
    return parsePrefix(P, UO_LNot);
  case tok::tilde:
    return parsePrefix(P, UO_Not);
  case tok::plusplus:
    return parsePrefix(P, UO_PreInc);
  case tok::minusminus:
    return parsePrefix(P, UO_PreDec);
  case tok::kw_sizeof:
    return parseSizeOf(P);
  case tok::star:
  case tok::amp:
    P.failUnsupported("pointers");
    return parsePostfix(P);
  case tok::l_paren:
    return isTypeAhead(P, 1) ? parseCast(P) : parsePostfix(P);
  default:
    return parsePostfix(P);
  }
}

static Expr *parseBinary(Parser &P, Precedence Lowest);

static Expr *parseBranches(Parser &P, Expr *Condition,
                           SourceLocation Question) {
  Nested Guard(P, /*IsChain=*/true);
  unsigned Height = P.Height;
  Expr *IfTrue = parseExpression(P);
  Height = std::max(Height, P.Height);
  SourceLocation Colon = P.expect(tok::colon);
  Expr *IfFalse = parseAssignment(P);
  grow(P, Height);
  return sema::buildConditional(P.Ctx, Condition, Question, IfTrue, Colon,
                                IfFalse);
}

static Expr *parseBinary(Parser &P, Precedence Lowest) {
  Expr *LHS = parseUnary(P);
  for (Operator Op = getOperator(P); Op.Level >= Lowest; Op = getOperator(P)) {
    SourceLocation Loc = P.consume().getLocation();
    if (Op.Level == Conditional) {
      LHS = parseBranches(P, LHS, Loc);
      continue;
    }
    if (Op.Kind == BO_Shr)
      P.consume();
    unsigned Height = P.Height;
    Expr *RHS = nullptr;
    if (Op.Level == Assignment) {
      Nested Guard(P, /*IsChain=*/true);
      RHS = parseAssignment(P);
    } else {
      RHS = parseBinary(P, static_cast<Precedence>(Op.Level + 1));
    }
    grow(P, Height);
    LHS = sema::buildBinary(P.Ctx, Op.Kind, Loc, LHS, RHS);
  }
  return LHS;
}

Expr *parseExpression(Parser &P) { return parseBinary(P, Comma); }
Expr *parseAssignment(Parser &P) { return parseBinary(P, Assignment); }
Expr *parseConditional(Parser &P) { return parseBinary(P, Conditional); }

Expr *parseInitializer(Parser &P) {
  if (!P.at(tok::l_brace))
    return parseAssignment(P);
  Bracketed Inside(P);
  SourceLocation Open = P.consume().getLocation();
  ExprList Elements;
  while (!P.at(tok::r_brace)) {
    Elements.push_back(parseInitializer(P));
    if (!P.consumeIf(tok::comma))
      break;
  }
  return sema::buildInitList(P.Ctx, {Open, P.expect(tok::r_brace)}, Elements);
}

} // namespace hlslspv::parse
