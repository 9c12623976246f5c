/// Declares and specializes the templates of built-in objects.
#include "State.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Basic/Diagnostics/InlineSpirv.h"
#include "hlslspv/Sema/Builtins.h"
#include "hlslspv/Sema/Rules.h"
#include "hlslspv/Sema/Templates.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

/// A letter for each parameter: `t` a type, `u` an integer, `*` any number of
/// types. A capital has a default: float4, or 0.
StringRef parameterLetters(ObjectParams Params) {
  switch (Params) {
  case ObjectParams::None:
    return "";
  case ObjectParams::Texel:
    return "T";
  case ObjectParams::TexelAndSamples:
    return "TU";
  case ObjectParams::Element:
    return "t";
  case ObjectParams::ElementAndCount:
  case ObjectParams::TypeAndValue:
    return "tu";
  case ObjectParams::ElementAndAlignment:
    return "tU";
  case ObjectParams::Id:
    return "u";
  case ObjectParams::RayFlags:
    return "uU";
  case ObjectParams::Opcode:
    return "u*";
  case ObjectParams::SizedOpcode:
    return "uuu*";
  }
  llvm_unreachable("unknown parameters");
}

bool isIntegerLetter(char Letter) { return Letter == 'u' || Letter == 'U'; }

NamedDecl *makeParameter(ASTContext &AST, DeclContext &Scope, char Letter,
                         unsigned Position) {
  if (!isIntegerLetter(Letter))
    return TemplateTypeParmDecl::Create(AST, &Scope, {}, {}, 0, Position,
                                        nullptr, /*Typename=*/true,
                                        /*ParameterPack=*/Letter == '*');
  QualType UInt = getScalarType(AST, ScalarKind::UInt);
  return NonTypeTemplateParmDecl::Create(AST, &Scope, {}, {}, 0, Position,
                                         nullptr, UInt, /*ParameterPack=*/false,
                                         AST.getTrivialTypeSourceInfo(UInt));
}

TemplateArgument defaultArgument(ASTContext &AST, char Letter) {
  if (isIntegerLetter(Letter))
    return makeIntegerArgument(AST, getScalarType(AST, ScalarKind::UInt), 0);
  return getVectorType(AST, ScalarKind::Float, 4);
}

/// Checks that `Written` is of the kind that `Letter` asks for.
std::optional<TemplateArgument> convertArgument(Context &Ctx,
                                                const ObjectRow &Row,
                                                char Letter, QualType Integer,
                                                const TemplateArgument &Written,
                                                SourceLocation Loc) {
  bool WantsInteger = isIntegerLetter(Letter);
  if (!WantsInteger && Written.getKind() == TemplateArgument::Type)
    return Written;
  if (std::optional<int64_t> Value = getIntegerArgument(Written);
      Value && WantsInteger)
    return makeIntegerArgument(Ctx.AST, Integer, *Value);
  Ctx.report(Loc, diag::err_object_argument_kind) << Row.Name << WantsInteger;
  return std::nullopt;
}

/// The type of the integer parameter that follows `Earlier`.
QualType integerParameterType(ASTContext &AST, const ObjectRow &Row,
                              ArrayRef<TemplateArgument> Earlier) {
  if (Row.Params == ObjectParams::TypeAndValue && !Earlier.empty()) {
    Shape Given = getShape(Earlier.front().getAsType());
    if (Given.isScalar() && !isFloat(Given.Element))
      return getScalarType(AST, Given.Element);
  }
  return getScalarType(AST, ScalarKind::UInt);
}

bool convertArguments(Context &Ctx, const ObjectRow &Row, SourceLocation Loc,
                      ArrayRef<TemplateArgumentLoc> Written,
                      SmallVectorImpl<TemplateArgument> &Converted) {
  StringRef Letters = parameterLetters(Row.Params);
  bool HasPack = Letters.consume_back("*");
  bool TooFew = Written.size() < Letters.rtrim("TU").size();
  if (TooFew || (!HasPack && Written.size() > Letters.size())) {
    Ctx.report(Loc, diag::err_object_argument_count) << !TooFew << Row.Name;
    return false;
  }
  for (auto [Index, Argument] : llvm::enumerate(Written)) {
    std::optional<TemplateArgument> Result =
        convertArgument(Ctx, Row, Index < Letters.size() ? Letters[Index] : 't',
                        integerParameterType(Ctx.AST, Row, Converted),
                        Argument.getArgument(), Loc);
    if (!Result)
      return false;
    Converted.push_back(*Result);
  }
  for (char Letter : Letters.substr(Written.size()))
    Converted.push_back(defaultArgument(Ctx.AST, Letter));
  if (HasPack) {
    TemplateArgument Pack = TemplateArgument::CreatePackCopy(
        Ctx.AST, ArrayRef(Converted).drop_front(Letters.size()));
    Converted.truncate(Letters.size());
    Converted.push_back(Pack);
  }
  return true;
}

bool isTexelType(QualType T) {
  constexpr unsigned MaxBits = 128;
  Shape Texel = getShape(T);
  return Texel && !Texel.isMatrix() && Texel.size() <= 4 &&
         Texel.size() * getBitWidth(Texel.Element) <= MaxBits;
}

bool checkElement(Context &Ctx, const ObjectRow &Row, QualType Element,
                  SourceLocation Loc) {
  auto Refuse = [&](const Diag &Why) {
    Ctx.report(Loc, Why) << Row.Name << Element;
    return false;
  };
  if (Row.isImage())
    return isTexelType(Element) || Refuse(diag::err_texel_type);
  if (Row.Kind == ObjectKind::SpirvLiteral &&
      !objectInfo(Element).is(ObjectKind::IntegralConstant)) {
    Ctx.report(Loc, diag::err_spirv_literal_type) << Element;
    return false;
  }
  if (Row.Kind == ObjectKind::BufferPointer)
    notePointee(Ctx, Element, Loc);
  if (!Row.isBuffer() && !Row.isPatch() && !Row.isStream())
    return true;
  if (!requireCompleteType(Ctx, Element, Loc))
    return false;
  if (Row.isConstantView() && !getStruct(Element))
    return Refuse(diag::err_constant_view_element);
  return !containsResource(Element) || Refuse(diag::err_element_has_resource);
}

bool checkArguments(Context &Ctx, const ObjectRow &Row,
                    ArrayRef<TemplateArgument> Arguments, SourceLocation Loc) {
  constexpr uint64_t MaxControlPoints = 32;
  if (Row.isPatch()) {
    uint64_t Points = Arguments[1].getAsIntegral().getZExtValue();
    if (Points == 0 || Points > MaxControlPoints) {
      Ctx.report(Loc, diag::err_patch_size) << Points;
      return false;
    }
  }
  return Arguments.front().getKind() != TemplateArgument::Type ||
         checkElement(Ctx, Row, Arguments.front().getAsType(), Loc);
}

bool hasMeaningfulSugar(const TemplateArgument &Argument) {
  return Argument.getKind() == TemplateArgument::Type &&
         (getMajorness(Argument.getAsType()) != Majorness::Unspecified ||
          getNormalization(Argument.getAsType()) != Normalization::None);
}

} // namespace

ClassTemplateDecl *declareObjectTemplate(Context &Ctx, DeclContext &Scope,
                                         const ObjectRow &Row) {
  ASTContext &AST = Ctx.AST;
  SmallVector<NamedDecl *, 4> Parameters;
  for (char Letter : parameterLetters(Row.Params))
    Parameters.push_back(makeParameter(AST, Scope, Letter, Parameters.size()));
  IdentifierInfo *Name = &AST.Idents.get(Row.Name);
  auto *Pattern =
      CXXRecordDecl::Create(AST, TagTypeKind::Struct, &Scope, {}, {}, Name);
  auto *Template = ClassTemplateDecl::Create(
      AST, &Scope, {}, Name,
      TemplateParameterList::Create(AST, {}, {}, Parameters, {}, nullptr),
      Pattern);
  Pattern->setDescribedClassTemplate(Template);
  tagObject(*Pattern, Row);
  return Template;
}

bool isObjectTemplate(const ClassTemplateDecl &Template) {
  return objectRow(*Template.getTemplatedDecl()) != nullptr;
}

QualType getObjectSpecialization(Context &Ctx, ClassTemplateDecl &Template,
                                 ArrayRef<TemplateArgument> Arguments) {
  ASTContext &AST = Ctx.AST;
  SmallVector<TemplateArgument, 4> Canonical(Arguments);
  AST.canonicalizeTemplateArguments(Canonical);
  void *InsertAt = nullptr;
  auto *Special = Template.findSpecialization(Canonical, InsertAt);
  if (!Special) {
    Special = ClassTemplateSpecializationDecl::Create(
        AST, TagTypeKind::Struct, Template.getDeclContext(), {}, {}, &Template,
        Canonical, /*StrictPackMatch=*/false, nullptr);
    Template.AddSpecialization(Special, InsertAt);
    Special->setImplicit();
    Special->setSpecializationKind(TSK_ImplicitInstantiation);
    Special->startDefinition();
    Special->completeDefinition();
  }
  QualType Plain = AST.getCanonicalTagType(Special);
  if (!hasMeaningfulSugar(Arguments.front()))
    return Plain;
  return AST.getTemplateSpecializationType(ElaboratedTypeKeyword::None,
                                           TemplateName(&Template), Arguments,
                                           Canonical, Plain);
}

QualType specializeObject(Context &Ctx, ClassTemplateDecl &Template,
                          SourceLocation NameLoc,
                          TemplateArgumentListInfo &Args) {
  const ObjectRow &Row = *objectRow(*Template.getTemplatedDecl());
  SmallVector<TemplateArgument, 4> Arguments;
  if (!convertArguments(Ctx, Row, NameLoc, Args.arguments(), Arguments) ||
      !checkArguments(Ctx, Row, Arguments, NameLoc))
    return {};
  QualType Object = getObjectSpecialization(Ctx, Template, Arguments);
  auto *Special =
      cast<ClassTemplateSpecializationDecl>(Object->getAsCXXRecordDecl());
  if (Special->getPointOfInstantiation().isInvalid())
    Special->setPointOfInstantiation(NameLoc);
  if (!Ctx.Opts.ReflectDecorations || Args.size() == 0)
    return Object;
  // -fspv-reflect spells the arguments that were written.
  return Ctx.AST.getTemplateSpecializationType(
      ElaboratedTypeKeyword::None, TemplateName(&Template),
      ArrayRef(Arguments).take_front(Args.size()), {},
      Object.getCanonicalType());
}

} // namespace hlslspv::sema
