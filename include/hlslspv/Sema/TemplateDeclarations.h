/// What the parser needs from templates.
///
/// A template is kept as a position in the token stream, and each
/// specialization is parsed from there with the parameters bound to its
/// arguments. So only an outline of a template is checked until it is used.
#pragma once

#include "hlslspv/Sema/AttributeChecks.h"
#include "hlslspv/Sema/Declarations.h"
#include "hlslspv/Sema/Scope.h"
#include "hlslspv/Sema/Templates.h"
#include <vector>

namespace hlslspv::sema {

/// An index into the preprocessed tokens.
using TokenIndex = unsigned;

struct WrittenParameter {
  clang::IdentifierInfo *Name = nullptr;
  clang::SourceLocation Loc;
  /// Type, Integral or Template.
  clang::TemplateArgument::ArgKind Kind = clang::TemplateArgument::Type;
  /// Where a value parameter's type is written.
  TokenIndex Type = 0;
  std::optional<TokenIndex> Default;
};

/// The outline of a type or template argument, as far as deduction can use it.
struct Pattern {
  enum KindType : uint8_t {
    /// Mentions no parameter; Key identifies it.
    Fixed,
    /// Mentions parameters that cannot be deduced; Key hashes its tokens.
    Opaque,
    /// The parameter whose position is Key.
    Parameter,
    /// Operands are the element and, if written, the size.
    Array,
    /// The one operand, with the qualifiers whose mask is Key.
    Qualified,
    /// `Template<Operands>`, `vector` and `matrix` included. Without a
    /// Template, it is the parameter whose position is Key.
    Specialization,
    /// Operands are the result and the parameters.
    Function,
  };

  KindType Kind = Fixed;
  uint64_t Key = 0;
  const clang::TemplateDecl *Template = nullptr;
  std::vector<Pattern> Operands = {};

  bool operator==(const Pattern &) const = default;
};

/// One `template <...>` declaration as it is written.
struct TemplateSource {
  std::vector<WrittenParameter> Parameters;
  clang::SourceRange Range;
  /// Where the declaration after `template <...>` begins. For a struct, where
  /// its bases or body begin; for an alias, its type.
  TokenIndex Start = 0;
  bool IsDefinition = false;
  /// A function's parameters; the arguments of a partial specialization; or
  /// the type of an alias.
  std::vector<Pattern> Patterns;
  /// A function's result.
  Pattern Result;
  /// The `<` of a partial specialization's arguments.
  TokenIndex Arguments = 0;
  /// Where it is written, and what the enclosing templates' parameters are.
  clang::DeclContext *Home = nullptr;
  TemplateBindings Bindings;
  /// Those of a struct, which each instance gets.
  AttributeList Attributes = {};
};

/// The parser, as templates use it. The caller has entered the right scope. A
/// null result means that an error was reported.
class TokenReplayer {
public:
  virtual clang::QualType replayType(TokenIndex Start) = 0;
  virtual std::optional<clang::TemplateArgumentLoc>
  replayArgument(TokenIndex Start) = 0;
  virtual bool replayArguments(TokenIndex Start,
                               clang::TemplateArgumentListInfo &Out) = 0;
  /// The function is visible nowhere. Sets Body to where that would begin.
  virtual clang::FunctionDecl *replaySignature(TokenIndex Start,
                                               TokenIndex &Body) = 0;
  virtual void replayBody(TokenIndex Start, clang::FunctionDecl *Function) = 0;
  virtual void replayRecord(TokenIndex Start, clang::CXXRecordDecl *Record) = 0;
  /// The variable is visible nowhere.
  virtual clang::VarDecl *replayVariable(TokenIndex Start) = 0;
  virtual void replayDeclaration(TokenIndex Start) = 0;

protected:
  ~TokenReplayer() = default;
};

void setTokenReplayer(Context &Ctx, TokenReplayer &Replayer);

/// D gives the name, its scope and the specifiers; its type is not used.
void declareFunctionTemplate(Context &Ctx, const Declarator &D,
                             TemplateSource Source);
void declareClassTemplate(Context &Ctx, const TagHead &Head,
                          TemplateSource Source);
void declareAliasTemplate(Context &Ctx, clang::IdentifierInfo *Name,
                          clang::SourceLocation Loc, TemplateSource Source);
void declareVariableTemplate(Context &Ctx, clang::IdentifierInfo *Name,
                             clang::SourceLocation Loc, TemplateSource Source);

/// Of a class or variable template; for the latter, explicit ones too.
void declarePartialSpecialization(Context &Ctx, clang::TemplateDecl *Template,
                                  TemplateSource Source);

/// `template <class T> void Box<T>::get() {...}`.
void declareOutOfLineMember(Context &Ctx, clang::ClassTemplateDecl *Template,
                            TemplateSource Source);

/// `template <> struct Box<int>`: the record to define. Null after an error.
clang::CXXRecordDecl *
declareExplicitSpecialization(Context &Ctx, clang::ClassTemplateDecl *Template,
                              clang::SourceLocation Loc,
                              const clang::TemplateArgumentListInfo &Arguments);

/// `template <> int f<int>(int)`: makes Function that specialization.
void declareExplicitSpecialization(
    Context &Ctx, clang::FunctionDecl *Function,
    const clang::TemplateArgumentListInfo &Arguments, bool IsDefinition);

/// `Template<Arguments>` for any template that gives a type. Null after an
/// error.
clang::QualType specializeType(Context &Ctx, clang::TemplateDecl *Template,
                               clang::SourceLocation Loc,
                               clang::TemplateArgumentListInfo &Arguments);

/// Null after an error.
clang::VarDecl *
specializeVariable(Context &Ctx, clang::VarTemplateDecl *Template,
                   clang::SourceLocation Loc,
                   const clang::TemplateArgumentListInfo &Arguments);

/// The pattern for `Template<Operands>`, with an alias seen through.
Pattern getSpecializationPattern(Context &Ctx,
                                 const clang::TemplateDecl *Template,
                                 std::vector<Pattern> Operands);

/// The literal that a value parameter's binding stands for at Loc.
clang::Expr *buildParameterValue(Context &Ctx, const clang::VarDecl *Binding,
                                 clang::SourceLocation Loc);

/// Leaves the body at Start unparsed until Function is used.
void deferBody(Context &Ctx, clang::FunctionDecl *Function, TokenIndex Start);

/// Parses the bodies that used functions still lack.
void instantiateUsedFunctions(Context &Ctx);

/// While alive, calls instantiate no bodies, as in `decltype` and `sizeof`.
class Unevaluated {
public:
  explicit Unevaluated(Context &Ctx);
  Unevaluated(const Unevaluated &) = delete;
  Unevaluated &operator=(const Unevaluated &) = delete;
  ~Unevaluated();

private:
  Context &Ctx;
  bool Outer;
};

} // namespace hlslspv::sema
