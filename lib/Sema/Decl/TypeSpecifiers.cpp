/// Built-in type names, arrays, and the modifiers that are part of a type.

#include "hlslspv/Sema/TypeSpecifiers.h"
#include "SizeLimits.h"
#include "hlslspv/Basic/Diagnostics/Declarations.h"
#include "hlslspv/Basic/Diagnostics/Direct3D.h"
#include "hlslspv/Basic/Limits.h"
#include "hlslspv/Sema/Context.h"
#include "hlslspv/Sema/Expressions.h"
#include "hlslspv/Sema/Scope.h"
#include "hlslspv/Sema/Templates.h"

using namespace clang;

namespace hlslspv::sema {

NamedDecl *declareBuiltinTypeName(Context &Ctx, IdentifierInfo &Name) {
  ASTContext &AST = Ctx.AST;
  TranslationUnitDecl *Unit = AST.getTranslationUnitDecl();
  bool Has16Bits = Ctx.Opts.Language.Enable16BitTypes;
  NamedDecl *Result = nullptr;
  auto MakeTypedef = [&](QualType Type) {
    return TypedefDecl::Create(AST, Unit, {}, {}, &Name,
                               AST.getTrivialTypeSourceInfo(Type));
  };
  if (auto Builtin = parseBuiltinTypeName(Name.getName(), Has16Bits)) {
    Result = MakeTypedef(getType(AST, Builtin->Type));
    if (Builtin->Needs16BitTypes && !Has16Bits)
      Result->setInvalidDecl();
  } else if (Name.isStr("string")) {
    Result = MakeTypedef(getStringType(AST));
  } else if (Name.isStr("vector") || Name.isStr("matrix")) {
    auto *Alias =
        TypeAliasDecl::Create(AST, Unit, {}, {}, &Name,
                              AST.getTrivialTypeSourceInfo(AST.DependentTy));
    auto *Template = TypeAliasTemplateDecl::Create(
        AST, Unit, {}, &Name,
        TemplateParameterList::Create(AST, {}, {}, {}, {}, nullptr), Alias);
    Alias->setDescribedAliasTemplate(Template);
    Result = Template;
  } else {
    return nullptr;
  }
  Result->setImplicit();
  Unit->addDecl(Result);
  return Result;
}

QualType getDeclaredType(Context &Ctx, TypeDecl *D, SourceLocation Loc) {
  if (D->isInvalidDecl()) {
    if (D->isImplicit())
      Ctx.report(Loc, diag::err_decl_needs_16bit_types) << D->getDeclName();
    return {};
  }
  if (const auto *Tag = dyn_cast<TagDecl>(D))
    return Ctx.AST.getCanonicalTagType(Tag);
  const auto *Typedef = cast<TypedefNameDecl>(D);
  if (isTemplateBinding(Ctx, D))
    return Typedef->getUnderlyingType();
  return Ctx.AST.getTypedefType(ElaboratedTypeKeyword::None, std::nullopt,
                                Typedef);
}

Shape::FormKind getNumericTemplateForm(const TemplateDecl *Template) {
  if (!Template->isImplicit() || !isa<TypeAliasTemplateDecl>(Template))
    return Shape::None;
  return Template->getName() == "vector" ? Shape::Vector : Shape::Matrix;
}

QualType buildNumericType(Context &Ctx, Shape::FormKind Form,
                          SourceLocation Loc,
                          const TemplateArgumentListInfo &Arguments) {
  bool IsMatrix = Form == Shape::Matrix;
  QualType Element = Ctx.AST.FloatTy;
  unsigned Sizes[] = {4, 4};
  for (auto [I, Written] : llvm::enumerate(Arguments.arguments())) {
    const TemplateArgument &Argument = Written.getArgument();
    bool IsType = Argument.getKind() == TemplateArgument::Type;
    if (I > (IsMatrix ? 2U : 1U) ||
        Argument.getKind() !=
            (I == 0 ? TemplateArgument::Type : TemplateArgument::Integral) ||
        (IsType &&
         !getShape(Argument.getAsType().getNonReferenceType()).isScalar())) {
      Ctx.report(Loc, diag::err_decl_bad_numeric_arguments) << IsMatrix;
      return {};
    }
    if (IsType) {
      Element = Argument.getAsType().getNonReferenceType();
      continue;
    }
    int64_t Size = *getIntegerArgument(Argument);
    if (Size < 1 || Size > 4) {
      Ctx.report(Written.getLocation(), diag::err_decl_bad_dimension)
          << IsMatrix << 4 << Size;
      return {};
    }
    Sizes[I - 1] = Size;
  }
  ScalarKind Kind = getShape(Element).Element;
  QualType Result = IsMatrix ? getMatrixType(Ctx.AST, Kind, Sizes[0], Sizes[1])
                             : getVectorType(Ctx.AST, Kind, Sizes[0]);
  if (Normalization N = getNormalization(Element); N != Normalization::None)
    return withNormalization(Ctx.AST, Result, N);
  return Result;
}

static QualType getArrayOf(ASTContext &AST, QualType Element,
                           std::optional<uint64_t> Size) {
  if (!Size)
    return AST.getIncompleteArrayType(Element, ArraySizeModifier::Normal, 0);
  return AST.getConstantArrayType(Element, llvm::APInt(64, *Size), nullptr,
                                  ArraySizeModifier::Normal, 0);
}

QualType buildArrayType(Context &Ctx, QualType Element, Expr *Size,
                        SourceLocation Loc) {
  if (Element.isNull() || !requireCompleteType(Ctx, Element, Loc))
    return {};
  if (!Size)
    return getArrayOf(Ctx.AST, Element, std::nullopt);
  std::optional<int64_t> Count =
      checkIntegerConstant(Ctx, Size, "an array size");
  if (!Count)
    return {};
  // As in C++, an empty array makes a substitution fail.
  if (*Count < (Ctx.Trap ? 1 : 0)) {
    Ctx.report(Size->getExprLoc(), diag::err_decl_bad_array_size) << *Count;
    return {};
  }
  // Clang would keep only the low 32 bits.
  if (!llvm::isUInt<32>(*Count)) {
    Ctx.report(Loc, diag::err_decl_too_large)
        << "this array" << limits::AggregateScalars << "scalars";
    return {};
  }
  QualType Result = getArrayOf(Ctx.AST, Element, *Count);
  return checkAggregateSize(Ctx, Result, Loc) ? Result : QualType();
}

/// Changes the innermost element of an array, or a type that is no array.
static QualType mapElement(ASTContext &AST, QualType Type,
                           llvm::function_ref<QualType(QualType)> Change) {
  const ArrayType *Array = AST.getAsArrayType(Type);
  if (!Array)
    return Change(Type);
  const auto *Sized = dyn_cast<ConstantArrayType>(Array);
  return getArrayOf(AST, mapElement(AST, Array->getElementType(), Change),
                    Sized ? std::optional(Sized->getZExtSize()) : std::nullopt);
}

static Shape getElementShape(QualType Type) {
  return getShape(QualType(Type->getBaseElementTypeUnsafe(), 0));
}

QualType applyUnsigned(Context &Ctx, QualType Type, SourceLocation Loc) {
  if (Type.isNull())
    return Type;
  Shape S = getShape(Type);
  if (!S || !isInteger(S.Element)) {
    Ctx.report(Loc, diag::err_decl_modifier_type)
        << "unsigned" << "an integer" << Type;
    return {};
  }
  using enum ScalarKind;
  for (auto [Signed, Unsigned] :
       {std::pair{Int, UInt}, std::pair{Int16, UInt16},
        std::pair{Int64, UInt64}, std::pair{Min12Int, Min16UInt},
        std::pair{Min16Int, Min16UInt},
        std::pair{NativeMin12Int, NativeMin16UInt},
        std::pair{NativeMin16Int, NativeMin16UInt}})
    if (S.Element == Signed)
      return getType(Ctx.AST, S.withElement(Unsigned));
  return Type;
}

static QualType setMajorness(ASTContext &AST, QualType Type, Majorness M) {
  return mapElement(AST, Type, [&](QualType Matrix) {
    return withMajorness(AST, Matrix, M);
  });
}

QualType applyMajorness(Context &Ctx, QualType Type, Majorness M,
                        SourceLocation Loc) {
  if (Type.isNull())
    return Type;
  if (getElementShape(Type).isMatrix()) {
    if (Majorness Old = getMajorness(Ctx.AST.getBaseElementType(Type));
        Old != Majorness::Unspecified && Old != M)
      Ctx.report(Loc, diag::err_majorness_conflict)
          << Type << (Old == Majorness::Row);
    return setMajorness(Ctx.AST, Type, M);
  }
  Ctx.report(Loc, diag::err_decl_modifier_type)
      << (M == Majorness::Row ? "row_major" : "column_major") << "a matrix"
      << Type;
  return Type;
}

QualType applyDefaultMajorness(Context &Ctx, QualType Type, Majorness M) {
  if (M == Majorness::Unspecified || Type.isNull() ||
      !getShape(Type).isMatrix() ||
      getMajorness(Type) != Majorness::Unspecified)
    return Type;
  return withMajorness(Ctx.AST, Type, M);
}

QualType applyNormalization(Context &Ctx, QualType Type, Normalization N,
                            SourceLocation Loc) {
  if (Type.isNull())
    return Type;
  if (Shape S = getElementShape(Type); S && isFloat(S.Element))
    return mapElement(Ctx.AST, Type, [&](QualType Element) {
      return withNormalization(Ctx.AST, Element, N);
    });
  Ctx.report(Loc, diag::err_decl_modifier_type)
      << (N == Normalization::SNorm ? "snorm" : "unorm") << "a floating-point"
      << Type;
  return Type;
}

QualType getConcreteType(Context &Ctx, QualType Type) {
  Shape S = getShape(Type);
  if (!S || !isLiteral(S.Element))
    return Type;
  return getType(Ctx.AST, S.withElement(getConcreteKind(S.Element)));
}

} // namespace hlslspv::sema
