/// Lowers the expressions that select a part: members, subscripts and swizzles.
#include "Access.h"

#include "Arithmetic.h"
#include "Conversion.h"
#include "Expr.h"
#include "LoadStore.h"
#include "Specialization.h"
#include "Type.h"
#include "Variable.h"
#include "hlslspv/AST/Swizzle.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;

namespace hlslspv::lower {

using ir::Op;

EvalInfo selectPart(FunctionContext &Ctx, const EvalInfo &Whole,
                    uint32_t Index) {
  if (Whole.isAddressable())
    return Whole.withPointer(Ctx.B.memberPointer(Whole.value(), Index));
  return EvalInfo::rvalue(emitExtract(Ctx, load(Ctx, Whole), Index));
}

EvalInfo selectField(FunctionContext &Ctx, const EvalInfo &Object,
                     const FieldDecl &Field) {
  const FieldSlot Slot = getFieldSlot(Ctx.Mod, Field);
  const EvalInfo Member = selectPart(Ctx, Object, Slot.Member);
  if (!Slot.Bits.FieldType)
    return Member;
  return Member.isLValue()
             ? Member.withBitField(Slot.Bits)
             : EvalInfo::rvalue(extractBits(Ctx, Member.value(), Slot.Bits));
}

EvalInfo lowerMember(FunctionContext &Ctx, const MemberExpr &E) {
  const EvalInfo Object = lowerExpr(Ctx, *E.getBase());
  if (const auto *Field = dyn_cast<FieldDecl>(E.getMemberDecl()))
    return selectField(Ctx, Object, *Field);
  return lowerDeclRef(Ctx, *E.getMemberDecl(), E);
}

/// The scalars of \p Base at \p Indices, counted row by row.
static EvalInfo selectComponents(FunctionContext &Ctx, const EvalInfo &Base,
                                 ArrayRef<uint32_t> Indices) {
  if (!Base.isLValue())
    return compute(Ctx, Base.isRelaxedPrecision(), [&] {
      return extractComponents(Ctx, Base.value(), Indices);
    });
  if (Base.bitField() || Base.dynamicComponent())
    return Indices.size() == 1
               ? Base
               : EvalInfo::rvalue(Ctx.B.swizzle(load(Ctx, Base), Indices));

  llvm::SmallVector<uint32_t, 4> Chosen(Indices);
  if (!Base.components().empty())
    for (uint32_t &Index : Chosen)
      Index = Base.components()[Index];
  if (Base.isTexel() || Chosen.size() > 1)
    return Base.withComponents(Chosen);

  EvalInfo Scalar = Base.withPointer(Base.value());
  for (const uint32_t Step :
       componentPath(Base.value()->type()->element(), Chosen[0]))
    Scalar = selectPart(Ctx, Scalar, Step);
  return Scalar;
}

EvalInfo lowerSwizzle(FunctionContext &Ctx, const ExtVectorElementExpr &E) {
  return selectComponents(Ctx, lowerExpr(Ctx, *E.getBase()),
                          getSwizzle(E).Indices);
}

/// A component of the vector \p Base that is chosen at run time.
static EvalInfo selectDynamicComponent(FunctionContext &Ctx,
                                       const EvalInfo &Base, ir::Value *Index) {
  if (!Base.isLValue())
    return EvalInfo::rvalue(Ctx.B.emit(Op::OpVectorExtractDynamic,
                                       Base.value()->type()->element(),
                                       {Base.value(), Index}));
  const ir::Type *UInt = Ctx.M.uintType();
  if (const ArrayRef<uint32_t> Swizzled = Base.components();
      !Swizzled.empty()) {
    const auto Table = llvm::map_to_vector<4>(
        Swizzled, [&](uint32_t I) { return Ctx.M.uintConstant(I); });
    Index = Ctx.B.emit(
        Op::OpVectorExtractDynamic, UInt,
        {Ctx.M.compositeConstant(Ctx.M.vectorType(UInt, Table.size()), Table),
         Index});
  }
  if (Base.isTexel())
    return Base.texelType()->isScalar() ? Base.withComponents(0U)
                                        : Base.withDynamicComponent(Index);

  const ir::Type *Whole = Base.value()->type()->element();
  if (Whole->isScalar())
    return Base.withPointer(Base.value());
  if (Whole->isVector())
    return Base.withPointer(Ctx.B.accessChain(Base.value(), Index));
  ir::Value *Columns = Ctx.M.uintConstant(Whole->element()->count());
  ir::Value *Row = emitBinary(Ctx, BO_Div, Index, Columns);
  ir::Value *Column = emitBinary(Ctx, BO_Rem, Index, Columns);
  return Base.withPointer(Ctx.B.accessChain(Base.value(), {Row, Column}));
}

/// SPIR-V reads an index as signed, whatever its type.
static ir::Value *lowerIndex(FunctionContext &Ctx, const Expr &E) {
  ir::Value *Index = lowerRValue(Ctx, E);
  const ir::Type *Ty = Index->type();
  return Ty->isInt() && Ty->width() == 32
             ? Index
             : convertElements(Ctx, Index, Ctx.M.uintType());
}

EvalInfo lowerSubscript(FunctionContext &Ctx, const ArraySubscriptExpr &E) {
  EvalInfo Base;
  ir::Value *Index = nullptr;
  lowerBoth(
      Ctx, [&] { Base = lowerExpr(Ctx, *E.getLHS()); },
      [&] { Index = lowerIndex(Ctx, *E.getRHS()); });
  const std::optional<uint64_t> Known = ir::constantBits(Index);

  // A vector of one, and a matrix of one row, are lowered as their element.
  const Shape S = getShape(E.getLHS()->getType());
  if (S.size() == 1 || (S.isMatrix() && S.Rows == 1))
    return Base;
  if (S.isVector() || S.Columns == 1)
    return Known && *Known < S.size()
               ? selectComponents(Ctx, Base, static_cast<uint32_t>(*Known))
               : selectDynamicComponent(Ctx, Base, Index);

  if (Base.isAddressable())
    return Base.withPointer(Ctx.B.accessChain(Base.value(), Index));
  ir::Value *Whole = load(Ctx, Base);
  if (Known && *Known < Whole->type()->count())
    return EvalInfo::rvalue(
        emitExtract(Ctx, Whole, static_cast<uint32_t>(*Known)));
  ir::Value *Memory =
      Base.isConstant() && !ir::isUndef(Whole)
          ? getConstantTable(Ctx.Mod, *cast<ir::Constant>(Whole))
          : materialize(Ctx, EvalInfo::rvalue(Whole));
  return EvalInfo::pointer(Ctx.B.accessChain(Memory, Index));
}

} // namespace hlslspv::lower
