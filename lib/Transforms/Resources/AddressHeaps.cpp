/// Reads descriptors from the heaps of SPV_EXT_descriptor_heap.

#include "hlslspv/Basic/Diagnostics/Resources.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/Transforms/Buffers.h"

namespace hlslspv {

using namespace ir;
using spv::StorageClass;

namespace {

class HeapRewriter {
public:
  explicit HeapRewriter(Module &M) : M(M) {}

  void replace(GlobalVariable *View);

private:
  struct Heap {
    GlobalVariable *Variable = nullptr;
    Value *Stride = nullptr;
  };

  const Type *untyped(StorageClass Class) {
    return M.pointerType(M.voidType(), Class);
  }
  const Type *bufferDescriptor(StorageClass Class) {
    return M.opaqueType(Op::OpTypeBufferEXT, M.literal(Class));
  }
  Value *sizeOf(const Type *Descriptor) {
    return M.createSpecConstantOp(Op::OpConstantSizeOfEXT, M.uintType(),
                                  M.typeOperand(Descriptor));
  }
  Value *resourceStride();
  const Heap &heap(bool IsSampler);
  void untypeUsers(Value *Pointer);

  Module &M;
  Heap Resources, Samplers;
};

} // namespace

/// As in D3D, one index names a slot whatever is in it.
Value *HeapRewriter::resourceStride() {
  Value *Image = sizeOf(M.imageType({M.floatType()}));
  Value *Buffer = sizeOf(bufferDescriptor(StorageClass::Uniform));
  Value *IsLarger =
      M.createSpecConstantOp(Op::OpUGreaterThan, M.boolType(), {Image, Buffer});
  return M.createSpecConstantOp(Op::OpSelect, M.uintType(),
                                {IsLarger, Image, Buffer});
}

const HeapRewriter::Heap &HeapRewriter::heap(bool IsSampler) {
  Heap &Own = IsSampler ? Samplers : Resources;
  if (Own.Variable)
    return Own;
  Own.Variable = M.createGlobal(IsSampler ? "sampler_heap" : "resource_heap",
                                M.voidType(), StorageClass::UniformConstant);
  M.decorate(Own.Variable, spv::Decoration::BuiltIn,
             static_cast<uint32_t>(IsSampler ? spv::BuiltIn::SamplerHeapEXT
                                             : spv::BuiltIn::ResourceHeapEXT));
  Own.Stride = IsSampler ? sizeOf(M.samplerType()) : resourceStride();
  return Own;
}

/// The IR's own loads and atomics need typed pointers.
void HeapRewriter::untypeUsers(Value *Pointer) {
  llvm::SmallVector<Instruction *> Users;
  for (const Use &U : Pointer->uses())
    Users.push_back(U.user());
  for (Instruction *User : Users) {
    Op Opcode = User->op();
    if (Opcode == Op::OpImageTexelPointer) {
      Opcode = Op::OpUntypedImageTexelPointerEXT;
      User->insertOperand(M, 0, M.typeOperand(Pointer->type()->element()));
      untypeUsers(User);
      User->setType(untyped(StorageClass::Image));
    }
    if (Opcode != OpVerbatim) {
      User->insertOperand(M, 0, M.literal(Opcode));
      User->setOp(OpVerbatim);
    }
  }
}

void HeapRewriter::replace(GlobalVariable *View) {
  const Type *Element = View->valueType()->element();
  StorageClass Class = View->storageClass();
  const Heap &From = heap(Element->kind() == TypeKind::Sampler);
  const Type *Slots = M.opaqueType(
      Op::OpTypeRuntimeArray,
      {M.typeOperand(Element->isStruct() ? bufferDescriptor(Class) : Element),
       From.Stride});
  while (View->hasUses()) {
    Instruction *Chain = View->uses().begin()->user();
    assert(Chain->op() == Op::OpAccessChain && "a heap is only ever indexed");
    ModuleBuilder B(M, Chain);
    B.Flags = Chain->Flags;
    Value *Slot =
        B.emit(Op::OpUntypedAccessChainKHR, From.Variable->type(),
               {M.typeOperand(Slots), From.Variable, Chain->operand(1)});
    if (!Element->isStruct()) {
      untypeUsers(Chain);
      Chain->replaceWith(Slot);
      continue;
    }
    Value *Block =
        B.emit(Op::OpBufferPointerEXT, M.pointerType(Element, Class), Slot);
    Chain->replaceWith(B.accessChain(Block, Chain->operandList(2)));
  }
}

static bool isHeapView(const GlobalVariable *Global) {
  return Global->Binding && Global->Binding->IsHeap;
}

void addressHeaps(Module &M, PassContext &Ctx) {
  if (!Ctx.Opts.Bindings.DescriptorHeapExtension)
    return;
  HeapRewriter Rewriter(M);
  for (GlobalVariable *Global : llvm::to_vector(M.globals())) {
    if (!isHeapView(Global))
      continue;
    const auto *Block = dyn_cast<StructType>(Global->valueType()->element());
    if (Block &&
        findDecoration(Block->Decorations, spv::Decoration::BufferBlock))
      Ctx.Diags.report(Global->Loc, diag::err_heap_needs,
                       Global->Binding->TypeName,
                       "-fspv-target-env=vulkan1.1spirv1.4 or later");
    // There is no variable of its own to decorate.
    else if (Global->Binding->IsCoherent && !Ctx.Opts.Target.VulkanMemoryModel)
      Ctx.Diags.report(Global->Loc, diag::err_heap_needs, "globallycoherent",
                       "-fspv-use-vulkan-memory-model");
    Rewriter.replace(Global);
  }
  M.eraseGlobals(isHeapView);
}

} // namespace hlslspv
