/// The methods of a node's inputs, outputs and records.
#include "NodeObject.h"

#include "hlslspv/AST/Attributes.h"
#include "hlslspv/Basic/Diagnostics/Differences.h"
#include "hlslspv/Basic/Diagnostics/EntryPoint.h"
#include "hlslspv/IR/StageAttributes.h"

namespace hlslspv::lower {

using ir::Op;

const ir::Type *lowerNodeObjectType(ir::Module &M, const ObjectRow &Object) {
  const ir::Type *Handle = M.opaqueType(Op::OpTypeNodePayloadArrayAMDX, {});
  return Object.isNodeOutput() ? M.tupleType({Handle, M.uintType()}) : Handle;
}

EvalInfo lowerNodeRecord(BuiltinUse &C) {
  return EvalInfo::pointer(
      C.B.emit(ir::OpStagePointer,
               C.M.pointerType(C.Result, spv::StorageClass::NodePayloadAMDX),
               {C.M.literal(ir::PointerForm::NodeRecord), C.Handle,
                C.Args.empty() ? C.M.uintConstant(0) : C.Args[0]}));
}

ir::Value *lowerRecordsOperation(BuiltinUse &C) {
  return C.B.emit(C.opcode(), C.Result, C.Handle);
}

ir::Value *lowerFinishedSharing(BuiltinUse &C) {
  return C.B.emit(Op::OpFinishWritingNodePayloadAMDX, C.Result, C.Handle);
}

/// The node index carries the output's handle, which later gives the type.
ir::Value *lowerAllocateRecords(BuiltinUse &C) {
  ir::Value *Port = C.B.extract(C.Handle, 0);
  ir::Value *Node = C.B.emit(ir::OpStagePointer, C.M.uintType(),
                             {C.M.literal(ir::PointerForm::NodeRecord), Port,
                              C.B.extract(C.Handle, 1)});
  ir::Value *Records = C.B.emit(Op::OpAllocateNodePayloadsAMDX, Port->type(),
                                {C.M.uintConstant(C.Variant), C.Args[0], Node});
  if (C.Object.is(ObjectKind::EmptyNodeOutput)) {
    C.report(diag::warn_dxc_empty_output);
    C.B.emitVoid(Op::OpEnqueueNodePayloadsAMDX, Records);
  }
  return Records;
}

ir::Value *lowerOutputIsValid(BuiltinUse &C) {
  return C.B.emit(Op::OpIsNodePayloadValidAMDX, C.Result,
                  {C.B.extract(C.Handle, 0), C.B.extract(C.Handle, 1)});
}

ir::Value *lowerOutputElement(BuiltinUse &C) {
  return C.B.insert(C.Handle, C.Args[0], 1);
}

} // namespace hlslspv::lower
