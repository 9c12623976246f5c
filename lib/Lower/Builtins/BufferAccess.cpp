/// Lowers the methods of structured and byte-address buffers.
#include "BuiltinLowerings.h"
#include "Language/Type.h"
#include "LoadStore.h"
#include "Resources/Resource.h"
#include "hlslspv/Basic/Diagnostics/Builtins.h"
#include "hlslspv/Layout/Layout.h"

using namespace clang;

namespace hlslspv::lower {
namespace {

void refuseStatus(BuiltinUse &C) {
  if (std::optional<unsigned> Status = C.find(OperandRole::Status))
    C.Ctx.report(C.source(*Status).getExprLoc(), diag::err_buffer_status);
}

ir::Value *elementCount(BuiltinUse &C) {
  return C.B.emit(ir::Op::OpArrayLength, C.M.uintType(),
                  {C.B.bufferData(C.Handle), C.M.literal(0)});
}

/// The last operand of OpRawLoad and OpRawStore.
ir::Value *isColumnMajor(BuiltinUse &C, QualType T) {
  // With one row or column it is a vector, and an array of those must not pass
  // for an integer matrix.
  const ir::MatrixShape Matrix = getMatrixShape(C.Ctx.Mod, T);
  return C.M.literal(
      Matrix.Rows > 1 && Matrix.Columns > 1 && !Matrix.RowMajor ? 1 : 0);
}

} // namespace

ir::Value *elementPointer(BuiltinUse &C, ir::Value *Index) {
  return C.B.accessChain(C.B.bufferData(C.Handle), {C.M.intConstant(0), Index});
}

EvalInfo lowerElementPlace(BuiltinUse &C) {
  return EvalInfo::pointer(elementPointer(C, C.Args[0]));
}

ir::Value *lowerElementLoad(BuiltinUse &C) {
  refuseStatus(C);
  return load(C.Ctx, lowerElementPlace(C).withRelaxedPrecision(C.IsRelaxed));
}

ir::Value *lowerStructuredDimensions(BuiltinUse &C) {
  C.write(0, elementCount(C));
  const auto *Buffer = cast<ir::BufferType>(C.Handle->type());
  LayoutCalculator Layouts(Buffer->layout());
  C.write(
      1, C.M.uintConstant(Layouts.layout(Buffer->content()->member(0)).Stride));
  return nullptr;
}

ir::Value *lowerIncrementCounter(BuiltinUse &C) {
  return C.B.bitcast(C.Result, stepCounter(C, ir::Op::OpAtomicIAdd));
}

ir::Value *lowerDecrementCounter(BuiltinUse &C) {
  return C.B.bitcast(C.Result, stepCounter(C, ir::Op::OpAtomicISub));
}

ir::Value *lowerAppend(BuiltinUse &C) {
  return C.B.store(elementPointer(C, stepCounter(C, ir::Op::OpAtomicIAdd)),
                   C.Args[0]);
}

ir::Value *lowerConsume(BuiltinUse &C) {
  return C.B.load(elementPointer(C, stepCounter(C, ir::Op::OpAtomicISub)));
}

ir::Value *lowerByteDimensions(BuiltinUse &C) {
  C.write(0, C.applyConstant(BO_Mul, elementCount(C), sizeof(uint32_t)));
  return nullptr;
}

ir::Value *lowerByteLoad(BuiltinUse &C) {
  refuseStatus(C);
  return C.B.emit(
      ir::OpRawLoad, C.Result,
      {C.Handle, C.Args[0], isColumnMajor(C, C.Callee.getReturnType())});
}

ir::Value *lowerByteStore(BuiltinUse &C) {
  return C.B.emitVoid(ir::OpRawStore,
                      {C.Handle, C.Args[0], C.Args[1],
                       isColumnMajor(C, C.Callee.getParamDecl(1)->getType())});
}

} // namespace hlslspv::lower
