/// Qualified names and template arguments.

#include "Outline.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Basic/Diagnostics/Templates.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/TypeSpecifiers.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace hlslspv::parse {

/// Whether `Result(Parameters)` is next, rather than a constructor's value.
static bool atFunctionType(Parser &P) {
  unsigned Length = 1;
  if (P.at(tok::identifier)) {
    if (!peekName(P, 0).IsType || P.failed())
      return false;
    Length = P.Peeked.End - P.position();
  } else if (!isTypeKeyword(P.peek()) || P.at(tok::kw_decltype)) {
    return false;
  }
  if (P.peek(Length).isNot(tok::l_paren))
    return false;
  sema::SFINAETrap Quiet(P.Ctx);
  Parser Ahead(P.In, P.position() + Length + 1);
  return Ahead.at(tok::r_paren) || isTypeAhead(Ahead);
}

/// Null after an error.
static QualType parseFunctionType(Parser &P) {
  Nested Guard(P);
  QualType Result = parseType(P);
  SmallVector<QualType, 4> Parameters;
  P.expect(tok::l_paren);
  if (P.at(tok::kw_void) && P.peek(1).is(tok::r_paren))
    P.consume();
  if (!P.at(tok::r_paren))
    do {
      QualType Type = parseType(P);
      if (Type.isNull())
        Result = {};
      else
        Parameters.push_back(Type.getNonReferenceType().getUnqualifiedType());
      P.consumeIf(tok::identifier);
    } while (P.consumeIf(tok::comma));
  P.expect(tok::r_paren);
  return Result.isNull() ? Result
                         : P.AST.getFunctionType(Result, Parameters, {});
}

std::optional<TemplateArgumentLoc> parseTemplateArgument(Parser &P) {
  llvm::SaveAndRestore InArguments(P.InTemplateArguments, true);
  SourceLocation Loc = P.loc();
  if (const bool IsPlain = isTypeAhead(P); IsPlain || atFunctionType(P)) {
    if (P.Peeked.Start == P.position() && P.Peeked.Value.BareTemplate) {
      Name N = parseName(P);
      return TemplateArgumentLoc(P.AST, TemplateName(N.BareTemplate), {},
                                 N.Qualifier, N.Loc);
    }
    QualType Type = IsPlain ? parseType(P) : parseFunctionType(P);
    if (Type.isNull())
      return std::nullopt;
    return TemplateArgumentLoc(Type, P.AST.getTrivialTypeSourceInfo(Type, Loc));
  }
  Expr *E = parseConditional(P);
  std::optional<int64_t> Value =
      sema::checkIntegerConstant(P.Ctx, E, "a template argument");
  if (!Value)
    return std::nullopt;
  QualType Type = E->getType().getCanonicalType().getUnqualifiedType();
  if (getShape(Type).Element == ScalarKind::LiteralInt)
    Type = getScalarType(P.AST, llvm::isInt<32>(*Value) ? ScalarKind::Int
                                                        : ScalarKind::Int64);
  ScalarKind Kind = getShape(Type).Element;
  llvm::APSInt Bits(llvm::APInt(64, *Value).trunc(getBitWidth(Kind)),
                    !isSignedInteger(Kind));
  return TemplateArgumentLoc(TemplateArgument(P.AST, Bits, Type), E);
}

void expectClosingAngle(Parser &P) {
  if (!P.consumeIf(tok::greatergreater))
    P.expect(tok::greater);
}

TemplateArgumentListInfo *parseTemplateArguments(Parser &P) {
  Nested Guard(P);
  auto *List = ::new (P.In.ArgumentLists.Allocate()) TemplateArgumentListInfo;
  List->setLAngleLoc(P.expect(tok::less));
  bool IsValid = true;
  if (!atClosingAngle(P))
    do {
      if (std::optional<TemplateArgumentLoc> Argument =
              parseTemplateArgument(P))
        List->addArgument(*Argument);
      else
        IsValid = false;
    } while (P.consumeIf(tok::comma));
  List->setRAngleLoc(P.loc());
  expectClosingAngle(P);
  return IsValid && !P.failed() ? List : nullptr;
}

DeclarationName parseOperatorName(Parser &P) {
  P.requireVersion(HLSLVersion::HLSL2021, "overloaded operators");
  P.consume();
  OverloadedOperatorKind Op = OO_None;
  switch (P.peek().getKind()) {
#define OVERLOADED_OPERATOR(Name, Spelling, Token, Unary, Binary, MemberOnly)  \
  case tok::Token:                                                             \
    Op = OO_##Name;                                                            \
    break;
#define OVERLOADED_OPERATOR_MULTI(Name, Spelling, Unary, Binary, MemberOnly)
#include "clang/Basic/OperatorKinds.def"
  case tok::l_paren:
    Op = OO_Call;
    break;
  case tok::l_square:
    Op = OO_Subscript;
    break;
  default:
    P.failUnsupported("conversion operators");
    return {};
  }
  P.consume();
  if (Op == OO_Call || Op == OO_Subscript)
    P.expect(Op == OO_Call ? tok::r_paren : tok::r_square);
  else if (Op == OO_GreaterGreater)
    P.consume();
  return P.AST.DeclarationNames.getCXXOperatorName(Op);
}

TemplateDecl *asTypeTemplate(NamedDecl *D) {
  if (auto *Record = dyn_cast<ClassTemplateSpecializationDecl>(D))
    return Record->getSpecializedTemplate();
  return isa<ClassTemplateDecl, TypeAliasTemplateDecl>(D)
             ? cast<TemplateDecl>(D)
             : nullptr;
}

static void lookUp(Parser &P, Name &N, bool WantsType) {
  N.Found.clear();
  if (auto Plain =
          N.Scope || !N.Id.isIdentifier()
              ? std::nullopt
              : sema::lookupPlainName(P.Ctx, N.Id.getAsIdentifierInfo());
      Plain && (!WantsType || isa_and_nonnull<TypeDecl>(*Plain))) {
    if (*Plain)
      N.Found.push_back(*Plain);
    return;
  }
  if (WantsType)
    if (NamedDecl *D = sema::lookupTypeOrNamespace(P.Ctx, N.Id, N.Scope)) {
      N.Found.push_back(D);
      return;
    }
  N.Found = N.Scope ? sema::lookupQualified(P.Ctx, N.Scope, N.Id)
                    : sema::lookupUnqualified(P.Ctx, N.Id);
  if (N.Found.size() > 1 && llvm::any_of(N.Found, [](const NamedDecl *D) {
        return !D->isFunctionOrFunctionTemplate();
      })) {
    P.Ctx.report(N.Loc, diag::err_name_ambiguous) << N.Id;
    N.Found.truncate(1);
  }
}

static QualType parseSpecialization(Parser &P, TemplateDecl *Template,
                                    SourceLocation Loc) {
  if (P.at(tok::less)) {
    TemplateArgumentListInfo *Arguments = parseTemplateArguments(P);
    return Arguments ? sema::specializeType(P.Ctx, Template, Loc, *Arguments)
                     : QualType();
  }
  TemplateArgumentListInfo None;
  return sema::specializeType(P.Ctx, Template, Loc, None);
}

static bool takesArguments(const Name &N) {
  if (!N.Found.empty())
    return llvm::any_of(N.Found, llvm::IsaPred<TemplateDecl>);
  return N.Id.isIdentifier() &&
         sema::takesTemplateArguments(N.Id.getAsIdentifierInfo()->getName());
}

/// Works out what the looked-up part of N is, with its template arguments.
static void resolve(Parser &P, Name &N) {
  NamedDecl *D = N.Found.empty() ? nullptr : N.Found.front();
  TemplateDecl *Template = D ? asTypeTemplate(D) : nullptr;
  auto *Type = dyn_cast_or_null<TypeDecl>(D);
  N.IsType = Template || Type;
  if (Template && !Type && !Template->isImplicit() && P.InTemplateArguments &&
      (P.at(tok::comma) || atClosingAngle(P))) {
    N.BareTemplate = Template;
    return;
  }
  if (N.IsType) {
    N.Type = Template && (!Type || P.at(tok::less))
                 ? parseSpecialization(P, Template, N.Loc)
                 : sema::getDeclaredType(P.Ctx, Type, N.Loc);
    N.IsInvalid = N.Type.isNull();
    return;
  }
  auto *Variable = dyn_cast_or_null<VarTemplateDecl>(D);
  if (!Variable && !(P.at(tok::less) && takesArguments(N)))
    return;
  N.Arguments = parseTemplateArguments(P);
  N.IsInvalid = !N.Arguments;
  if (Variable && N.Arguments) {
    N.Found.front() =
        sema::specializeVariable(P.Ctx, Variable, N.Loc, *N.Arguments);
    N.Arguments = nullptr;
    N.IsInvalid = !N.Found.front();
  }
}

/// Makes the part just parsed the qualifier of the next. False after an error.
static bool enterScope(Parser &P, Name &N,
                       NestedNameSpecifierLocBuilder &Builder) {
  if (N.IsInvalid)
    return false;
  if (N.Found.empty() && !N.IsType) {
    reportUnknownName(P, N, false);
    return false;
  }
  if (auto *Namespace =
          N.IsType ? nullptr : dyn_cast<NamespaceDecl>(N.Found.front())) {
    N.Scope = Namespace;
    Builder.Extend(P.AST, Namespace, N.Loc, P.loc());
    return true;
  }
  if (!N.IsType || !N.Type->getAsTagDecl()) {
    P.Ctx.report(N.Loc, diag::err_name_not_a_scope) << N.Id;
    return false;
  }
  if (!N.Type->getAsTagDecl()->isBeingDefined() &&
      !sema::requireCompleteType(P.Ctx, N.Type, N.Loc))
    return false;
  N.Scope = N.Type->getAsTagDecl();
  Builder.Clear();
  Builder.Make(
      P.AST,
      P.AST.getTrivialTypeSourceInfo(N.Type.getUnqualifiedType(), N.Begin)
          ->getTypeLoc()
          .getUnqualifiedLoc(),
      P.loc());
  return true;
}

/// Whether the name just consumed is followed by `::` or `<...>::`.
static bool isQualifier(Parser &P, const Name &N) {
  if (!P.at(tok::less))
    return P.at(tok::coloncolon);
  NamedDecl *D = sema::lookupTypeOrNamespace(P.Ctx, N.Id, N.Scope);
  if (!D || !asTypeTemplate(D))
    return false;
  sema::SFINAETrap Quiet(P.Ctx);
  Parser Ahead(P.In, P.position());
  Outliner(Ahead, {}).skipArguments();
  return Ahead.at(tok::coloncolon);
}

static void readName(Parser &P, Name &N, NameUse Use) {
  N.Begin = P.loc();
  NestedNameSpecifierLocBuilder Builder;
  if (P.at(tok::coloncolon)) {
    N.Scope = P.AST.getTranslationUnitDecl();
    Builder.MakeGlobal(P.AST, P.consume().getLocation());
  }
  while (true) {
    if (N.Scope && !P.tryComplete({.Scope = N.Scope}))
      P.consumeIf(tok::kw_template);
    N.Loc = P.loc();
    const bool IsDecltype = N.Loc == N.Begin && !N.Scope && atDecltypeScope(P);
    if (IsDecltype) {
      N.Id = P.peek().getIdentifierInfo();
      N.Type = parseDecltype(P);
      N.IsType = !N.Type.isNull();
      N.IsInvalid = !N.IsType;
      if (N.IsType)
        N.Type = N.Type.getNonReferenceType();
    } else {
      N.Id = P.at(tok::kw_operator) ? parseOperatorName(P)
                                    : DeclarationName(P.expectIdentifier());
    }
    N.IsInvalid |= P.failed();
    if (N.IsInvalid) {
      // What a broken qualifier leads to cannot be known.
      if (P.at(tok::less))
        P.fail();
    } else if (!IsDecltype &&
               (Use != NameUse::Declarator || isQualifier(P, N))) {
      lookUp(P, N, Use != NameUse::Any || P.at(tok::coloncolon));
      if (P.In.Refer && !N.Found.empty())
        P.In.Refer(N.Loc, *N.Found.front());
      resolve(P, N);
    }
    if (!P.at(tok::coloncolon))
      break;
    N.IsInvalid = !enterScope(P, N, Builder);
    N.IsType = false;
    N.Type = {};
    P.consume();
  }
  if (N.Scope)
    N.Qualifier = Builder.getWithLocInContext(P.AST);
}

Name parseName(Parser &P, NameUse Use) {
  Name N;
  if (P.Peeked.Start == P.position() && Use != NameUse::Declarator) {
    P.Peeked.Start = ~0U;
    P.seek(P.Peeked.End);
    N = std::move(P.Peeked.Value);
  } else {
    readName(P, N, Use);
  }
  return N;
}

const Name &peekName(Parser &P, unsigned Ahead) {
  TokenIndex Here = P.position();
  if (P.Peeked.Start != Here + Ahead) {
    P.seek(Here + Ahead);
    P.Peeked.Value = parseName(P);
    P.Peeked.Start = P.failed() ? ~0U : Here + Ahead;
    P.Peeked.End = P.position();
    P.seek(Here);
  }
  return P.Peeked.Value;
}

} // namespace hlslspv::parse
