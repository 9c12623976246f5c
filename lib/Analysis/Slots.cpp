/// Numbers the slots of types, and follows them through access chains.
#include "Slots.h"

#include "hlslspv/AST/Access.h"
#include "hlslspv/AST/Evaluator.h"
#include "hlslspv/AST/Swizzle.h"

#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace hlslspv::analysis {

static constexpr unsigned MaxSlots = 64;

static unsigned countSlots(QualType T);

/// The slots before \p End, which is a base or a field of \p Struct; all of
/// them if it is null.
static unsigned countSlotsBefore(const CXXRecordDecl &Struct, const void *End) {
  unsigned Count = 0;
  for (const CXXBaseSpecifier &Base : Struct.bases()) {
    if (&Base == End || Count >= MaxSlots)
      return Count;
    Count += countSlots(Base.getType());
  }
  for (const FieldDecl *Field : Struct.fields()) {
    if (Field == End || Count >= MaxSlots)
      return Count;
    Count += countSlots(Field->getType());
  }
  return Count;
}

static unsigned countSlots(QualType T) {
  if (Shape S = getShape(T))
    return S.isVector() ? std::min(S.size(), MaxSlots) : 1;
  if (const ArrayType *Array = T->getAsArrayTypeUnsafe())
    return countSlots(Array->getElementType());
  const CXXRecordDecl *Struct = getStruct(T);
  return Struct ? std::clamp(countSlotsBefore(*Struct, nullptr), 1U, MaxSlots)
                : 1;
}

SlotMask getAllSlots(QualType T) { return llvm::maxUIntN(countSlots(T)); }

static SlotMask shiftUp(SlotMask Own, unsigned First) {
  First = std::min(First, MaxSlots - 1);
  SlotMask Shifted = Own << First;
  return Shifted >> First == Own ? Shifted : Shifted | LastSlot;
}

SlotMask spreadSlots(const FieldDecl &Field, SlotMask Own) {
  return shiftUp(
      Own, countSlotsBefore(*cast<CXXRecordDecl>(Field.getParent()), &Field));
}

/// Where the slots of \p Step start in those of its base. Nothing if they are
/// not a range.
static std::optional<unsigned> getFirstSlot(const Expr &Step) {
  QualType BaseType = getAccessBase(Step)->getType();
  if (const auto *Member = dyn_cast<MemberExpr>(&Step)) {
    const CXXRecordDecl *Struct = getStruct(BaseType);
    return Struct ? countSlotsBefore(*Struct, Member->getMemberDecl()) : 0;
  }
  if (const auto *Cast = dyn_cast<CastExpr>(&Step)) {
    unsigned First = 0;
    for (const CXXBaseSpecifier *Base : Cast->path()) {
      First += countSlotsBefore(*getStruct(BaseType), Base);
      BaseType = Base->getType();
    }
    return First;
  }
  if (isa<ParenExpr>(Step) || BaseType->isArrayType())
    return 0;
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&Step);
      Element && getShape(BaseType).isVector())
    return evaluateInteger(*Element->getRHS());
  return std::nullopt;
}

/// The components that \p Step takes from a vector; none for any other step.
static Swizzle getComponents(const Expr &Step) {
  const auto *Access = dyn_cast<ExtVectorElementExpr>(&Step);
  return Access && getShape(Access->getBase()->getType()).isVector()
             ? getSwizzle(*Access)
             : Swizzle();
}

SlotMask spreadToBase(const Expr &Step, SlotMask Own) {
  if (std::optional<unsigned> First = getFirstSlot(Step))
    return shiftUp(Own, *First);
  Swizzle Components = getComponents(Step);
  if (Components.Indices.empty())
    return Own != 0 ? getAllSlots(getAccessBase(Step)->getType()) : 0;
  SlotMask Result = 0;
  for (auto [I, Component] : llvm::enumerate(Components.Indices))
    Result |= (Own >> I & 1) << Component;
  return Result;
}

SlotMask spreadToRoot(const Expr &Place, SlotMask Own) {
  for (const Expr *Step = &Place; getAccessBase(*Step);
       Step = getAccessBase(*Step))
    Own = spreadToBase(*Step, Own);
  return Own;
}

SlotMask selectFromBase(const Expr &Step, SlotMask OfBase) {
  if (OfBase == 0)
    return 0;
  SlotMask All = getAllSlots(Step.getType());
  if (std::optional<unsigned> First = getFirstSlot(Step))
    return *First < MaxSlots ? OfBase >> *First & All : 0;
  Swizzle Components = getComponents(Step);
  if (Components.Indices.empty())
    return All;
  SlotMask Result = 0;
  for (auto [I, Component] : llvm::enumerate(Components.Indices))
    Result |= (OfBase >> Component & 1) << I;
  return Result;
}

} // namespace hlslspv::analysis
