/// Builds values from braces, constructors and flat casts.
#include "InitListHandler.h"

#include "Language/Access.h"
#include "Language/Arithmetic.h"
#include "Language/Conversion.h"
#include "Language/Expr.h"
#include "Language/Specialization.h"
#include "Language/Type.h"
#include "LoadStore.h"
#include "hlslspv/AST/Objects.h"
#include "hlslspv/AST/Types.h"
#include "hlslspv/Basic/Diagnostics/Lower.h"
#include "hlslspv/Basic/Limits.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv::lower {

/// A longer array is filled by a loop.
static constexpr unsigned MaxListedElements = 128;

void InitListHandler::add(ir::Value *V, QualType T) {
  if (!isEmptyArray(T))
    Queue.push_back({V, T});
}

const InitListHandler::Item &InitListHandler::front() const {
  assert(!Queue.empty() && "the checker has counted the initializers");
  return Queue.front();
}

InitListHandler::Item InitListHandler::pop() {
  const Item Front = front();
  Queue.pop_front();
  return Front;
}

void InitListHandler::splitFront() {
  const Item Whole = pop();
  llvm::SmallVector<Item, 8> Parts;
  auto AddElements = [&](QualType Element) {
    for (uint32_t I = 0; I < Whole.Value->type()->count(); ++I)
      Parts.push_back({emitExtract(Ctx, Whole.Value, I), Element});
  };

  if (const Shape S = getShape(Whole.Type)) {
    const unsigned Size = Whole.Value->type()->element()->count();
    AddElements(getVectorType(Ctx.Mod.AST, S.Element, Size));
  } else if (const CXXRecordDecl *Record = getStruct(Whole.Type)) {
    const EvalInfo Struct = EvalInfo::rvalue(Whole.Value);
    for (const auto &[Type, Field] : getParts(*Record))
      Parts.push_back({(Field ? selectField(Ctx, Struct, *Field)
                              : selectPart(Ctx, Struct, Parts.size()))
                           .value(),
                       Type});
  } else {
    AddElements(Whole.Type->getAsArrayTypeUnsafe()->getElementType());
  }
  Queue.insert(Queue.begin(), Parts.begin(), Parts.end());
}

bool InitListHandler::frontIs(QualType T) {
  const uint64_t Wanted = getFlattenedCount(T);
  while (!Queue.empty()) {
    const QualType Front = front().Type;
    if (ASTContext::hasSameUnqualifiedType(Front, T))
      return true;
    if (!Front->isArrayType() && !getStruct(Front))
      return false;
    // A smaller aggregate may fit a part of T whole.
    if (const uint64_t Count = getFlattenedCount(Front);
        Count != 0 && Count < Wanted && !getShape(T))
      return false;
    splitFront();
  }
  return false;
}

ir::Value *InitListHandler::takeVector(ScalarKind Element, unsigned Size) {
  const ir::Type *Scalar = lowerScalarType(Ctx.M, Element);
  llvm::SmallVector<ir::Value *, 4> Parts;
  for (unsigned Missing = Size; Missing != 0;) {
    const ir::Type *Front = front().Value->type();
    if (!getShape(front().Type) || !(Front->isScalar() || Front->isVector()) ||
        Front->count() > Missing) {
      splitFront();
      continue;
    }
    Missing -= Front->count();
    Parts.push_back(convertElements(Ctx, pop().Value, Scalar));
  }
  return emitComposite(Ctx, Ctx.M.vectorType(Scalar, Size), Parts);
}

ir::Value *InitListHandler::takeNumeric(Shape S) {
  const ir::Type *Ty = lowerShape(Ctx.M, S);
  if (Ty->isScalar() || Ty->isVector())
    return takeVector(S.Element, S.size());
  llvm::SmallVector<ir::Value *, 4> Rows;
  for (unsigned Row = 0; Row < S.Rows; ++Row)
    Rows.push_back(takeVector(S.Element, S.Columns));
  return emitComposite(Ctx, Ty, Rows);
}

ir::Value *
InitListHandler::buildStruct(QualType T,
                             llvm::function_ref<ir::Value *(QualType)> Next) {
  const CXXRecordDecl &Record = *getStruct(T);
  const ir::Type *Ty = lowerType(Ctx.Mod, T);
  llvm::SmallVector<ir::Value *, 8> Members;
  while (Members.size() < Ty->count())
    Members.push_back(Ctx.M.nullConstant(Ty->element(Members.size())));

  for (const auto [I, Part] : llvm::enumerate(getParts(Record))) {
    const FieldSlot Slot = Part.Field ? getFieldSlot(Ctx.Mod, *Part.Field)
                                      : FieldSlot{static_cast<uint32_t>(I)};
    ir::Value *&Member = Members[Slot.Member];
    ir::Value *V = Next(Part.Type);
    Member = Slot.Bits.FieldType ? insertBits(Ctx, Member, V, Slot.Bits)
                                 : adaptHandles(Ctx, V, Member->type());
  }
  return emitComposite(Ctx, Ty, Members);
}

ir::Value *InitListHandler::take(QualType T) {
  const ir::Type *Ty = lowerType(Ctx.Mod, T);
  if (getFlattenedCount(T) == 0)
    return Ctx.M.nullConstant(Ty);
  if (frontIs(T))
    return adaptHandles(Ctx, pop().Value, Ty);
  if (const Shape S = getShape(T))
    return takeNumeric(S);
  if (isObjectType(T)) {
    const Item Leaf = pop();
    return convert(Ctx, Leaf.Value, Leaf.Type, T);
  }
  if (getStruct(T))
    return buildStruct(T, [&](QualType Part) { return take(Part); });

  const QualType Element = T->getAsArrayTypeUnsafe()->getElementType();
  llvm::SmallVector<ir::Value *, 16> Elements;
  for (unsigned I = 0; I < Ty->count(); ++I)
    Elements.push_back(take(Element));
  return emitComposite(Ctx, Ty, Elements);
}

ir::Value *InitListHandler::build(QualType T) {
  uint64_t Scalars = 0;
  for (const Item &Each : Queue)
    if (!getShape(Each.Type))
      Scalars += getFlattenedCount(Each.Type);
  if (Scalars <= limits::FlattenedScalars)
    return take(T);
  Ctx.report(Ctx.location(), diag::err_flattening_too_large)
      << limits::FlattenedScalars;
  return Ctx.M.undef(lowerType(Ctx.Mod, T));
}

ir::Value *InitListHandler::splat(QualType T) {
  assert(Queue.size() == 1 && "a splat has one scalar");
  const Item &Scalar = front();
  const ir::Type *Ty = lowerType(Ctx.Mod, T);
  if (getShape(T))
    return convert(Ctx, Scalar.Value, Scalar.Type, T);
  // `(S)0` is how HLSL clears a struct, also one with resources in it.
  if (isObjectType(T))
    return Ctx.M.undef(Ty);
  if (ir::constantBits(Scalar.Value) == 0 && hasOnlyNumericLeaves(T))
    return Ctx.M.nullConstant(Ty);
  if (getStruct(T))
    return buildStruct(T, [&](QualType Part) { return splat(Part); });

  ir::Value *Element = splat(T->getAsArrayTypeUnsafe()->getElementType());
  if (Ty->count() <= MaxListedElements)
    return emitComposite(
        Ctx, Ty, llvm::SmallVector<ir::Value *, 16>(Ty->count(), Element));
  ir::Value *Array = Ctx.B.variable(Ty);
  Ctx.B.countedLoop(Ctx.M.uintConstant(Ty->count()), [&](ir::Value *Index) {
    Ctx.B.store(Ctx.B.accessChain(Array, Index), Element);
  });
  return Ctx.B.load(Array);
}

EvalInfo lowerInitList(FunctionContext &Ctx, const InitListExpr &List) {
  if (List.getNumInits() == 0 && isObjectType(List.getType()))
    return EvalInfo::pointer(
        Ctx.B.variable(lowerType(Ctx.Mod, List.getType())));
  llvm::SmallVector<ir::Value *, 8> Values(List.getNumInits());
  forEachOperand(Ctx, Values.size(), [&](unsigned I) {
    Values[I] = lowerRValue(Ctx, *List.getInit(I));
  });
  InitListHandler Handler(Ctx);
  for (auto [V, Init] : llvm::zip(Values, List.inits()))
    Handler.add(V, Init->getType());
  return compute(Ctx, hasRelaxedPrecision(List.getType()),
                 [&] { return Handler.build(List.getType()); });
}

} // namespace hlslspv::lower
