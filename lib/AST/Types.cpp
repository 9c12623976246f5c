/// Maps HLSL's numeric types to Clang's and back.
#include "hlslspv/AST/Types.h"

#include "clang/AST/ASTContext.h"

using namespace clang;

namespace hlslspv {

/// Kinds that C++ lacks borrow built-in types that HLSL has no use for.
static std::optional<ScalarKind> getKind(const Type &T) {
  const auto *Builtin = dyn_cast<BuiltinType>(&T);
  if (!Builtin)
    return std::nullopt;
  switch (Builtin->getKind()) {
  case BuiltinType::Bool:
    return ScalarKind::Bool;
  case BuiltinType::LongLong:
    return ScalarKind::LiteralInt;
  case BuiltinType::WChar_S:
  case BuiltinType::WChar_U:
    return ScalarKind::Min16Int;
  case BuiltinType::Char32:
    return ScalarKind::Min16UInt;
  case BuiltinType::Short:
    return ScalarKind::Int16;
  case BuiltinType::UShort:
    return ScalarKind::UInt16;
  case BuiltinType::Int:
    return ScalarKind::Int;
  case BuiltinType::UInt:
    return ScalarKind::UInt;
  case BuiltinType::Long:
    return ScalarKind::Int64;
  case BuiltinType::ULong:
    return ScalarKind::UInt64;
  case BuiltinType::Int128:
    return ScalarKind::PackedInt8;
  case BuiltinType::UInt128:
    return ScalarKind::PackedUInt8;
  case BuiltinType::LongDouble:
    return ScalarKind::LiteralFloat;
  case BuiltinType::BFloat16:
    return ScalarKind::Min16Float;
  case BuiltinType::Half:
    return ScalarKind::Float16;
  case BuiltinType::Float16:
    return ScalarKind::Half;
  case BuiltinType::Float:
    return ScalarKind::Float;
  case BuiltinType::Double:
    return ScalarKind::Double;
  default:
    return std::nullopt;
  }
}

QualType getScalarType(const ASTContext &AST, ScalarKind K) {
  static constexpr CanQualType ASTContext::*Members[] = {
      &ASTContext::BoolTy,       &ASTContext::LongLongTy,
      &ASTContext::WCharTy,      &ASTContext::Char32Ty,
      &ASTContext::ShortTy,      &ASTContext::UnsignedShortTy,
      &ASTContext::IntTy,        &ASTContext::UnsignedIntTy,
      &ASTContext::LongTy,       &ASTContext::UnsignedLongTy,
      &ASTContext::Int128Ty,     &ASTContext::UnsignedInt128Ty,
      &ASTContext::LongDoubleTy, &ASTContext::BFloat16Ty,
      &ASTContext::HalfTy,       &ASTContext::Float16Ty,
      &ASTContext::FloatTy,      &ASTContext::DoubleTy};
  return AST.*Members[static_cast<unsigned>(K)];
}

Shape getShape(QualType T) {
  const Type *Canonical = T->getCanonicalTypeInternal().getTypePtr();
  if (std::optional<ScalarKind> K = getKind(*Canonical))
    return Shape::scalar(*K);
  if (const auto *Vector = dyn_cast<ExtVectorType>(Canonical)) {
    if (std::optional<ScalarKind> K = getKind(*Vector->getElementType()))
      return Shape::vector(*K, Vector->getNumElements());
  } else if (const auto *Matrix = dyn_cast<ConstantMatrixType>(Canonical)) {
    if (std::optional<ScalarKind> K = getKind(*Matrix->getElementType()))
      return Shape::matrix(*K, Matrix->getNumRows(), Matrix->getNumColumns());
  } else if (const auto *Enum = dyn_cast<EnumType>(Canonical)) {
    QualType Underlying =
        Enum->getDecl()->getDefinitionOrSelf()->getIntegerType();
    return Underlying.isNull() ? Shape::scalar(ScalarKind::Int)
                               : getShape(Underlying);
  }
  return {};
}

QualType getType(const ASTContext &AST, Shape S) {
  QualType Element = getScalarType(AST, S.Element);
  if (S.isVector())
    return AST.getExtVectorType(Element, S.Columns);
  if (S.isMatrix())
    return AST.getConstantMatrixType(Element, S.Rows, S.Columns);
  return Element;
}

/// Clang prints a MacroQualifiedType as its keyword and keeps it through
/// substitution, provided that it wraps an AttributedType.
static QualType withKeyword(ASTContext &AST, QualType T, StringRef Keyword) {
  QualType Plain = T.getLocalUnqualifiedType();
  QualType Attributed = AST.getAttributedType(attr::AnnotateType, Plain, Plain);
  return AST.getQualifiedType(
      AST.getMacroQualifiedType(Attributed, &AST.Idents.get(Keyword)),
      T.getLocalQualifiers());
}

/// The outermost of two keywords on \p T or its elements: 1, 2, or 0 for none.
static uint8_t findKeyword(QualType T, StringRef First, StringRef Second) {
  const Type *Current = T.getTypePtr();
  while (true) {
    if (const auto *Keyword = dyn_cast<MacroQualifiedType>(Current)) {
      StringRef Name = Keyword->getMacroIdentifier()->getName();
      if (Name == First || Name == Second)
        return Name == First ? 1 : 2;
    }
    const Type *Next = nullptr;
    if (const auto *Array = dyn_cast<ArrayType>(Current))
      Next = Array->getElementType().getTypePtr();
    else if (const auto *Vector = dyn_cast<VectorType>(Current))
      Next = Vector->getElementType().getTypePtr();
    else
      Next =
          Current->getLocallyUnqualifiedSingleStepDesugaredType().getTypePtr();
    if (Next == Current)
      return 0;
    Current = Next;
  }
}

QualType withMajorness(ASTContext &AST, QualType T, Majorness M) {
  if (M == Majorness::Unspecified)
    return T;
  return withKeyword(AST, T,
                     M == Majorness::Row ? "row_major" : "column_major");
}

QualType withNormalization(ASTContext &AST, QualType T, Normalization N) {
  if (N == Normalization::None)
    return T;
  return withKeyword(AST, T, N == Normalization::SNorm ? "snorm" : "unorm");
}

Majorness getMajorness(QualType T) {
  return static_cast<Majorness>(findKeyword(T, "row_major", "column_major"));
}

Normalization getNormalization(QualType T) {
  return static_cast<Normalization>(findKeyword(T, "snorm", "unorm"));
}

bool isStringType(QualType T) {
  return (T->isPointerType() || T->isArrayType()) &&
         T->getPointeeOrArrayElementType()->isCharType();
}

QualType getStringType(const ASTContext &AST) {
  return AST.getPointerType(AST.CharTy.withConst());
}

} // namespace hlslspv
