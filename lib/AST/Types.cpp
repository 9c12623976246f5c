/// Maps HLSL's numeric types to Clang's and back.
#include "hlslspv/AST/Types.h"

#include "clang/AST/ASTContext.h"

using namespace clang;

namespace hlslspv {

/// The scalar for each of Clang's built-in types, as a table since every
/// operand is asked. Kinds that C++ lacks borrow types that HLSL has no use
/// for.
static constexpr auto ScalarShapes = [] {
  constexpr std::pair<BuiltinType::Kind, ScalarKind> Kinds[] = {
      {BuiltinType::Bool, ScalarKind::Bool},
      {BuiltinType::LongLong, ScalarKind::LiteralInt},
      {BuiltinType::SChar, ScalarKind::Min12Int},
      {BuiltinType::WChar_S, ScalarKind::Min16Int},
      {BuiltinType::WChar_U, ScalarKind::Min16Int},
      {BuiltinType::Char32, ScalarKind::Min16UInt},
      {BuiltinType::UChar, ScalarKind::NativeMin12Int},
      {BuiltinType::Char8, ScalarKind::NativeMin16Int},
      {BuiltinType::Char16, ScalarKind::NativeMin16UInt},
      {BuiltinType::Short, ScalarKind::Int16},
      {BuiltinType::UShort, ScalarKind::UInt16},
      {BuiltinType::Int, ScalarKind::Int},
      {BuiltinType::UInt, ScalarKind::UInt},
      {BuiltinType::Long, ScalarKind::Int64},
      {BuiltinType::ULong, ScalarKind::UInt64},
      {BuiltinType::Int128, ScalarKind::PackedInt8},
      {BuiltinType::UInt128, ScalarKind::PackedUInt8},
      {BuiltinType::LongDouble, ScalarKind::LiteralFloat},
      {BuiltinType::Float128, ScalarKind::Min10Float},
      {BuiltinType::BFloat16, ScalarKind::Min16Float},
      {BuiltinType::ShortAccum, ScalarKind::NativeMin10Float},
      {BuiltinType::Ibm128, ScalarKind::NativeMin16Float},
      {BuiltinType::Half, ScalarKind::Float16},
      {BuiltinType::Float16, ScalarKind::Half},
      {BuiltinType::Float, ScalarKind::Float},
      {BuiltinType::Double, ScalarKind::Double},
  };
  std::array<Shape, BuiltinType::LastKind + 1> Shapes{};
  for (auto [Builtin, Kind] : Kinds)
    Shapes[Builtin] = Shape::scalar(Kind);
  return Shapes;
}();

static Shape getScalarShape(const Type &T) {
  const auto *Builtin = dyn_cast<BuiltinType>(&T);
  return Builtin ? ScalarShapes[Builtin->getKind()] : Shape{};
}

QualType getScalarType(const ASTContext &AST, ScalarKind K) {
  static constexpr CanQualType ASTContext::*Members[] = {
      &ASTContext::BoolTy,       &ASTContext::LongLongTy,
      &ASTContext::SignedCharTy, &ASTContext::WCharTy,
      &ASTContext::Char32Ty,     &ASTContext::UnsignedCharTy,
      &ASTContext::Char8Ty,      &ASTContext::Char16Ty,
      &ASTContext::ShortTy,      &ASTContext::UnsignedShortTy,
      &ASTContext::IntTy,        &ASTContext::UnsignedIntTy,
      &ASTContext::LongTy,       &ASTContext::UnsignedLongTy,
      &ASTContext::Int128Ty,     &ASTContext::UnsignedInt128Ty,
      &ASTContext::LongDoubleTy, &ASTContext::Float128Ty,
      &ASTContext::BFloat16Ty,   &ASTContext::ShortAccumTy,
      &ASTContext::Ibm128Ty,     &ASTContext::HalfTy,
      &ASTContext::Float16Ty,    &ASTContext::FloatTy,
      &ASTContext::DoubleTy};
  return AST.*Members[static_cast<unsigned>(K)];
}

[[gnu::noinline]] static Shape getEnumShape(const EnumType &Enum) {
  QualType Underlying = Enum.getDecl()->getDefinitionOrSelf()->getIntegerType();
  return Underlying.isNull() ? Shape::scalar(ScalarKind::Int)
                             : getShape(Underlying);
}

Shape getShape(QualType T) {
  const Type &Canonical = *T->getCanonicalTypeInternal();
  if (isa<BuiltinType>(Canonical))
    return getScalarShape(Canonical);
  if (isa<ExtVectorType>(Canonical)) {
    const auto &Vector = cast<ExtVectorType>(Canonical);
    Shape S = getScalarShape(*Vector.getElementType());
    return S ? Shape::vector(S.Element, Vector.getNumElements()) : S;
  }
  if (isa<ConstantMatrixType>(Canonical)) {
    const auto &Matrix = cast<ConstantMatrixType>(Canonical);
    Shape S = getScalarShape(*Matrix.getElementType());
    return S ? Shape::matrix(S.Element, Matrix.getNumRows(),
                             Matrix.getNumColumns())
             : S;
  }
  return isa<EnumType>(Canonical) ? getEnumShape(cast<EnumType>(Canonical))
                                  : Shape{};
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
  if (!T->isPointerType() && !T->isArrayType())
    return false;
  const Type *Element = T->getPointeeOrArrayElementType();
  return Element->isCharType() && !getShape(QualType(Element, 0));
}

QualType getStringType(const ASTContext &AST) {
  return AST.getPointerType(AST.CharTy.withConst());
}

bool isEmptyArray(QualType T) {
  const auto *Array = dyn_cast<ConstantArrayType>(T.getCanonicalType());
  return Array && Array->isZeroSize();
}

} // namespace hlslspv
