/// Checks expressions and builds their nodes.
///
/// No function here takes or returns null. After an error the result is a
/// RecoveryExpr, and an operand that `containsErrors()` gives one silently.
#pragma once

#include "clang/AST/DeclarationName.h"
#include "clang/AST/NestedNameSpecifier.h"
#include "clang/AST/OperationKinds.h"
#include "clang/AST/Type.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {
class Expr;
class NamedDecl;
class TemplateArgumentListInfo;
class Token;
} // namespace clang

namespace hlslspv::sema {

class Context;

/// A name as written in an expression, with what lookup found for it.
struct NameReference {
  clang::DeclarationName Name;
  clang::SourceLocation Loc;
  /// May be empty where the name is called: it may be an intrinsic.
  llvm::ArrayRef<clang::NamedDecl *> Found = {};
  /// The `A::B::` before the name, if any.
  clang::NestedNameSpecifierLoc Qualifier = {};
  /// The `<...>` after the name, if any.
  const clang::TemplateArgumentListInfo *TemplateArguments = nullptr;
  /// Whether the qualifier or those arguments depend on a template parameter.
  bool IsDependent = false;
};

/// The arguments of a call or constructor, and the parentheses around them.
struct ArgumentList {
  llvm::ArrayRef<clang::Expr *> Values;
  clang::SourceRange Parens;
};

[[gnu::cold]] clang::Expr *
buildRecovery(Context &Ctx, clang::SourceRange Range,
              llvm::ArrayRef<clang::Expr *> Children = {});

/// \p Spelling is the whole literal. The parser joins what the lexer splits
/// (`1.#INF`) and splits what it joins (`1.xxx`, `0x1e+1`): the literal is the
/// first getNumericLiteralLength(Spelling) characters of a numeric token.
clang::Expr *buildNumericLiteral(Context &Ctx, llvm::StringRef Spelling,
                                 clang::SourceLocation Loc);
size_t getNumericLiteralLength(llvm::StringRef Spelling);
clang::Expr *buildBoolLiteral(Context &Ctx, bool Value,
                              clang::SourceLocation Loc);
clang::Expr *buildCharLiteral(Context &Ctx, const clang::Token &Tok);
clang::Expr *buildStringLiteral(Context &Ctx,
                                llvm::ArrayRef<clang::Token> Tokens);

/// A name that is not called: a variable, enumerator, template parameter, or
/// a field of `this`. The caller has reported names that lookup did not find.
clang::Expr *buildNameReference(Context &Ctx, const NameReference &Name);
clang::Expr *buildThis(Context &Ctx, clang::SourceLocation Loc);
clang::Expr *buildParen(Context &Ctx, clang::SourceRange Parens,
                        clang::Expr *Inner);

clang::Expr *buildUnary(Context &Ctx, clang::UnaryOperatorKind Op,
                        clang::SourceLocation OpLoc, clang::Expr *Operand);
/// Every binary operator: assignments and the comma too.
clang::Expr *buildBinary(Context &Ctx, clang::BinaryOperatorKind Op,
                         clang::SourceLocation OpLoc, clang::Expr *LHS,
                         clang::Expr *RHS);
/// Before HLSL 2021, `&&`, `||` and `?:` evaluate all operands and work on each
/// component; the condition of `?:` then has the result's shape, or is scalar.
clang::Expr *buildConditional(Context &Ctx, clang::Expr *Condition,
                              clang::SourceLocation QuestionLoc,
                              clang::Expr *IfTrue,
                              clang::SourceLocation ColonLoc,
                              clang::Expr *IfFalse);

/// `(T)Operand`.
clang::Expr *buildCast(Context &Ctx, clang::SourceRange Parens,
                       clang::QualType T, clang::Expr *Operand);
/// `T(Arguments)`.
clang::Expr *buildConstructor(Context &Ctx, clang::SourceLocation TypeLoc,
                              clang::QualType T, const ArgumentList &Arguments);
/// `{Elements}`, which has no type until checkInitializer gives it one.
clang::Expr *buildInitList(Context &Ctx, clang::SourceRange Braces,
                           llvm::ArrayRef<clang::Expr *> Elements);
/// \p Range runs from the keyword to the end of the operand.
clang::Expr *buildSizeOf(Context &Ctx, clang::SourceRange Range,
                         clang::QualType T);
clang::Expr *buildSizeOf(Context &Ctx, clang::SourceRange Range,
                         clang::Expr *Operand);

/// `Base.Name`, not called: a field, static member or swizzle. Members are
/// looked up here, so `Found` is left empty.
clang::Expr *buildMember(Context &Ctx, clang::Expr *Base,
                         clang::SourceLocation DotLoc,
                         const NameReference &Name);
clang::Expr *buildSubscript(Context &Ctx, clang::Expr *Base, clang::Expr *Index,
                            clang::SourceRange Brackets);

/// `Name(Arguments)`: a function, an intrinsic, a method of `this`, or a
/// variable with `operator()`. Reports a name that is none of these.
clang::Expr *buildCall(Context &Ctx, const NameReference &Name,
                       const ArgumentList &Arguments);
/// `Base.Name(Arguments)`. Members are looked up here.
clang::Expr *buildMethodCall(Context &Ctx, clang::Expr *Base,
                             clang::SourceLocation DotLoc,
                             const NameReference &Name,
                             const ArgumentList &Arguments);
/// `Callee(Arguments)` where the callee is not a name: `operator()`.
clang::Expr *buildObjectCall(Context &Ctx, clang::Expr *Callee,
                             const ArgumentList &Arguments);

/// The condition of an `if` or a loop, as a bool.
clang::Expr *checkCondition(Context &Ctx, clang::Expr *E);
/// The operand of a `switch`, as an integer scalar of 32 or 64 bits. Case
/// labels then go through convertImplicitly and evaluateInteger.
clang::Expr *checkSwitchCondition(Context &Ctx, clang::Expr *E);
/// An expression statement or a `for` increment.
clang::Expr *checkDiscarded(Context &Ctx, clang::Expr *E);
/// The initializer of a variable or default argument of type \p T: a list or
/// an expression. An unsized array in \p T gets its size.
clang::Expr *checkInitializer(Context &Ctx, clang::QualType &T,
                              clang::Expr *Init);
/// The value of an integer constant expression, or an error that says that
/// \p What ("an array size") must be one.
std::optional<int64_t> checkIntegerConstant(Context &Ctx, clang::Expr *E,
                                            llvm::StringRef What);

} // namespace hlslspv::sema
