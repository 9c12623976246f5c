/// Follows each handle from the node's parameter to its uses.

#include "NodeRecords.h"

#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/IR/StageAttributes.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

/// Makes the users of \p Handle use \p Target: a pointer to records, or the
/// type that stands for an output.
void redirect(Module &M, PassContext &Ctx, Instruction &Handle, Value *Target) {
  for (Use *U : llvm::to_vector(llvm::make_pointer_range(Handle.uses()))) {
    Instruction &User = *U->user();
    switch (User.op()) {
    case OpStagePointer:
      User.replaceWith(
          ModuleBuilder(M, &User).accessChain(Target, User.operand(2)));
      break;
    case Op::OpAllocateNodePayloadsAMDX:
      User.removeOperand(User.numOperands() - 1);
      User.setType(M.pointerType(cast<TypeOperand>(Target)->named(),
                                 spv::StorageClass::NodePayloadAMDX));
      redirect(M, Ctx, User, &User);
      break;
    case Op::OpNodePayloadArrayLengthAMDX:
    case Op::OpEnqueueNodePayloadsAMDX:
    case Op::OpFinishWritingNodePayloadAMDX:
    case Op::OpIsNodePayloadValidAMDX:
      U->set(Target);
      break;
    default:
      Ctx.Diags.report(User.Where.Loc, diag::err_node_handle_escapes);
    }
  }
}

} // namespace

void expandNodePort(Module &M, PassContext &Ctx, Instruction &Port) {
  redirect(M, Ctx, Port, Port.operand(1));
  if (!Port.hasUses())
    Port.erase();
}

} // namespace hlslspv::stage
