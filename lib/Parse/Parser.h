/// The parser's cursor, and the rules that its files share.
///
/// After a syntax error the cursor jumps to the end of the input and all
/// diagnostics are hidden, so every rule unwinds without checking for failure.
/// The nearest list of statements or declarations then calls `recover`. Thus
/// one mistake gives one error.
#pragma once

#include "Tokens.h"
#include "hlslspv/Basic/Diagnostics/Syntax.h"
#include "hlslspv/Parse/Parse.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Statements.h"
#include "hlslspv/Sema/TemplateDeclarations.h"
#include "llvm/ADT/DenseSet.h"

namespace hlslspv::parse {

using sema::TokenIndex;

/// What all cursors over one translation unit share.
struct Input {
  sema::Context &Ctx;
  clang::Preprocessor &PP;
  TokenArray Tokens;
  CompletionHandler Complete;
  ReferenceHandler Refer;
  llvm::SpecificBumpPtrAllocator<clang::TemplateArgumentListInfo>
      ArgumentLists = {};
  /// The recursion of all cursors together.
  unsigned Depth = 0;
  /// Set at a limit or at the completion point; nothing recovers after it.
  bool IsAbandoned = false;
  /// Names whose absence an earlier error explains.
  llvm::DenseSet<const clang::IdentifierInfo *> Excused = {};
  /// How many more `{` than `}` there are, once it has been asked.
  std::optional<int> OpenBraces = {};
};

/// Where parsing goes on after a failure.
enum class Resume : uint8_t {
  /// After the statement or declaration.
  Past,
  /// At its start, since a token has been corrected.
  Again,
  Here,
  /// Here, once the function has been left.
  OutsideFunction,
};

/// `A::B<int>::c<3>`, looked up.
struct Name {
  clang::DeclarationName Id;
  clang::SourceLocation Begin;
  clang::SourceLocation Loc;
  clang::NestedNameSpecifierLoc Qualifier;
  /// What the qualifier names, or null without one.
  clang::DeclContext *Scope = nullptr;
  sema::LookupResult Found;
  /// The arguments of a function template.
  clang::TemplateArgumentListInfo *Arguments = nullptr;
  /// If IsType; null after an error.
  clang::QualType Type;
  /// In a template argument list, a template that is named without arguments.
  clang::TemplateDecl *BareTemplate = nullptr;
  bool IsType = false;
  /// In an expression, whether its qualifier or template arguments are.
  bool IsDependent = false;
  /// Whether an error in the name has been reported.
  bool IsInvalid = false;
};

struct PendingBody {
  clang::FunctionDecl *Function;
  TokenIndex Start;
  /// Set in place of Function, for a default argument.
  clang::ParmVarDecl *Parameter = nullptr;
};

class Parser {
public:
  Parser(Input &In, TokenIndex Start)
      : In(In), Ctx(In.Ctx), AST(In.Ctx.AST), First(In.Tokens.data()),
        Last(&In.Tokens.back()), Tok(First + Start) {}
  Parser(const Parser &) = delete;
  Parser &operator=(const Parser &) = delete;
  ~Parser();

  const Token &peek() const { return *Tok; }
  const Token &peek(unsigned Ahead) const {
    return Ahead < Last - Tok ? Tok[Ahead] : *Last;
  }
  bool at(clang::tok::TokenKind Kind) const { return Tok->is(Kind); }
  bool at(Word Meaning) const { return Tok->Meaning == Meaning; }
  clang::SourceLocation loc() const { return Tok->getLocation(); }
  /// The location of the token that was consumed last.
  clang::SourceLocation previousLoc() const;
  clang::SourceRange rangeFrom(clang::SourceLocation Begin) const {
    return {Begin, previousLoc()};
  }

  const Token &consume() { return Tok == Last ? *Tok : *Tok++; }
  bool consumeIf(clang::tok::TokenKind Kind) {
    if (!at(Kind))
      return false;
    ++Tok;
    return true;
  }
  /// Consumes a token of this kind, or fails. Returns its location.
  clang::SourceLocation expect(clang::tok::TokenKind Kind);
  /// Null after a failure.
  clang::IdentifierInfo *expectIdentifier();
  /// A `;` missing at the end of a line is reported, but is no failure.
  void expectSemicolon(llvm::StringRef After);
  /// Skips from `(`, `[` or `{` past the bracket that closes it.
  void skipBrackets();

  TokenIndex position() const { return Tok - First; }
  /// Does nothing after a failure.
  void seek(TokenIndex Position) {
    if (!failed())
      Tok = First + Position;
  }

  bool failed() const { return Failure != nullptr; }
  /// Reports "expected What" at the current token, and fails.
  [[gnu::cold]] void failExpecting(llvm::StringRef What);
  /// Reports that HLSL has no such Feature, and fails.
  [[gnu::cold]] void failUnsupported(llvm::StringRef Feature);
  /// Fails after an error that the caller has reported.
  [[gnu::cold]] void fail(Resume How = Resume::Past);
  /// If the input lacks a `}`, takes it to belong before the declaration that
  /// begins at Begin: fails, and goes on from there outside the function.
  bool failMissingBrace(clang::SourceLocation Begin);
  /// If the input has a `}` too many, and the one at the cursor is indented
  /// more than Begin, reports and skips it.
  bool skipExtraBrace(clang::SourceLocation Begin);
  /// Negative if the input has more `}` than `{`.
  int countOpenBraces();
  /// Notes that a statement or declaration begins, for `recover`.
  TokenIndex begin() {
    ErrorsBefore = Ctx.Diags.engine().getNumErrors();
    return position();
  }
  /// After a failure, moves past the statement or declaration begun at Start.
  [[gnu::cold]] void recover(TokenIndex Start);
  /// If the cursor is at the completion point, reports Point with its names
  /// and stops parsing.
  bool tryComplete(CompletionPoint Point = {});
  /// Reports a construct that the language version lacks.
  void requireVersion(HLSLVersion Version, llvm::StringRef Feature);
  /// Reports that nesting, or an expression, is too deep, and stops parsing.
  [[gnu::cold]] void abandonTooDeep(bool IsExpression, unsigned Limit);

  Input &In;
  sema::Context &Ctx;
  clang::ASTContext &AST;

  sema::JumpTargets Targets;
  /// Inside a struct, the bodies to parse once the outermost one is complete.
  llvm::SmallVectorImpl<PendingBody> *PendingBodies = nullptr;
  /// Whether `>` closes a template argument list instead of comparing.
  bool InTemplateArguments = false;
  /// The height of the expression parsed last.
  unsigned Height = 0;
  unsigned Nesting = 0;

  /// A name parsed while looking ahead. It is kept, and not parsed again.
  struct {
    TokenIndex Start = ~0U;
    TokenIndex End = 0;
    Name Value;
  } Peeked;

private:
  [[gnu::cold]] bool shouldReport();
  const Token *findExtraBrace(const Token *Start);
  void noteOpeningBracket(const Token *Closing);
  const Token *findEnd(const Token *Start) const;

  const Token *First;
  const Token *Last;
  const Token *Tok;
  const Token *Failure = nullptr;
  Resume Resumption = Resume::Past;
  unsigned ErrorsBefore = ~0U;
  bool WasSuppressing = false;
};

/// 1 for an opening bracket, -1 for a closing one, and otherwise 0.
int getBracketStep(const Token &Tok);

/// Bounds the parser's recursion. A chain such as `else if` does not look
/// nested, so it has the larger limit only.
class Nested {
public:
  explicit Nested(Parser &P, bool IsChain = false);
  Nested(const Nested &) = delete;
  Nested &operator=(const Nested &) = delete;
  ~Nested() {
    P.Nesting -= Step;
    --P.In.Depth;
  }

private:
  Parser &P;
  unsigned Step;
};

// ParseName.cpp

enum class NameUse : uint8_t {
  Any,
  /// Looks past variables and functions.
  Type,
  /// The last part is being declared, so it is not looked up.
  Declarator,
};

Name parseName(Parser &P, NameUse Use = NameUse::Any);
/// Parses the name that starts Ahead tokens on, without moving the cursor.
const Name &peekName(Parser &P, unsigned Ahead = 0);
clang::DeclarationName parseOperatorName(Parser &P);

/// The template that gives a type, if D is one or is a specialization of one.
clang::TemplateDecl *asTypeTemplate(clang::NamedDecl *D);
std::optional<clang::TemplateArgumentLoc> parseTemplateArgument(Parser &P);
/// `<...>`. Null after an error.
clang::TemplateArgumentListInfo *parseTemplateArguments(Parser &P);
inline bool atClosingAngle(const Parser &P) {
  return P.at(clang::tok::greater) || P.at(clang::tok::greatergreater);
}
void expectClosingAngle(Parser &P);

// UnknownNames.cpp

/// Reports that N was not found, unless an earlier error explains it.
[[gnu::cold]] void reportUnknownName(Parser &P, const Name &N, bool WantedType);
/// Whether N, which was not found and is followed by `(`, needs no checking as
/// a call: it is a misspelt `if` or the like, or an earlier error explains it.
bool dismissUnknownCallee(Parser &P, const Name &N);

// ParseType.cpp

bool isTypeKeyword(const Token &Tok);

/// The distance to the token after the brackets that open Ahead tokens on.
unsigned lookPastBrackets(const Parser &P, unsigned Ahead);

/// Whether `decltype(...)::` starts Ahead tokens on.
bool atDecltypeScope(const Parser &P, unsigned Ahead = 0);

/// `decltype(...)`. Null after an error.
clang::QualType parseDecltype(Parser &P);
/// Whether the token Ahead is a word such as `in` that acts as a modifier.
bool isModifier(const Parser &P, unsigned Ahead = 0);
/// Whether the token Ahead can only begin a declaration or a type.
bool beginsSpecifiers(const Parser &P, unsigned Ahead = 0);
/// Whether a type starts Ahead tokens on, and is not a constructor's name.
bool isTypeAhead(Parser &P, unsigned Ahead = 0);
/// Adds to Spec, which may hold attributes already.
void parseSpecifiers(Parser &P, sema::DeclSpec &Spec);
/// Likewise where no initializer can follow, and so `auto` is an error.
void parseSpecifiersWithoutAuto(Parser &P, sema::DeclSpec &Spec);
/// A type without a name, as in a cast. Null after an error.
clang::QualType parseType(Parser &P);

// ParseDeclarator.cpp

/// Consumes each `(` at the cursor, and returns their number.
unsigned openParentheses(Parser &P);
/// Consumes each `)` at the cursor, as long as one is Open.
void closeParentheses(Parser &P, unsigned &Open);
void parseDeclaratorName(Parser &P, sema::Declarator &D);
/// Also closes the parentheses that are Open.
clang::QualType parseArraySizes(Parser &P, clang::QualType Element,
                                unsigned Open = 0);
void parseArraySizes(Parser &P, sema::Declarator &D);

enum class DeclarationPlace : uint8_t { Statement, Condition, Parameter };

/// As isTypeAhead, but also where what looks like a constructor can be a
/// declaration, as `T(x);` can.
bool isDeclarationAhead(Parser &P, DeclarationPlace Place, unsigned Ahead = 0);
/// Whether the `(` Ahead tokens on opens parameters rather than arguments.
bool areParametersAhead(Parser &P, unsigned Ahead = 0);

// ParseAttributes.cpp

/// `[a] [[vk::b]]`.
void parseAttributes(Parser &P, sema::AttributeList &Out);
inline bool atDoubleBracket(const Parser &P, unsigned Ahead = 0) {
  return P.peek(Ahead).is(clang::tok::l_square) &&
         P.peek(Ahead + 1).is(clang::tok::l_square);
}
/// Semantics, `register`, `packoffset` and effect annotations. Stops at the
/// colon of a bit-field.
void parseAnnotations(Parser &P, sema::AttributeList &Out);

// ParseExpr.cpp

clang::Expr *parseExpression(Parser &P);
/// An expression without a top-level comma.
clang::Expr *parseAssignment(Parser &P);
/// An expression without a top-level assignment or comma.
clang::Expr *parseConditional(Parser &P);
/// An expression or a list in braces.
clang::Expr *parseInitializer(Parser &P);

// ParseStmt.cpp

void parseFunctionBody(Parser &P, clang::FunctionDecl *Function);

// ParseDecl.cpp

using DeclList = llvm::SmallVector<clang::Decl *, 2>;

/// One declaration of any kind that the current context allows.
DeclList parseDeclaration(Parser &P, sema::DeclSpec Spec = {});
/// Declarations up to a `}` or the end of the input.
void parseDeclarations(Parser &P);
/// What follows a variable's name, up to the `,` or `;`.
clang::VarDecl *parseVariable(Parser &P, sema::Declarator &D,
                              bool IsVisible = true);

// ParseFunction.cpp

/// From the `(` to the body or `;`. The function is not yet visible.
clang::FunctionDecl *parseSignature(Parser &P, sema::Declarator &D);
/// Declares the function D. Returns whether it had a body, which ends it.
bool parseFunction(Parser &P, sema::Declarator &D);
/// Parses the body at the cursor: now, after its struct, or when it is used.
void parseOrDelayBody(Parser &P, clang::FunctionDecl *Function);
void parseDelayedBodies(Parser &P, llvm::ArrayRef<PendingBody> Bodies);

// ParseTag.cpp

/// The keyword, attributes and name of a struct, class or interface.
sema::TagHead parseRecordHead(Parser &P, sema::AttributeList &Attributes);
/// Handles `public:`, and reports constructors and the like. Returns false if
/// the member at the cursor is an ordinary declaration.
bool parseSpecialMember(Parser &P);
/// The bases and the members.
void parseRecordDefinition(Parser &P, clang::CXXRecordDecl *Record);
/// A specifier that begins with `struct`, `class`, `interface` or `enum`.
void parseTagSpecifier(Parser &P, sema::DeclSpec &Spec);

// ParseTemplate.cpp

void parseTemplateDeclaration(Parser &P);

} // namespace hlslspv::parse
