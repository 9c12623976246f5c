/// Checks template arguments, and binds parameters to them.

#include "State.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/Basic/Diagnostics/Templates.h"
#include "hlslspv/Sema/Templates.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::sema {

std::optional<int64_t> getIntegerArgument(const TemplateArgument &Argument) {
  if (Argument.getKind() == TemplateArgument::Expression)
    return evaluateInteger(*Argument.getAsExpr());
  if (Argument.getKind() != TemplateArgument::Integral)
    return std::nullopt;
  return Argument.getAsIntegral().extOrTrunc(64).getSExtValue();
}

TemplateArgument makeIntegerArgument(ASTContext &AST, QualType T,
                                     int64_t Value) {
  ScalarKind Kind = getShape(T).Element;
  llvm::APInt Bits(getBitWidth(Kind),
                   ConstantScalar::fromInteger(Kind, Value).bits());
  return {AST, llvm::APSInt(Bits, !isSignedInteger(Kind)), T};
}

static Expr *buildLiteral(ASTContext &AST, int64_t Value, QualType Type,
                          SourceLocation Loc) {
  ScalarKind Kind = getShape(Type).Element;
  // Clang's widths for the types that these kinds borrow are too small.
  if (isAnyMinPrecision(Kind))
    Kind = ScalarKind::Int64;
  QualType Scalar = getScalarType(AST, Kind);
  Expr *Literal = nullptr;
  if (Kind == ScalarKind::Bool)
    Literal = CXXBoolLiteralExpr::Create(AST, Value != 0, Scalar, Loc);
  else
    Literal = IntegerLiteral::Create(
        AST, llvm::APInt(64, Value).zextOrTrunc(AST.getIntWidth(Scalar)),
        Scalar, Loc);
  if (ASTContext::hasSameUnqualifiedType(Type, Scalar))
    return Literal;
  return ImplicitCastExpr::Create(AST, Type.getUnqualifiedType(),
                                  CK_IntegralCast, Literal, nullptr, VK_PRValue,
                                  {});
}

Expr *buildParameterValue(Context &Ctx, const VarDecl *Binding,
                          SourceLocation Loc) {
  return buildLiteral(Ctx.AST, evaluateInteger(*Binding->getInit()).value_or(0),
                      Binding->getType(), Loc);
}

static NamedDecl *createBinding(ASTContext &AST, const WrittenParameter &P,
                                const TemplateArgument &Argument) {
  DeclContext *Unit = AST.getTranslationUnitDecl();
  if (P.Kind == TemplateArgument::Template) {
    auto *Using =
        UsingDecl::Create(AST, Unit, P.Loc, {}, {P.Name, P.Loc}, false);
    return UsingShadowDecl::Create(
        AST, Unit, P.Loc, P.Name, Using,
        Argument.getAsTemplate().getAsTemplateDecl());
  }
  if (P.Kind == TemplateArgument::Type)
    return TypedefDecl::Create(
        AST, Unit, P.Loc, P.Loc, P.Name,
        AST.getTrivialTypeSourceInfo(Argument.getAsType(), P.Loc));
  QualType Type = Argument.getIntegralType();
  auto *Var = VarDecl::Create(AST, Unit, P.Loc, P.Loc, P.Name, Type.withConst(),
                              nullptr, SC_Static);
  Var->setInit(buildLiteral(AST, *getIntegerArgument(Argument), Type, P.Loc));
  return Var;
}

static TemplateBindings bindParameters(Context &Ctx,
                                       const TemplateSource &Source,
                                       ArrayRef<TemplateArgument> Arguments) {
  SmallVector<NamedDecl *, 8> Bindings(Source.Bindings);
  for (auto [Parameter, Argument] : llvm::zip(Source.Parameters, Arguments)) {
    Bindings.push_back(createBinding(Ctx.AST, Parameter, Argument));
    Bindings.back()->setImplicit();
  }
  return TemplateBindings(Bindings).copy(Ctx.AST.getAllocator());
}

SourceScope::SourceScope(Context &Ctx, const TemplateSource &Source,
                         ArrayRef<TemplateArgument> Arguments)
    : TemplateScope(Ctx, Source.Home, bindParameters(Ctx, Source, Arguments),
                    Source.Range.getEnd()) {}

/// Converts a value to the type of its parameter. Null after an error.
static TemplateArgument convertValue(Context &Ctx, const WrittenParameter &P,
                                     const TemplateArgument &Argument) {
  QualType Type = getTemplateState(Ctx).Replayer->replayType(P.Type);
  if (Type.isNull())
    return {};
  Shape S = getShape(Type);
  if (!S.isScalar() || isFloat(S.Element)) {
    Ctx.report(P.Loc, diag::err_template_parameter_type) << Type;
    return {};
  }
  return makeIntegerArgument(Ctx.AST,
                             Type.getCanonicalType().getUnqualifiedType(),
                             *getIntegerArgument(Argument));
}

bool useDefaultsOfBareTemplate(Context &Ctx, TemplateArgument &Argument,
                               SourceLocation Loc) {
  if (Argument.getKind() != TemplateArgument::Template)
    return true;
  TemplateArgumentListInfo None;
  QualType Type = specializeType(
      Ctx, Argument.getAsTemplate().getAsTemplateDecl(), Loc, None);
  Argument = Type;
  return !Type.isNull();
}

bool completeArguments(Context &Ctx, const NamedDecl *Template,
                       const TemplateSource &Source, SourceLocation Loc,
                       TemplateArguments &Arguments) {
  auto ReportCount = [&](bool TooMany) {
    Ctx.report(Loc, diag::err_template_argument_count)
        << TooMany << Template->getDeclName();
    return false;
  };
  if (Arguments.size() > Source.Parameters.size())
    return ReportCount(true);
  Arguments.resize(Source.Parameters.size());
  for (auto [I, P, Argument] : llvm::enumerate(Source.Parameters, Arguments)) {
    // A default, or a value's type, can use the parameters before it.
    std::optional<SourceScope> Scope;
    if (P.Kind == TemplateArgument::Integral || Argument.isNull())
      Scope.emplace(Ctx, Source, ArrayRef(Arguments).take_front(I));
    if (Argument.isNull()) {
      if (!P.Default)
        return ReportCount(false);
      Instantiating Guard(Ctx, createFrame(Ctx, Template, Loc), false);
      auto Default =
          Guard ? getTemplateState(Ctx).Replayer->replayArgument(*P.Default)
                : std::nullopt;
      if (!Default)
        return false;
      Argument = Default->getArgument();
    }
    if (P.Kind == TemplateArgument::Type &&
        !useDefaultsOfBareTemplate(Ctx, Argument, Loc))
      return false;
    if (Argument.getKind() != P.Kind) {
      Ctx.report(Loc, diag::err_template_argument_kind)
          << unsigned(I + 1) << Template->getDeclName()
          << (P.Kind == TemplateArgument::Template
                  ? 2
                  : P.Kind == TemplateArgument::Type);
      return false;
    }
    if (P.Kind == TemplateArgument::Integral)
      Argument = convertValue(Ctx, P, Argument);
    else if (P.Kind == TemplateArgument::Type)
      Argument = Argument.getAsType().getCanonicalType();
    if (Argument.isNull())
      return false;
  }
  return true;
}

TemplateArguments getArguments(const TemplateArgumentListInfo &Written) {
  TemplateArguments Result;
  for (const TemplateArgumentLoc &Argument : Written.arguments())
    Result.push_back(Argument.getArgument());
  return Result;
}

} // namespace hlslspv::sema
