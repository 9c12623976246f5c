/// Declaration specifiers and types.

#include "Dependence.h"
#include "hlslspv/AST/Swizzle.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::parse {

bool isTypeKeyword(const Token &Tok) {
  return Tok.isOneOf(tok::kw_float, tok::kw_int, tok::kw_bool, tok::kw_void,
                     tok::kw_double, tok::kw_unsigned, tok::kw_typename,
                     tok::kw_decltype);
}

static bool isSpecifierKeyword(const Token &Tok) {
  return isTypeKeyword(Tok) ||
         Tok.isOneOf(tok::kw_const, tok::kw_static, tok::kw_struct,
                     tok::kw_class, tok::kw___interface, tok::kw_enum,
                     tok::kw_typedef, tok::kw_extern, tok::kw_inline,
                     tok::kw_volatile, tok::kw_auto);
}

bool isModifier(const Parser &P, unsigned Ahead) {
  if (P.peek(Ahead).Meaning < Word::Attribute)
    return false;
  const Token &Next = P.peek(Ahead + 1);
  return Next.is(tok::identifier) || isSpecifierKeyword(Next) ||
         atDoubleBracket(P, Ahead + 1);
}

bool beginsSpecifiers(const Parser &P, unsigned Ahead) {
  const Token &Tok = P.peek(Ahead);
  return Tok.is(tok::identifier) ? isModifier(P, Ahead)
                                 : isSpecifierKeyword(Tok);
}

bool atDecltypeScope(const Parser &P, unsigned Ahead) {
  return P.peek(Ahead).is(tok::kw_decltype) &&
         P.peek(lookPastBrackets(P, Ahead + 1)).is(tok::coloncolon);
}

bool isTypeAhead(Parser &P, unsigned Ahead) {
  const Token &Tok = P.peek(Ahead);
  if (beginsSpecifiers(P, Ahead) && !atDecltypeScope(P, Ahead)) {
    if (Tok.is(tok::kw_decltype))
      return true;
    unsigned Words =
        Tok.is(tok::kw_unsigned) && P.peek(Ahead + 1).is(tok::kw_int) ? 2 : 1;
    return P.peek(Ahead + Words).isNot(tok::l_paren);
  }
  if (!Tok.isOneOf(tok::identifier, tok::coloncolon, tok::kw_decltype))
    return false;
  // A plain name before `(` is a call or a constructor, whatever it names.
  if (Tok.isNot(tok::kw_decltype) &&
      P.peek(Ahead + 1).isOneOf(tok::l_paren, tok::period, tok::equal))
    return false;
  if (Tok.is(tok::identifier) && P.peek(Ahead + 1).isNot(tok::coloncolon))
    if (auto Plain = sema::lookupPlainName(P.Ctx, Tok.getIdentifierInfo());
        Plain && isa_and_nonnull<VarDecl, TypedefNameDecl>(*Plain))
      return isa<TypedefNameDecl>(*Plain);
  return peekName(P, Ahead).IsType && !P.failed() &&
         P.In.Tokens[P.Peeked.End].isNot(tok::l_paren);
}

namespace {

/// Reads specifiers, which come in any order, and then applies them.
class SpecifierParser {
public:
  SpecifierParser(Parser &P, sema::DeclSpec &Spec) : P(P), Spec(Spec) {}
  void parse();

private:
  bool parseOne();
  bool parseTypeSpecifier();
  void parseModifier();
  QualType parseTypeName();
  bool obeysPackMatrix(const Token &First) const;
  void noteTypeModifier(const Token *&Slot, const Token &Tok);
  void applyTypeModifiers();

  Parser &P;
  sema::DeclSpec &Spec;
  bool HasType = false;
  bool IsVolatile = false;
  Majorness Packing = Majorness::Unspecified;
  const Token *Unsigned = nullptr;
  const Token *Major = nullptr;
  const Token *Norm = nullptr;
};

} // namespace

void SpecifierParser::noteTypeModifier(const Token *&Slot, const Token &Tok) {
  if (Slot && Slot->Meaning != Tok.Meaning)
    P.Ctx.report(Tok.getLocation(), diag::err_decl_conflicting_modifiers)
        << Tok.getIdentifierInfo()->getName()
        << Slot->getIdentifierInfo()->getName();
  Slot = &Tok;
}

void SpecifierParser::parseModifier() {
  const Token &Tok = P.consume();
  auto Add = [&](AttrKind Kind) {
    Spec.Attributes.push_back(
        Attribute::create(P.AST, Kind, Tok.getLocation()));
  };
  switch (Tok.Meaning) {
  case Word::InOut:
    Add(AttrKind::In);
    Add(AttrKind::Out);
    break;
  case Word::RowMajor:
  case Word::ColumnMajor:
    noteTypeModifier(Major, Tok);
    break;
  case Word::SNorm:
  case Word::UNorm:
    noteTypeModifier(Norm, Tok);
    break;
  default:
    Add(Tok.Modifier);
  }
}

QualType SpecifierParser::parseTypeName() {
  Name N = parseName(P, NameUse::Type);
  if (TemplateArgumentListInfo None; N.BareTemplate)
    return sema::specializeType(P.Ctx, N.BareTemplate, N.Loc, None);
  if (N.IsType || N.IsInvalid)
    return N.Type;
  if (N.Found.empty())
    reportUnknownName(P, N, true);
  else if (!N.Found.front()->isInvalidDecl())
    P.Ctx.report(N.Loc, diag::err_name_not_a_type) << N.Id;
  return {};
}

/// Consumes a name before `)` that stands for just one function, and gives
/// that.
static const FunctionDecl *tryParseFunctionName(Parser &P) {
  if (!P.at(tok::identifier) ||
      !P.peek(1).isOneOf(tok::r_paren, tok::coloncolon))
    return nullptr;
  const sema::LookupResult &Found = peekName(P, 0).Found;
  if (P.failed() || Found.size() != 1 || !isa<FunctionDecl>(Found.front()) ||
      P.In.Tokens[P.Peeked.End].isNot(tok::r_paren))
    return nullptr;
  return cast<FunctionDecl>(parseName(P).Found.front());
}

QualType parseDecltype(Parser &P) {
  llvm::SaveAndRestore InArguments(P.InTemplateArguments, false);
  sema::Unevaluated Operand(P.Ctx);
  Nested Guard(P);
  P.consume();
  P.expect(tok::l_paren);
  if (const FunctionDecl *Function = tryParseFunctionName(P)) {
    P.consume();
    return Function->getType();
  }
  Expr *E = parseExpression(P);
  P.expect(tok::r_paren);
  if (E->containsErrors())
    return {};
  // As in C++. Type traits rely on it, though nothing can have such a type.
  const auto *Components = dyn_cast<ExtVectorElementExpr>(E);
  if (E->isLValue() &&
      (isa<ParenExpr, ArraySubscriptExpr, CXXOperatorCallExpr>(E) ||
       (Components && !getSwizzle(*Components).hasDuplicates())))
    return P.AST.getLValueReferenceType(E->getType());
  return sema::getConcreteType(P.Ctx, E->getType());
}

/// Whether `#pragma pack_matrix` applies to the type just parsed, which begins
/// with First. DXC applies it before it knows what a dependent type is, and
/// passes over `decltype` and, but for a template argument, `A::Typedef`.
bool SpecifierParser::obeysPackMatrix(const Token &First) const {
  if (Spec.IsDependent || First.is(tok::kw_decltype) || P.failed())
    return false;
  const Token *Last = &P.peek() - 1;
  bool IsQualifiedTypedef = Last > &First && Last[-1].is(tok::coloncolon);
  return !IsQualifiedTypedef || First.is(tok::kw_typename) ||
         (P.InTemplateArguments && First.getLocation() == Spec.Begin);
}

bool SpecifierParser::parseTypeSpecifier() {
  auto Take = [&](QualType Type) {
    P.consume();
    Spec.Type = Type;
  };
  const Token &Tok = P.peek();
  TokenIndex Start = P.position();
  switch (Tok.getKind()) {
  case tok::kw_void:
    Take(P.AST.VoidTy);
    break;
  case tok::kw_bool:
    Take(getScalarType(P.AST, ScalarKind::Bool));
    break;
  case tok::kw_int:
    Take(getScalarType(P.AST, ScalarKind::Int));
    break;
  case tok::kw_float:
    Take(getScalarType(P.AST, ScalarKind::Float));
    break;
  case tok::kw_double:
    Take(getScalarType(P.AST, ScalarKind::Double));
    break;
  case tok::kw_auto:
    Take({});
    Spec.IsAuto = true;
    break;
  case tok::kw_decltype:
    Spec.Type = atDecltypeScope(P) ? parseTypeName() : parseDecltype(P);
    break;
  case tok::kw_struct:
  case tok::kw_class:
  case tok::kw___interface:
  case tok::kw_enum:
    parseTagSpecifier(P, Spec);
    break;
  case tok::kw_typename:
    P.consume();
    Spec.Type = parseTypeName();
    break;
  case tok::identifier:
    // In `unsigned x`, the name is the variable's.
    if (Unsigned &&
        !sema::lookupTypeOrNamespace(P.Ctx, Tok.getIdentifierInfo(), nullptr))
      return false;
    [[fallthrough]];
  case tok::coloncolon:
    Spec.Type = parseTypeName();
    break;
  default:
    return false;
  }
  Spec.TypeLoc = Tok.getLocation();
  Spec.IsDependent =
      Spec.OwnedTag ? isInTemplate(P) : isDependentSince(P, Start);
  if (Tok.Packing != Majorness::Unspecified && obeysPackMatrix(Tok))
    Packing = Tok.Packing;
  return HasType = true;
}

bool SpecifierParser::parseOne() {
  auto Set = [&](bool &Flag) {
    P.consume();
    return Flag = true;
  };
  switch (P.peek().getKind()) {
  case tok::kw_const:
    return Set(Spec.IsConst);
  case tok::kw_static:
    return Set(Spec.IsStatic);
  case tok::kw_extern:
    return Set(Spec.IsExtern);
  case tok::kw_inline:
    return Set(Spec.IsInline);
  case tok::kw_typedef:
    return Set(Spec.IsTypedef);
  case tok::kw_volatile:
    return Set(IsVolatile);
  case tok::kw_unsigned:
    Unsigned = &P.consume();
    return true;
  case tok::l_square:
    if ((HasType || Unsigned) && !atDoubleBracket(P))
      return false;
    parseAttributes(P, Spec.Attributes);
    return true;
  default:
    if (!isModifier(P))
      return !HasType && parseTypeSpecifier();
    parseModifier();
    return true;
  }
}

void SpecifierParser::applyTypeModifiers() {
  QualType &Type = Spec.Type;
  if (!Type.isNull() && Type->isReferenceType()) {
    if (Spec.IsTypedef || P.InTemplateArguments)
      return;
    Type = Type.getNonReferenceType();
  }
  if (Unsigned)
    Type = sema::applyUnsigned(P.Ctx, Type, Unsigned->getLocation());
  if (Norm)
    Type = sema::applyNormalization(P.Ctx, Type,
                                    Norm->Meaning == Word::SNorm
                                        ? Normalization::SNorm
                                        : Normalization::UNorm,
                                    Norm->getLocation());
  if (Major)
    Type = sema::applyMajorness(
        P.Ctx, Type,
        Major->Meaning == Word::RowMajor ? Majorness::Row : Majorness::Column,
        Major->getLocation());
  else
    Type = sema::applyDefaultMajorness(P.Ctx, Type, Packing);
  if (Spec.IsConst && !Type.isNull())
    Type.addConst();
  if (IsVolatile && !Type.isNull())
    Type.addVolatile();
}

void SpecifierParser::parse() {
  if (Spec.Begin.isInvalid())
    Spec.Begin = P.loc();
  Spec.TypeLoc = P.loc();
  // What follows a struct's body on a new line may be the next declaration.
  while (parseOne() && !(Spec.OwnedTag && P.peek().isAtStartOfLine())) {
  }
  if (!HasType && Unsigned)
    Spec.Type = getScalarType(P.AST, ScalarKind::Int);
  else if (!HasType)
    P.failExpecting(P.loc() == Spec.Begin && !P.Ctx.CurFunction &&
                            P.Nesting <= 1
                        ? "a declaration"
                        : "a type");
  applyTypeModifiers();
}

void parseSpecifiers(Parser &P, sema::DeclSpec &Spec) {
  SpecifierParser(P, Spec).parse();
  if (P.at(tok::star) || P.at(tok::amp) || P.at(tok::ampamp))
    P.failUnsupported(P.at(tok::star) ? "pointers" : "references");
}

void parseSpecifiersWithoutAuto(Parser &P, sema::DeclSpec &Spec) {
  parseSpecifiers(P, Spec);
  if (Spec.IsAuto)
    P.Ctx.report(Spec.TypeLoc, diag::err_decl_auto_initializer);
}

QualType parseType(Parser &P) {
  sema::DeclSpec Spec;
  parseSpecifiersWithoutAuto(P, Spec);
  // These matter to a variable only, and DXC lets a cast repeat them.
  llvm::erase_if(Spec.Attributes, [](const Attribute *A) {
    return A->kind() == AttrKind::GloballyCoherent ||
           A->kind() == AttrKind::ReorderCoherent ||
           A->kind() == AttrKind::Precise;
  });
  sema::rejectAttributes(P.Ctx, Spec.Attributes);
  return parseArraySizes(P, Spec.Type);
}

} // namespace hlslspv::parse
