/// Reads literals and gives them their types.
#include "Support.h"

#include "hlslspv/AST/Evaluator.h"

#include "clang/Lex/Lexer.h"
#include "clang/Lex/LiteralSupport.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

#include <bit>
#include <charconv>
#include <cmath>

using namespace clang;

namespace hlslspv::sema {

namespace {
/// A number cut into its parts; whatever follows them is not part of it.
struct NumberParts {
  /// Digits, point and exponent, after any `0x` or `0b`.
  StringRef Digits;
  StringRef Suffix;
  unsigned Radix = 10;
  bool IsFloat = false;
  bool IsInfinity = false;
};
} // namespace

static bool isLetter(StringRef Text, char Lowercase) {
  return Text.size() == 1 && (Text[0] | ' ') == Lowercase;
}

static bool consumeExponent(StringRef &Rest, char Letter) {
  if (!isLetter(Rest.take_front(), Letter))
    return false;
  StringRef After = Rest.drop_front();
  if (!After.consume_front("-"))
    After.consume_front("+");
  if (After.empty() || !llvm::isDigit(After.front()))
    return false;
  Rest = After.drop_while(llvm::isDigit);
  return true;
}

/// In `1.xx` and `1.rrr` the point starts a swizzle.
static bool consumePoint(StringRef &Rest) {
  if (Rest.size() > 1 && StringRef("xyzwrgba").contains(Rest[1]))
    return false;
  return Rest.consume_front(".");
}

static NumberParts splitNumber(StringRef Text) {
  NumberParts Parts;
  if (StringRef Base = Text.substr(1, 1);
      Text.starts_with("0") && (isLetter(Base, 'x') || isLetter(Base, 'b'))) {
    Parts.Radix = isLetter(Base, 'x') ? 16 : 2;
    Text = Text.drop_front(2);
  }

  StringRef Rest = Parts.Radix == 16 ? Text.drop_while(llvm::isHexDigit)
                                     : Text.drop_while(llvm::isDigit);
  if (Parts.Radix == 16) {
    StringRef Fraction = Rest;
    Fraction.consume_front(".");
    Fraction = Fraction.drop_while(llvm::isHexDigit);
    Parts.IsFloat = consumeExponent(Fraction, 'p');
    if (Parts.IsFloat)
      Rest = Fraction;
  } else if (Parts.Radix == 10) {
    Parts.IsFloat = consumePoint(Rest);
    Rest = Rest.drop_while(llvm::isDigit);
    Parts.IsFloat |= consumeExponent(Rest, 'e');
  }
  Parts.Digits = Text.drop_back(Rest.size());
  Parts.IsInfinity = Parts.IsFloat && Rest.consume_front("#INF");
  Parts.Suffix =
      Rest.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; });
  Parts.IsFloat |= Parts.Radix == 10 &&
                   (isLetter(Parts.Suffix, 'f') || isLetter(Parts.Suffix, 'h'));
  if (!Parts.IsFloat && Parts.Radix == 10 && Parts.Digits.starts_with("0"))
    Parts.Radix = 8;
  return Parts;
}

size_t getNumericLiteralLength(StringRef Spelling) {
  return splitNumber(Spelling).Suffix.end() - Spelling.begin();
}

static Expr *malformed(Context &Ctx, StringRef Spelling, SourceLocation Loc) {
  Ctx.report(Loc, diag::err_literal_malformed) << Spelling << 0;
  return buildRecovery(Ctx, Loc);
}

static std::optional<ScalarKind> getFloatKind(const Context &Ctx,
                                              StringRef Suffix) {
  bool LikeC = isAtLeast(Ctx, HLSLVersion::HLSL202x);
  if (Suffix.empty())
    return LikeC ? ScalarKind::Float : ScalarKind::LiteralFloat;
  ScalarKind Half = LikeC ? ScalarKind::Half : ScalarKind::Float;
  if (Ctx.Opts.Language.Enable16BitTypes)
    Half = ScalarKind::Float16;
  return llvm::StringSwitch<std::optional<ScalarKind>>(Suffix)
      .CasesLower({"f", "f32"}, ScalarKind::Float)
      .CasesLower({"l", "f64"}, ScalarKind::Double)
      .CaseLower("h", Half)
      .CaseLower("f16", ScalarKind::Float16)
      .Default(std::nullopt);
}

/// The number as `0.DIGITSeN`, cut short where that changes no rounding:
/// APFloat takes neither any number of digits nor any exponent.
static std::string normalizeFloat(const NumberParts &Parts) {
  constexpr size_t MaxDigits = 800;
  constexpr int64_t MaxExponent = 2000;
  bool IsHex = Parts.Radix == 16;
  std::string Text = Parts.Digits.lower();
  auto [Mantissa, Power] = StringRef(Text).split(IsHex ? 'p' : 'e');
  auto [Whole, Fraction] = Mantissa.split('.');
  std::string All = (Whole + Fraction).str();
  StringRef Digits = StringRef(All).ltrim('0');
  int64_t Places = std::ssize(Digits) - std::ssize(Fraction);
  Digits = Digits.rtrim('0');

  bool IsNegative = Power.starts_with("-");
  uint32_t Written = 0;
  if (!Power.empty() && Power.ltrim("+-").getAsInteger(10, Written))
    Written = UINT32_MAX;
  int64_t Exponent =
      (Places * (IsHex ? 4 : 1)) + (IsNegative ? -int64_t{Written} : Written);
  return (Twine(IsHex ? "0x0." : "0.") + Digits.take_front(MaxDigits) +
          (Digits.size() > MaxDigits ? "1" : "0") + (IsHex ? "p" : "e") +
          Twine(std::clamp(Exponent, -MaxExponent, MaxExponent)))
      .str();
}

/// Whether the standard library, which is faster than APFloat, read the number.
template <typename FloatT, typename BitsT>
static bool readQuickly(StringRef Digits, uint64_t &Bits) {
  FloatT Value = 0;
  std::errc Error = std::from_chars(Digits.begin(), Digits.end(), Value).ec;
  Bits = std::bit_cast<BitsT>(Value);
  return Error == std::errc();
}

/// Reads straight into the literal's precision, so that it is rounded once.
static uint64_t readFloat(const NumberParts &Parts, unsigned Width) {
  if (uint64_t Bits = 0;
      Parts.Radix == 10 && Width != 16 &&
      (Width == 32 ? readQuickly<float, uint32_t>(Parts.Digits, Bits)
                   : readQuickly<double, uint64_t>(Parts.Digits, Bits)))
    return Bits;
  return llvm::APFloat(floatSemantics(Width), normalizeFloat(Parts))
      .bitcastToAPInt()
      .getZExtValue();
}

static Expr *buildFloat(Context &Ctx, const NumberParts &Parts,
                        StringRef Spelling, SourceLocation Loc) {
  std::optional<ScalarKind> Kind = getFloatKind(Ctx, Parts.Suffix);
  if (!Kind)
    return malformed(Ctx, Spelling, Loc);
  if (*Kind == ScalarKind::Float16 && !Ctx.Opts.Language.Enable16BitTypes) {
    Ctx.report(Loc, diag::err_literal_needs_16bit);
    return buildRecovery(Ctx, Loc);
  }
  QualType T = getScalarType(Ctx.AST, *Kind);
  double Value = HUGE_VAL;
  if (!Parts.IsInfinity) {
    unsigned Width = getBitWidth(*Kind);
    Value = floatValue(readFloat(Parts, Width), Width);
    if (std::isinf(Value))
      Ctx.report(Loc, diag::warn_literal_range) << Spelling << T;
  }
  return FloatingLiteral::Create(Ctx.AST, llvm::APFloat(Value),
                                 /*isexact=*/false, T, Loc);
}

static std::optional<ScalarKind>
getIntegerKind(const Context &Ctx, const NumberParts &Parts, uint64_t Value) {
  if (Parts.Suffix.empty() && !isAtLeast(Ctx, HLSLVersion::HLSL202x))
    return ScalarKind::LiteralInt;
  StringRef Longs = Parts.Suffix;
  bool Unsigned = Longs.consume_front_insensitive("u") ||
                  Longs.consume_back_insensitive("u");
  if (Longs.size() > 2 || Longs.find_first_not_of("lL") != StringRef::npos)
    return std::nullopt;
  bool IsDecimal = Parts.Radix == 10 || Parts.Digits == "0";

  if (!isAtLeast(Ctx, HLSLVersion::HLSL202x)) {
    if (Longs.size() == 2)
      return Unsigned ? ScalarKind::UInt64 : ScalarKind::Int64;
    return Unsigned || Parts.Radix != 10 ? ScalarKind::UInt : ScalarKind::Int;
  }
  if (Longs.empty() && !Unsigned && llvm::isUInt<31>(Value))
    return ScalarKind::Int;
  if (Longs.empty() && (Unsigned || !IsDecimal) && llvm::isUInt<32>(Value))
    return ScalarKind::UInt;
  return !Unsigned && llvm::isUInt<63>(Value) ? ScalarKind::Int64
                                              : ScalarKind::UInt64;
}

static Expr *buildInteger(Context &Ctx, const NumberParts &Parts,
                          StringRef Spelling, SourceLocation Loc) {
  uint64_t Value = 0;
  auto [End, Error] = std::from_chars(Parts.Digits.begin(), Parts.Digits.end(),
                                      Value, static_cast<int>(Parts.Radix));
  if (Error == std::errc::result_out_of_range) {
    Ctx.report(Loc, diag::err_literal_too_large) << Spelling;
    return buildRecovery(Ctx, Loc);
  }
  std::optional<ScalarKind> Kind = getIntegerKind(Ctx, Parts, Value);
  if (Error != std::errc() || End != Parts.Digits.end() || !Kind)
    return malformed(Ctx, Spelling, Loc);

  QualType T = getScalarType(Ctx.AST, *Kind);
  unsigned Width = getBitWidth(*Kind);
  if (!llvm::isUIntN(Width, Value))
    Ctx.report(Loc, diag::warn_integer_literal_range) << Spelling << T;
  return IntegerLiteral::Create(
      Ctx.AST, llvm::APInt(Width, Value & llvm::maxUIntN(Width)), T, Loc);
}

Expr *buildNumericLiteral(Context &Ctx, StringRef Spelling,
                          SourceLocation Loc) {
  // Half of all numbers are one digit.
  if (Spelling.size() == 1)
    return buildInteger(Ctx, {.Digits = Spelling}, Spelling, Loc);
  NumberParts Parts = splitNumber(Spelling);
  if (Parts.Suffix.end() != Spelling.end())
    return malformed(Ctx, Spelling, Loc);
  return Parts.IsFloat ? buildFloat(Ctx, Parts, Spelling, Loc)
                       : buildInteger(Ctx, Parts, Spelling, Loc);
}

Expr *buildBoolLiteral(Context &Ctx, bool Value, SourceLocation Loc) {
  return CXXBoolLiteralExpr::Create(Ctx.AST, Value, Ctx.AST.BoolTy, Loc);
}

/// Clang's CharLiteralParser needs a preprocessor, which the checker lacks.
static std::optional<uint8_t> readCharacter(StringRef Text) {
  if (!Text.consume_front("'") || !Text.consume_back("'"))
    return std::nullopt;
  if (!Text.consume_front("\\"))
    return Text.size() == 1 ? std::optional<uint8_t>(Text[0]) : std::nullopt;
  size_t Escape = StringRef("abfnrtv\\'\"?").find(Text);
  if (Text.size() == 1 && Escape != StringRef::npos)
    return StringRef("\a\b\f\n\r\t\v\\'\"?")[Escape];
  uint8_t Code = 0;
  unsigned Radix = Text.consume_front("x") ? 16 : 8;
  if (Text.getAsInteger(Radix, Code))
    return std::nullopt;
  return Code;
}

Expr *buildCharLiteral(Context &Ctx, const Token &Tok) {
  std::string Spelling = Lexer::getSpelling(Tok, Ctx.AST.getSourceManager(),
                                            Ctx.AST.getLangOpts());
  if (std::optional<uint8_t> Code = readCharacter(Spelling))
    return new (Ctx.AST) CharacterLiteral(*Code, CharacterLiteralKind::Ascii,
                                          Ctx.AST.IntTy, Tok.getLocation());
  Ctx.report(Tok.getLocation(), diag::err_literal_malformed) << Spelling << 1;
  return buildRecovery(Ctx, Tok.getLocation());
}

Expr *buildStringLiteral(Context &Ctx, ArrayRef<Token> Tokens) {
  ASTContext &AST = Ctx.AST;
  StringLiteralParser Parsed(Tokens, AST.getSourceManager(), AST.getLangOpts(),
                             AST.getTargetInfo(), &AST.getDiagnostics());
  SmallVector<SourceLocation, 4> Locs;
  for (const Token &Tok : Tokens)
    Locs.push_back(Tok.getLocation());
  if (Parsed.hadError)
    return buildRecovery(Ctx, {Locs.front(), Locs.back()});
  StringRef Text = Parsed.GetString();
  return StringLiteral::Create(
      AST, Text, StringLiteralKind::Ordinary, /*Pascal=*/false,
      AST.getStringLiteralArrayType(AST.CharTy, Text.size()), Locs);
}

} // namespace hlslspv::sema
