/// Deduces the generic types of a signature from a call.
#include "Signature.h"
#include "Expr/LiteralRanges.h"
#include "Expr/Support.h"
#include "State.h"
#include "hlslspv/Sema/Conversions.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace hlslspv::sema {
namespace {

/// Widens a scalar to the other shape, and otherwise keeps the smaller sizes.
Shape mergeShapes(Shape Common, Shape Next) {
  if (Common.isScalar() || Next.isScalar())
    return Common.isScalar() ? Next : Common;
  if (Common.Form != Next.Form)
    return {};
  Common.Rows = std::min(Common.Rows, Next.Rows);
  Common.Columns = std::min(Common.Columns, Next.Columns);
  return Common;
}

/// The type of toConcreteRValue(Argument), which would change the argument.
QualType concreteType(Context &Ctx, const Expr *Argument) {
  Shape S = getShape(Argument->getType());
  return isLiteral(S.Element)
             ? getType(Ctx.AST, S.withElement(getNaturalKind(Argument)))
             : withoutConst(Ctx, Argument->getType());
}

ScalarKind plainKind(QualType T) {
  ScalarKind Kind = getShape(T).Element;
  bool IsPacked =
      Kind == ScalarKind::PackedInt8 || Kind == ScalarKind::PackedUInt8;
  return IsPacked ? ScalarKind::UInt : Kind;
}

/// DXC goes by how it is written, not by its value: a number is unsigned unless
/// negated, and unsigned beats signed.
bool isUnsignedLiteral(const Expr *E) {
  if (const auto *Number = dyn_cast<IntegerLiteral>(E))
    return Number->getValue().isIntN(32);
  if (const auto *Unary = dyn_cast<UnaryOperator>(E);
      Unary && Unary->getOpcode() == UO_Minus)
    return false;
  return llvm::any_of(getLiteralOperands(*E), isUnsignedLiteral);
}

bool isSampler(QualType T) {
  const ObjectInfo Object = objectInfo(T);
  return Object && Object->isSampler();
}

bool isUAV(QualType T) {
  const ObjectInfo Object = objectInfo(T);
  return Object && (Object->isWritable() || Object->isNodeObject());
}

/// The values of a signature's generic types.
class Deduction {
public:
  Deduction(const Attempt &A, ArrayRef<TypePattern> Parameters)
      : A(A), Args(A.Call.Args), Parameters(Parameters) {}

  /// Returns the argument that contradicts the others, if one does.
  std::optional<unsigned> run();

  /// The type that `P` stands for, given its argument; null if it refuses it.
  QualType resolve(const TypePattern &P, Expr *Argument) const;

private:
  std::optional<unsigned> deduceShape();
  std::optional<unsigned> deduceKind();
  void deduceWholeType();
  QualType resolveNumeric(const TypePattern &P, ScalarKind Element) const;
  QualType resolveInteger(Expr *Argument) const;

  const Attempt &A;
  ArrayRef<Expr *> Args;
  ArrayRef<TypePattern> Parameters;
  ScalarKind Kind = ScalarKind::Float;
  Shape Form = Shape::scalar(ScalarKind::Float);
  QualType Whole;
};

std::optional<unsigned> Deduction::run() {
  if (A.Row.Signature.HasWholeType)
    deduceWholeType();
  if (std::optional<unsigned> Bad = deduceShape())
    return Bad;
  return deduceKind();
}

void Deduction::deduceWholeType() {
  Whole = explicitType(A.Call);
  if (!Whole.isNull())
    return;
  Whole = getScalarType(A.Ctx.AST, ScalarKind::UInt);
  for (auto [P, Argument] : llvm::zip(Parameters, Args)) {
    if (P.Base != TypeBase::Whole)
      continue;
    if (getShape(Argument->getType()) != Shape::scalar(ScalarKind::LiteralInt))
      Whole = concreteType(A.Ctx, Argument).getUnqualifiedType();
    return;
  }
}

std::optional<unsigned> Deduction::deduceShape() {
  for (auto [Index, P] : llvm::enumerate(Parameters)) {
    if (!P.hasCommonKind() && !P.hasCommonShape())
      continue;
    Shape Given = getShape(Args[Index]->getType());
    if (!Given || (P.Extent == TypeExtent::CommonVector && Given.isMatrix()))
      return Index;
    if (P.hasCommonShape())
      Form = mergeShapes(Form, Given);
    if (!Form)
      return Index;
  }
  return std::nullopt;
}

std::optional<unsigned> Deduction::deduceKind() {
  SmallVector<Expr *, 4> Deciding;
  std::optional<unsigned> First;
  for (auto [Index, P] : llvm::enumerate(Parameters)) {
    // What an atomic returns has no say in how it compares.
    if (!P.hasCommonKind() || P.Use == OperandRole::Original)
      continue;
    if (P.isReference()) {
      Kind = getShape(Args[Index]->getType()).Element;
      return A.Row.Range.contains(Kind) ? std::optional<unsigned>() : Index;
    }
    First = First.value_or(Index);
    Deciding.push_back(Args[Index]);
  }
  if (Deciding.empty())
    return std::nullopt;
  std::optional<ScalarKind> Chosen = chooseKind(A, Deciding);
  if (!Chosen)
    return First;
  Kind = *Chosen;
  return std::nullopt;
}

QualType Deduction::resolveNumeric(const TypePattern &P,
                                   ScalarKind Element) const {
  return getType(A.Ctx.AST, P.hasCommonShape()
                                ? Form.withElement(Element)
                                : P.shape(Element, A.Object.Row));
}

QualType Deduction::resolveInteger(Expr *Argument) const {
  using enum ScalarKind;
  const bool IsWide = getBitWidth(Kind) == 64;
  const ScalarKind Unsigned = IsWide ? UInt64 : UInt;
  const ScalarKind Given = plainKind(Argument->getType());
  if ((Given == Unsigned && !Argument->getType()->isEnumeralType()) ||
      (Given == LiteralInt && isUnsignedLiteral(Argument)))
    return getScalarType(A.Ctx.AST, Unsigned);
  return getScalarType(A.Ctx.AST, IsWide ? Int64 : Int);
}

QualType Deduction::resolve(const TypePattern &P, Expr *Argument) const {
  const QualType Given =
      Argument ? Argument->getType().getUnqualifiedType() : QualType();
  switch (P.Base) {
  case TypeBase::Void:
    return A.Ctx.AST.VoidTy;
  case TypeBase::Scalar:
    return resolveNumeric(P, A.Ctx.Opts.Language.Enable16BitTypes ? P.NativeKind
                                                                  : P.Kind);
  case TypeBase::Common:
    return resolveNumeric(P, Kind);
  case TypeBase::AtomicInteger:
    return resolveInteger(Argument);
  case TypeBase::Whole:
    return Whole;
  case TypeBase::Element:
    return A.Object.Element;
  case TypeBase::ElementScalar:
    return resolveNumeric(P, getShape(A.Object.Element).Element);
  case TypeBase::Variadic:
    return getShape(Given) ? concreteType(A.Ctx, Argument) : QualType();
  case TypeBase::AnySampler:
    return isSampler(Given)
               ? Given
               : getBuiltinType(A.Ctx, spelling(TypeBase::SamplerState));
  case TypeBase::AnyString:
    return isStringType(Given) ? Given : QualType();
  case TypeBase::AnyStruct:
    return getStruct(Given) ? Given : QualType();
  case TypeBase::AnyTexture:
    return objectInfo(Given).is(ObjectKind::Texture) ? Given : QualType();
  case TypeBase::AnyUAV:
    return isUAV(Given) ? Given : QualType();
  case TypeBase::SamplerState:
  case TypeBase::SamplerComparisonState:
  case TypeBase::AccelerationStructure:
  case TypeBase::RayDesc:
  case TypeBase::TextureLevel:
    return getBuiltinType(A.Ctx, spelling(P.Base));
  case TypeBase::Sizes:
    break;
  }
  llvm_unreachable("sizes have been expanded");
}

bool fits(Context &Ctx, const TypePattern &P, QualType Parameter,
          QualType Given) {
  if (Parameter.isNull())
    return false;
  if (Ctx.AST.hasSameUnqualifiedType(Parameter, Given))
    return true;
  if (P.isReference())
    return getShape(Given).size() == getShape(Parameter).size();
  if (P.Mode == Passing::Out)
    std::swap(Parameter, Given);
  return getConversionCost(Ctx, Given, Parameter).has_value();
}

/// As in DXC, an enum's underlying type has no say. An enum takes the other
/// arguments' type, and enums alone are floats, or ints where those are wanted.
ScalarKind commonKind(const KindRange &Range, ArrayRef<Expr *> Arguments,
                      llvm::function_ref<QualType(Expr *)> TypeOf) {
  std::optional<ScalarKind> Common;
  bool HasEnum = false;
  for (Expr *Argument : Arguments) {
    if (QualType T = TypeOf(Argument); T->isEnumeralType())
      HasEnum = true;
    else
      Common = getCommonKind(Common.value_or(plainKind(T)), plainKind(T));
    if (HasEnum && Common)
      Common = Common == ScalarKind::Bool ? ScalarKind::Int
                                          : getConcreteKind(*Common);
  }
  if (Common)
    return *Common;
  if (Range.Fallback == ScalarKind::Float)
    return ScalarKind::Float;
  return Range.Fallback ? ScalarKind::Int : plainKind(Arguments[0]->getType());
}

/// The kind in `Range` that is like `Kind` but of another width or sign.
std::optional<ScalarKind> findSimilarKind(const KindRange &Range,
                                          ScalarKind Kind, bool AnySign) {
  using enum ScalarKind;
  for (ScalarKind Other :
       {Int, UInt, Int16, UInt16, Int64, UInt64, Float, Float16, Double})
    if (Range.contains(Other) && isFloat(Other) == isFloat(Kind) &&
        (AnySign || isSignedInteger(Other) == isSignedInteger(Kind)))
      return Other;
  return std::nullopt;
}

} // namespace

QualType explicitType(const BuiltinCall &Call) {
  if (!Call.TemplateArgs || Call.TemplateArgs->size() == 0)
    return {};
  return (*Call.TemplateArgs)[0]
      .getArgument()
      .getAsType()
      .getNonReferenceType();
}

std::optional<ScalarKind> chooseKind(const Attempt &A,
                                     ArrayRef<Expr *> Arguments) {
  const KindRange &Range = A.Row.Range;
  ScalarKind Kind =
      commonKind(Range, Arguments, [](Expr *E) { return E->getType(); });
  bool WasLiteral = isLiteral(Kind);
  if (WasLiteral) {
    if (A.KeepLiterals && Range.contains(getConcreteKind(Kind)))
      return Kind;
    Kind = commonKind(Range, Arguments,
                      [&](Expr *E) { return concreteType(A.Ctx, E); });
  }
  if (Range.contains(Kind))
    return Kind;
  if (!WasLiteral && !Range.Fallback)
    return std::nullopt;
  if (auto Similar = findSimilarKind(Range, Kind, /*AnySign=*/false);
      Similar && Kind != ScalarKind::Bool && !isAnyMinPrecision(Kind))
    return Similar;
  return Range.Fallback ? Range.Fallback
                        : findSimilarKind(Range, Kind, /*AnySign=*/true);
}

Match matchSignature(const Attempt &A) {
  ArrayRef<Expr *> Args = A.Call.Args;
  const TypePattern &Result = A.Row.Signature.Result;
  auto Parameters = A.Row.Signature.parameters(A.Object.Row, Args.size());
  unsigned Required = llvm::count_if(
      Parameters, [](const TypePattern &P) { return !P.IsOptional; });
  if (Args.size() < Required || Args.size() > Parameters.size())
    return Match::badCount(Required, Parameters.size());
  Parameters.truncate(Args.size());

  // Only a result can pass a literal type on.
  Attempt Narrowed = A;
  Narrowed.KeepLiterals &= Result.hasCommonKind();
  Deduction Generic(Narrowed, Parameters);
  if (std::optional<unsigned> Bad = Generic.run())
    return Match::badArgument(*Bad);
  Match Found;
  for (auto [Index, P] : llvm::enumerate(Parameters)) {
    QualType Type = Generic.resolve(P, Args[Index]);
    if (!fits(A.Ctx, P, Type, Args[Index]->getType()))
      return Match::badArgument(Index);
    Found.Parameters.push_back({Type, P.name(), P.Mode});
  }
  Found.Result = Generic.resolve(Result, nullptr);
  Found.IsLValue = Result.Mode == Passing::Reference;
  return Found;
}

} // namespace hlslspv::sema
