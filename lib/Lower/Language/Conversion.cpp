/// Converts values between HLSL types.
#include "Conversion.h"

#include "Access.h"
#include "Arithmetic.h"
#include "Constant.h"
#include "Expr.h"
#include "InitListHandler.h"
#include "LoadStore.h"
#include "Specialization.h"
#include "Type.h"
#include "hlslspv/AST/Objects.h"

#include "clang/AST/DeclCXX.h"

using namespace clang;

namespace hlslspv::lower {

using ir::Op;

static ir::Value *convertInteger(FunctionContext &Ctx, ir::Value *V,
                                 const ir::Type *Ty) {
  const ir::Type *From = V->type()->scalar();
  const ir::Type *To = Ty->scalar();
  if (From->width() == To->width())
    return emitOperation(Ctx, Op::OpBitcast, Ty, V);
  if (From->isSigned() || From->width() > To->width())
    return emitOperation(Ctx, Op::OpSConvert, Ty, V);
  // OpUConvert gives only unsigned types.
  const ir::Type *Unsigned = Ctx.M.withScalar(Ty, Ctx.M.uintType(To->width()));
  return convertElements(Ctx, emitOperation(Ctx, Op::OpUConvert, Unsigned, V),
                         To);
}

static ir::Value *convertRow(FunctionContext &Ctx, ir::Value *V,
                             const ir::Type *To) {
  const ir::Type *From = V->type()->scalar();
  const ir::Type *Ty = Ctx.M.withScalar(V->type(), To);
  if (To->isBool())
    return emitBinary(Ctx, BO_NE, V, Ctx.M.nullConstant(V->type()));
  if (From->isBool())
    return emitSelect(Ctx, V, Ctx.M.intConstant(Ty, 1), Ctx.M.nullConstant(Ty));
  if (From->isInt() && To->isInt())
    return convertInteger(Ctx, V, Ty);

  Op Opcode = Op::OpFConvert;
  if (From->isInt())
    Opcode = From->isSigned() ? Op::OpConvertSToF : Op::OpConvertUToF;
  else if (To->isInt())
    Opcode = To->isSigned() ? Op::OpConvertFToS : Op::OpConvertFToU;
  return emitOperation(Ctx, Opcode, Ty, V);
}

ir::Value *convertElements(FunctionContext &Ctx, ir::Value *V,
                           const ir::Type *Scalar) {
  if (V->type()->scalar() == Scalar)
    return V;
  if (auto *Known = dyn_cast<ir::Constant>(V))
    return convertConstant(Ctx.M, Known, Scalar);
  return mapRows(Ctx, V, [&](ArrayRef<ir::Value *> Row) {
    return convertRow(Ctx, Row[0], Scalar);
  });
}

ir::Value *adaptHandles(FunctionContext &Ctx, ir::Value *V,
                        const ir::Type *Ty) {
  if (V->type() == Ty)
    return V;
  if (ir::isUndef(V))
    return Ctx.M.undef(Ty);
  if (!Ty->isArray() && !Ty->isStruct())
    return Ctx.B.bitcast(Ty, V);
  llvm::SmallVector<ir::Value *, 8> Parts;
  for (uint32_t I = 0; I < Ty->count(); ++I)
    Parts.push_back(adaptHandles(Ctx, Ctx.B.extract(V, I), Ty->element(I)));
  return Ctx.B.construct(Ty, Parts);
}

/// The scalars of \p V that \p To has room for, in its arrangement: the top
/// left of a matrix that holds \p To, and otherwise the first ones.
static ir::Value *reshape(FunctionContext &Ctx, ir::Value *V, Shape From,
                          Shape To) {
  const ir::Type *Ty = lowerShape(Ctx.M, To.withElement(From.Element));
  if (Ty == V->type() && From.size() == To.size())
    return V;
  const bool IsCorner = From.isMatrix() && To.isMatrix() &&
                        To.Rows <= From.Rows && To.Columns <= From.Columns;
  const unsigned Stride = IsCorner ? From.Columns : To.Columns;

  llvm::SmallVector<uint32_t, 16> Indices;
  for (unsigned Row = 0; Row < To.Rows; ++Row)
    for (unsigned Column = 0; Column < To.Columns; ++Column)
      Indices.push_back(Row * Stride + Column);
  if (Ty->isScalar() || Ty->isVector())
    return extractComponents(Ctx, V, Indices);

  llvm::SmallVector<ir::Value *, 4> Rows;
  for (uint32_t Row = 0; Row < To.Rows; ++Row)
    Rows.push_back(IsCorner
                       ? Ctx.B.swizzle(Ctx.B.extract(V, Row),
                                       ArrayRef(Indices).take_front(To.Columns))
                       : extractComponents(Ctx, V,
                                           ArrayRef(Indices).slice(
                                               Row * To.Columns, To.Columns)));
  return Ctx.B.construct(Ty, Rows);
}

static ir::Value *convertNumeric(FunctionContext &Ctx, ir::Value *V, Shape From,
                                 Shape To) {
  const ir::Type *Scalar = lowerScalarType(Ctx.M, To.Element);
  if (From.size() == 1)
    return emitSplat(Ctx, lowerShape(Ctx.M, To),
                     convertElements(Ctx, V, Scalar));
  return convertElements(Ctx, reshape(Ctx, V, From, To), Scalar);
}

/// The part of the struct \p Object that is its base \p To; nothing if \p To is
/// not among its bases.
static std::optional<EvalInfo> findBase(FunctionContext &Ctx,
                                        const EvalInfo &Object, QualType From,
                                        QualType To) {
  if (ASTContext::hasSameUnqualifiedType(From, To))
    return Object;
  const CXXRecordDecl *Derived = getStruct(From);
  const CXXRecordDecl *Wanted = getStruct(To);
  if (!Derived || !Wanted)
    return std::nullopt;
  for (const auto [Index, Base] : llvm::enumerate(Derived->bases())) {
    const CXXRecordDecl *Candidate = getStruct(Base.getType());
    if (Candidate == Wanted || Candidate->isDerivedFrom(Wanted))
      return findBase(Ctx, selectPart(Ctx, Object, Index), Base.getType(), To);
  }
  return std::nullopt;
}

EvalInfo convertInfo(FunctionContext &Ctx, const EvalInfo &Operand,
                     QualType From, QualType To) {
  const Shape FromShape = getShape(From);
  const Shape ToShape = getShape(To);
  if (FromShape && ToShape) {
    if (Operand.isLValue() && FromShape == ToShape)
      return Operand;
    ir::Value *V = load(Ctx, Operand);
    return compute(Ctx, isMinPrecision(ToShape.Element),
                   [&] { return convertNumeric(Ctx, V, FromShape, ToShape); });
  }
  if (const std::optional<EvalInfo> Base = findBase(Ctx, Operand, From, To))
    return *Base;

  const ObjectInfo Source = objectInfo(From);
  const bool ToObject = isObjectType(To);
  if (Source.is(ObjectKind::BufferPointer) && ToShape)
    return EvalInfo::rvalue(
        convertElements(Ctx,
                        Ctx.B.emit(ir::Op::OpConvertPtrToU, Ctx.M.uintType(64),
                                   load(Ctx, Operand)),
                        lowerScalarType(Ctx.M, ToShape.Element)));
  if (FromShape && ToObject) {
    // As with DXC, even if the pointer is optimized out.
    Ctx.M.requireCapability(spv::Capability::PhysicalStorageBufferAddresses);
    return EvalInfo::rvalue(Ctx.B.emit(
        ir::Op::OpConvertUToPtr, lowerType(Ctx.Mod, To),
        convertElements(Ctx, load(Ctx, Operand), Ctx.M.uintType(64))));
  }
  if (Source && ToObject)
    return EvalInfo::rvalue(
        adaptHandles(Ctx, load(Ctx, Operand), lowerType(Ctx.Mod, To)));
  if (Source && Source->isConstantView())
    return convertInfo(Ctx,
                       EvalInfo::pointer(Ctx.B.bufferData(load(Ctx, Operand))),
                       Source.Element, To);

  InitListHandler Handler(Ctx);
  Handler.add(load(Ctx, Operand), From);
  return EvalInfo::rvalue(FromShape.size() == 1 ? Handler.splat(To)
                                                : Handler.build(To));
}

ir::Value *convert(FunctionContext &Ctx, ir::Value *V, QualType From,
                   QualType To) {
  return load(Ctx, convertInfo(Ctx, EvalInfo::rvalue(V), From, To));
}

EvalInfo lowerCast(FunctionContext &Ctx, const CastExpr &E) {
  const Expr &Operand = *E.getSubExpr();
  const EvalInfo Source = lowerExpr(Ctx, Operand);
  if (E.getType()->isVoidType())
    return {};
  if (E.getCastKind() == CK_LValueToRValue && Source.assignedValue())
    return EvalInfo::rvalue(Source.assignedValue());
  if (E.getCastKind() == CK_BitCast && getShape(E.getType()))
    return EvalInfo::rvalue(
        Ctx.B.bitcast(lowerType(Ctx.Mod, E.getType()), load(Ctx, Source)));
  const EvalInfo Result =
      E.getCastKind() == CK_LValueToRValue
          ? Source
          : convertInfo(Ctx, Source, Operand.getType(), E.getType());
  return E.isGLValue() ? Result : toRValue(Ctx, Result);
}

} // namespace hlslspv::lower
