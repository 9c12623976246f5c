/// Follows each handle from the node's parameter to its uses.

#include "NodeRecords.h"

#include "hlslspv/Basic/Diagnostics/Stage.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/IR/StageAttributes.h"

namespace hlslspv::stage {

using namespace ir;

namespace {

void redirect(Module &M, PassContext &Ctx, Instruction &Handle, Value *Target);

/// Gives \p Records as their type to the allocations for one \p Node.
void typeAllocations(Module &M, PassContext &Ctx, Instruction &Node,
                     const Type *Records) {
  for (Use &U : Node.uses()) {
    Instruction &Allocation = *U.user();
    if (Allocation.op() != Op::OpAllocateNodePayloadsAMDX)
      continue;
    Allocation.setType(
        M.pointerType(Records, spv::StorageClass::NodePayloadAMDX));
    redirect(M, Ctx, Allocation, &Allocation);
  }
  Node.replaceWith(Node.operand(2));
}

/// Makes the users of \p Handle use \p Target: a pointer to records, or the
/// type that stands for an output.
void redirect(Module &M, PassContext &Ctx, Instruction &Handle, Value *Target) {
  for (Use *U : llvm::to_vector(llvm::make_pointer_range(Handle.uses()))) {
    Instruction &User = *U->user();
    switch (User.op()) {
    case OpStagePointer:
      if (const auto *Output = dyn_cast<TypeOperand>(Target))
        typeAllocations(M, Ctx, User, Output->named());
      else
        User.replaceWith(
            ModuleBuilder(M, &User).accessChain(Target, User.operand(2)));
      break;
    case Op::OpNodePayloadArrayLengthAMDX:
    case Op::OpEnqueueNodePayloadsAMDX:
    case Op::OpFinishWritingNodePayloadAMDX:
      U->set(Target);
      break;
    case Op::OpIsNodePayloadValidAMDX:
      // Only the type counts, but SPIRV-Tools refuses one as an operand.
      U->set(M.undef(cast<TypeOperand>(Target)->named()));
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
