/// Decides which conversions exist, what they cost, and where operands meet.
#include "Support.h"

#include "hlslspv/AST/Objects.h"
#include "hlslspv/Sema/Builtins.h"

using namespace clang;

namespace hlslspv::sema {

using enum ScalarKind;

/// What a conversion can involve, mildest first. Each has its own digit in a
/// cost, so that no number of arguments with one outweighs the next. A
/// conversion goes from the source to the common kind, then on to the target.
namespace cost {
static constexpr ConversionCost digit(unsigned Place) {
  return ConversionCost{1} << (7 * Place);
}
/// Only decides where DXC would call the choice ambiguous.
static constexpr ConversionCost TieBreak = digit(0);
static constexpr ConversionCost Splat = digit(1);
static constexpr ConversionCost Promotion = digit(3);
static constexpr ConversionCost SignToTarget = digit(4);
static constexpr ConversionCost SignFromSource = digit(5);
static constexpr ConversionCost CastToTarget = digit(6);
static constexpr ConversionCost CastFromSource = digit(7);
static constexpr ConversionCost Truncation = digit(8);
} // namespace cost

static ScalarKind getCommonInteger(ScalarKind A, ScalarKind B) {
  bool Unsigned = isUnsignedInteger(A) || isUnsignedInteger(B);
  // Kinds are declared narrowest first, but for the packed ones.
  ScalarKind Wider = std::max(A, B);
  if (std::min(A, B) == Int64 || std::min(A, B) == UInt64 || Wider == Int64 ||
      Wider == UInt64)
    return Unsigned ? UInt64 : Int64;
  if (isAnyMinPrecision(Wider))
    return Wider;
  if (getBitWidth(Wider) == 16)
    return Unsigned ? UInt16 : Int16;
  return Unsigned ? UInt : Int;
}

ScalarKind getCommonKind(ScalarKind A, ScalarKind B) {
  if (A == B)
    return A;
  if (isLiteral(A) && isLiteral(B))
    return LiteralFloat;
  if (!isFloat(A) && !isFloat(B))
    return getCommonInteger(A, B);
  // A 32-bit `half` stays one only beside what has no width of its own.
  if (ScalarKind Other = std::min(A, B);
      std::max(A, B) == Half && Other != Bool && !isLiteral(Other))
    return Float;
  return getConcreteKind(std::max(A, B));
}

static bool isLine(Shape S) { return S.Rows == 1 || S.Columns == 1; }

static bool reshapes(Shape From, Shape To) {
  if (From.size() == 1 || To.size() == 1)
    return true;
  if (From.Form == To.Form)
    return To.Rows <= From.Rows && To.Columns <= From.Columns;
  return To.size() == From.size() ||
         (isLine(From) && isLine(To) && To.size() < From.size());
}

Shape getCommonShape(Shape A, Shape B) {
  ScalarKind Kind = getCommonKind(A.Element, B.Element);
  if (A.size() < B.size())
    std::swap(A, B);
  if (reshapes(B, A))
    return A.withElement(Kind);
  return reshapes(A, B) ? B.withElement(Kind) : Shape{};
}

static bool isPlainInteger(ScalarKind K) { return K >= Int16 && K <= UInt64; }

static bool isPromotion(ScalarKind From, ScalarKind To) {
  if (isFloat(From))
    return !isLiteral(From) && To > From;
  if (isAnyMinPrecision(From) && isAnyMinPrecision(To))
    return isSignedInteger(To);
  if (!isPlainInteger(To))
    return false;
  if (isAnyMinPrecision(From))
    return getBitWidth(To) >= 32 &&
           isSignedInteger(From) == isSignedInteger(To);
  return isPlainInteger(From) && getBitWidth(To) > getBitWidth(From);
}

static bool isSignChange(ScalarKind A, ScalarKind B) {
  return isPlainInteger(A) && isPlainInteger(B) &&
         getBitWidth(A) == getBitWidth(B);
}

static ConversionCost getCostFromSource(ScalarKind Source, ScalarKind Common) {
  if (Source == Common)
    return 0;
  if ((Source == LiteralInt && isPlainInteger(Common)) ||
      (Source == LiteralFloat && Common >= Float16))
    return Common == getConcreteKind(Source) ? 0 : cost::TieBreak;
  if (isPromotion(Source, Common)) {
    bool Widens = isNativeMinPrecision(Source) && getBitWidth(Common) != 16;
    return cost::Promotion + (Widens ? cost::TieBreak : 0);
  }
  return isSignChange(Source, Common) ? cost::SignFromSource
                                      : cost::CastFromSource;
}

static ConversionCost getCostToTarget(ScalarKind Common, ScalarKind Target) {
  if (Common == Target)
    return 0;
  // It may have been a `half` before getComposedShape.
  if (Common == Float && Target == Half)
    return cost::CastToTarget - cost::TieBreak;
  return isSignChange(Common, Target) ? cost::SignToTarget : cost::CastToTarget;
}

std::optional<ConversionCost> getConversionCost(Shape From, Shape To) {
  if (!From || !To || !reshapes(From, To))
    return std::nullopt;
  ScalarKind Common = getCommonKind(From.Element, To.Element);
  ConversionCost Cost = getCostFromSource(From.Element, Common) +
                        getCostToTarget(Common, To.Element);
  if (From.size() != To.size())
    return Cost + (From.size() < To.size() ? cost::Splat : cost::Truncation);
  return Cost + (From.Form != To.Form ? cost::TieBreak : 0);
}

/// An enum is one cast away from every number, and two from `bool`.
static std::optional<ConversionCost> getEnumCost(Shape From, Shape To) {
  std::optional<ConversionCost> Cost = getConversionCost(
      To.Element == Bool ? From : From.withElement(To.Element), To);
  if (Cost)
    *Cost += cost::CastFromSource +
             (From.Element == To.Element ? 0 : cost::TieBreak);
  return Cost;
}

LeafRuns getLeafRuns(Context &Ctx, QualType T) {
  LeafRuns Runs;
  forEachLeafRun(Ctx.AST, T, [&](QualType Leaf, uint64_t Count) {
    if (!Runs.empty() && Runs.back().Type == Leaf)
      Runs.back().Count += Count;
    else
      Runs.push_back({Leaf, Count});
    return true;
  });
  return Runs;
}

void LeafCursor::skip(uint64_t Count) {
  while (Count != 0 && !atEnd()) {
    uint64_t Step = std::min(Count, run().Count);
    Count -= Step;
    Runs[Next].Count -= Step;
    if (run().Count == 0)
      ++Next;
  }
}

bool LeafCursor::consume(LeafCursor Source,
                         llvm::function_ref<bool(QualType, QualType)> Fits) {
  while (!atEnd() && !Source.atEnd()) {
    if (!Fits(Source.run().Type, run().Type))
      return false;
    uint64_t Step = std::min(Source.run().Count, run().Count);
    Source.skip(Step);
    skip(Step);
  }
  return true;
}

bool leafConverts(QualType From, QualType To) {
  return isSameType(From, To) || (getShape(From) && getShape(To)) ||
         (isStringType(From) && isStringType(To));
}

static bool leavesFit(Context &Ctx, QualType From, QualType To,
                      llvm::function_ref<bool(QualType, QualType)> Fits) {
  return LeafCursor(getLeafRuns(Ctx, To))
      .consume(LeafCursor(getLeafRuns(Ctx, From)), Fits);
}

static bool isAggregate(QualType T) {
  return (T->isConstantArrayType() && !isStringType(T)) || getStruct(T);
}

/// Arrays with the same leaves convert, and before HLSL 2021 structs do too.
static bool flattensImplicitly(Context &Ctx, QualType From, QualType To) {
  if (!isAggregate(From) || !isAggregate(To))
    return false;
  const CXXRecordDecl *Target = getStruct(To);
  bool IsUnnamed = Target && !Target->hasNameForLinkage();
  if (isAtLeast(Ctx, HLSLVersion::HLSL2021) && (Target || getStruct(From)) &&
      !IsUnnamed)
    return false;
  return getFlattenedCount(From) == getFlattenedCount(To) &&
         leavesFit(Ctx, From, To, isSameType);
}

std::optional<ConversionCost> getConversionCost(Context &Ctx, QualType From,
                                                QualType To) {
  if (isSameType(From, To))
    return 0;
  if (Shape Source = getShape(From)) {
    if (To->isEnumeralType() || From->isScopedEnumeralType())
      return std::nullopt;
    return From->isEnumeralType() ? getEnumCost(Source, getShape(To))
                                  : getConversionCost(Source, getShape(To));
  }
  if (isStringType(From) && isStringType(To))
    return 0;
  if (isHeapConversion(From, To))
    return cost::CastToTarget;
  ConversionCost Cost = 0;
  if (QualType Viewed = getViewedType(From); !Viewed.isNull()) {
    From = Viewed;
    Cost = cost::CastToTarget;
    if (isSameType(From, To))
      return Cost;
  }
  if (!isCompleteType(Ctx, From, {}) || !isCompleteType(Ctx, To, {}))
    return std::nullopt;
  if (unsigned Distance = getBaseDistance(From, To))
    return Cost + cost::Truncation + (Distance * cost::TieBreak);
  if (flattensImplicitly(Ctx, From, To))
    return Cost + cost::CastFromSource;
  return std::nullopt;
}

bool isAddressCast(QualType From, QualType To) {
  if (objectInfo(From).is(ObjectKind::BufferPointer))
    return getShape(To) == Shape::scalar(ScalarKind::UInt64) ||
           getShape(To) == Shape::scalar(ScalarKind::Bool);
  return objectInfo(To).is(ObjectKind::BufferPointer) &&
         getShape(From).isScalar() && isInteger(getShape(From).Element);
}

bool isCastable(Context &Ctx, QualType From, QualType To) {
  if (isAddressCast(From, To))
    return true;
  if (getShape(From) && getShape(To))
    return reshapes(getShape(From), getShape(To));
  if (getConversionCost(Ctx, From, To))
    return true;
  if (QualType Viewed = getViewedType(From); !Viewed.isNull())
    From = Viewed;
  if (!isCompleteType(Ctx, From, {}) || !isCompleteType(Ctx, To, {}) ||
      (!isAggregate(From) && !isAggregate(To)))
    return false;
  if (getShape(From).size() == 1)
    return hasOnlyNumericLeaves(To);
  return getFlattenedCount(To) <= getFlattenedCount(From) &&
         leavesFit(Ctx, From, To, leafConverts);
}

} // namespace hlslspv::sema
