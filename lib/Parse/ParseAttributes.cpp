/// Attributes in brackets, and the annotations that follow a declarator.

#include "Parser.h"
#include "hlslspv/Basic/Diagnostics/Attributes.h"
#include "hlslspv/Basic/Diagnostics/Direct3D.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/Typos.h"
#include "clang/Basic/CharInfo.h"

using namespace clang;

namespace hlslspv::parse {

/// An attribute's name may be a keyword.
static StringRef expectWord(Parser &P) {
  if (const IdentifierInfo *Id = P.peek().getIdentifierInfo();
      Id && !P.at(tok::code_completion)) {
    P.consume();
    return Id->getName();
  }
  P.failExpecting("a name");
  return {};
}

/// The attributes of C++ that DXC knows, and that only steer warnings.
static bool isHint(StringRef Namespace, StringRef Name) {
  if (Namespace == "clang")
    return Name == "fallthrough" || Name == "warn_unused_result";
  if (Namespace == "gnu")
    return Name == "unused" || Name == "warn_unused_result";
  return Namespace.empty() &&
         (Name == "nodiscard" || Name == "deprecated" || Name == "noreturn");
}

static void reportUnknownAttribute(Parser &P, StringRef Namespace,
                                   StringRef Name) {
  sema::Suggestion Near{NearestName(Name), P.previousLoc()};
  AttrSyntax Syntax = Namespace.empty() ? AttrSyntax::Bracket : AttrSyntax::Vk;
  if (Namespace.empty() || Namespace == "vk")
    for (const AttrInfo &Info : getAttrInfos())
      if (Info.Syntax == Syntax)
        Near.Name.consider(Info.Spelling);
  P.Ctx.report(Near.Loc, diag::warn_attr_unknown)
      << (Namespace + (Namespace.empty() ? "" : "::") + Name).str() << Near;
}

static void parseAttribute(Parser &P, sema::AttributeList &Out) {
  SourceLocation Begin = P.loc();
  StringRef Namespace;
  P.tryComplete({CompletionPoint::Attribute});
  StringRef Name = expectWord(P);
  if (P.consumeIf(tok::coloncolon)) {
    P.tryComplete({CompletionPoint::VkAttribute});
    Namespace = std::exchange(Name, expectWord(P));
  }
  std::optional<AttrKind> Kind;
  if (Namespace.empty() || Namespace == "vk")
    Kind = findAttrKind(
        Namespace.empty() ? AttrSyntax::Bracket : AttrSyntax::Vk, Name);
  if (!Kind) {
    if (!isHint(Namespace, Name))
      reportUnknownAttribute(P, Namespace, Name);
    if (P.at(tok::l_paren))
      P.skipBrackets();
    return;
  }
  SmallVector<AttrArgument, 3> Arguments;
  if (P.consumeIf(tok::l_paren) && !P.consumeIf(tok::r_paren)) {
    do {
      if (getAttrInfo(*Kind).Arguments == "n")
        Arguments.push_back({.String = expectWord(P)});
      else
        Arguments.push_back({parseAssignment(P)});
    } while (P.consumeIf(tok::comma));
    P.expect(tok::r_paren);
  }
  if (Attribute *A =
          sema::buildAttribute(P.Ctx, *Kind, P.rangeFrom(Begin), Arguments))
    Out.push_back(A);
}

void parseAttributes(Parser &P, sema::AttributeList &Out) {
  while (P.consumeIf(tok::l_square)) {
    bool IsDouble = P.consumeIf(tok::l_square);
    if (!P.at(tok::r_square))
      do
        parseAttribute(P, Out);
      while (P.consumeIf(tok::comma));
    P.expect(tok::r_square);
    if (IsDouble)
      P.expect(tok::r_square);
  }
}

/// Whether `ps` or `ps_5_0` names the stage being compiled.
static bool isCurrentProfile(Parser &P, StringRef Profile) {
  return Profile.split('_').first ==
         profilePrefix(P.Ctx.Opts.Target.Profile.Stage);
}

/// Whether Word is a stage such as `ps`, or a profile such as `lib_6_3`.
static bool isProfile(StringRef Word) {
  return Word.contains('_') || (Word.size() == 2 && Word[1] == 's');
}

namespace {

struct WrittenRegister {
  StringRef Profile;
  RegisterClass Class;
  uint32_t Number;

  /// One without a profile applies to all of them.
  bool conflictsWith(const WrittenRegister &Other) const {
    return Class == Other.Class && Number != Other.Number &&
           (Profile.empty() || Other.Profile.empty() ||
            Profile == Other.Profile);
  }
};

} // namespace

/// `register([profile,] t3[offset] [, space1])` or `register(space1)`.
static void parseRegister(Parser &P, sema::AttributeList &Out,
                          SmallVectorImpl<WrittenRegister> &Earlier) {
  SourceLocation Begin = P.consume().getLocation();
  P.expect(tok::l_paren);
  StringRef Profile;
  StringRef Text = expectWord(P);
  if (isProfile(Text) && P.consumeIf(tok::comma))
    Profile = std::exchange(Text, expectWord(P));

  SmallVector<AttrArgument, 3> Arguments(2);
  uint32_t Number = 0;
  if (!Text.starts_with_insensitive("space") && !P.failed()) {
    const RegisterClass Class = parseRegisterClass(Text.front());
    if (Class == RegisterClass::None ||
        (Text.size() > 1 && Text.drop_front().getAsInteger(10, Number)))
      P.Ctx.report(P.previousLoc(), diag::err_syntax_bad_register) << Text;
    Arguments[0].Integer = static_cast<unsigned char>(Class);
    Arguments[1].Integer = Number;
    const WrittenRegister Written{Profile, Class, Number};
    if (llvm::any_of(Earlier, [&](const WrittenRegister &Other) {
          return Written.conflictsWith(Other);
        }))
      P.Ctx.report(Begin, diag::err_register_conflict) << Text.take_front();
    Earlier.push_back(Written);
    // DXC checks an offset, but leaves it out of a Vulkan binding.
    if (P.consumeIf(tok::l_square)) {
      sema::checkIntegerConstant(P.Ctx, parseAssignment(P),
                                 "a register offset");
      P.expect(tok::r_square);
    }
    Text = P.consumeIf(tok::comma) ? expectWord(P) : "";
  }
  if (!Text.empty()) {
    if (!Text.starts_with_insensitive("space") ||
        Text.substr(5).getAsInteger(10, Number))
      P.Ctx.report(P.previousLoc(), diag::err_syntax_bad_space) << Text;
    Arguments.push_back({.Integer = Number});
  }
  P.expect(tok::r_paren);
  Attribute *A = Attribute::create(P.AST, AttrKind::Register,
                                   P.rangeFrom(Begin), Arguments);
  // As in `dxc -spirv`, the first one counts, whatever its profile.
  auto First = llvm::find_if(Out, [](const Attribute *Other) {
    return Other->kind() == AttrKind::Register;
  });
  if (First == Out.end())
    Out.push_back(A);
  else if (isCurrentProfile(P, Profile) && !sema::haveSameArguments(A, *First))
    P.Ctx.report(Begin, diag::warn_syntax_later_register) << Profile;
}

/// `packoffset(c2.y)`.
static void parsePackOffset(Parser &P, sema::AttributeList &Out) {
  SourceLocation Begin = P.consume().getLocation();
  P.expect(tok::l_paren);
  StringRef Text = expectWord(P);
  uint16_t Register = 0;
  if (!Text.starts_with_insensitive("c") ||
      (Text.size() > 1 && Text.substr(1).getAsInteger(10, Register)))
    P.Ctx.report(P.previousLoc(), diag::err_syntax_bad_packoffset) << Text;
  size_t Component = 0;
  if (P.consumeIf(tok::period)) {
    Text = expectWord(P);
    Component = StringRef("xyzwrgba").find(Text);
    if (Text.size() != 1 || Component == StringRef::npos)
      P.Ctx.report(P.previousLoc(), diag::err_syntax_bad_packoffset) << Text;
  }
  P.expect(tok::r_paren);
  AttrArgument Offset{.Integer = Register * 16 + int64_t(Component % 4) * 4};
  Out.push_back(Attribute::create(P.AST, AttrKind::PackOffset,
                                  P.rangeFrom(Begin), Offset));
}

static void parseSemantic(Parser &P, sema::AttributeList &Out) {
  const Token &Tok = P.consume();
  IdentifierInfo *Id = Tok.getIdentifierInfo();
  // A ray payload's `read(...)` and `write(...)` mean nothing in Vulkan.
  if (P.at(tok::l_paren) && (Id->isStr("read") || Id->isStr("write"))) {
    P.skipBrackets();
    return;
  }
  if (P.Ctx.CurContext->isRecord())
    for (const NamedDecl *D : sema::lookupUnqualified(P.Ctx, Id))
      if (const auto *Var = dyn_cast<VarDecl>(D);
          Var && Var->getType()->isIntegerType())
        P.Ctx.report(Tok.getLocation(), diag::warn_syntax_semantic_is_variable)
            << Id->getName();
  Out.push_back(Attribute::create(P.AST, AttrKind::Semantic, Tok.getLocation(),
                                  AttrArgument{.String = Id->getName()}));
}

/// `< string Name = "x"; >`.
static void skipEffectAnnotations(Parser &P) {
  P.Ctx.report(P.consume().getLocation(), diag::warn_syntax_effects)
      << "an annotation";
  while (!atClosingAngle(P) && !P.at(tok::eof))
    while (!P.consume().isOneOf(tok::semi, tok::eof)) {
    }
  expectClosingAngle(P);
}

void parseAnnotations(Parser &P, sema::AttributeList &Out) {
  if (atDoubleBracket(P))
    parseAttributes(P, Out);
  SmallVector<WrittenRegister, 2> Registers;
  while (P.at(tok::colon) &&
         P.peek(1).isOneOf(tok::identifier, tok::kw_register,
                           tok::code_completion) &&
         !P.peek(2).is(tok::coloncolon)) {
    P.consume();
    if (P.tryComplete({CompletionPoint::Semantic}))
      return;
    if (P.at(tok::kw_register))
      parseRegister(P, Out, Registers);
    else if (P.at(Word::PackOffset))
      parsePackOffset(P, Out);
    else
      parseSemantic(P, Out);
  }
  if (P.at(tok::less) && !P.Ctx.CurFunction)
    skipEffectAnnotations(P);
}

} // namespace hlslspv::parse
