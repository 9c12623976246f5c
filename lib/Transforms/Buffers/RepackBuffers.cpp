/// Replaces buffer handles by block variables of storage types.

#include "BufferAccess.h"
#include "hlslspv/Basic/Diagnostics/Layout.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/Binding.h"
#include "hlslspv/Transforms/Buffers.h"

#include "llvm/ADT/Twine.h"

namespace hlslspv {

using namespace ir;
using spv::StorageClass;

namespace {

/// A buffer's variable, before and after.
struct Buffer {
  GlobalVariable *Handle;
  Repacker *Types;
  GlobalVariable *Data;
  GlobalVariable *Counter = nullptr;
};

class BlockBuilder {
public:
  explicit BlockBuilder(BufferRewriter &Rewriter)
      : Rewriter(Rewriter), M(Rewriter.M), Opts(Rewriter.Ctx.Opts) {}

  void replace(GlobalVariable *Handle);

private:
  void markAsBlock(StructType *Block, bool IsStorage) const;
  GlobalVariable *createVariable(const GlobalVariable *Handle,
                                 llvm::StringRef Name, const Type *Block,
                                 StorageClass Class);
  const Packing &block(const BufferType *Ty, llvm::StringRef Name, Repacker &R);
  GlobalVariable *counter(Buffer &Own);
  void rewriteHandleUses(Value *V, Buffer &Own, const StoredPart &Part);

  BufferRewriter &Rewriter;
  Module &M;
  const Options &Opts;
  llvm::DenseMap<const BufferType *, const Packing *> Blocks;
  StructType *CounterBlock = nullptr;
};

} // namespace

static bool hasBufferBlocks(const Options &Opts) {
  return Opts.Target.Env.Spirv < Version{1, 4};
}

void BlockBuilder::markAsBlock(StructType *Block, bool IsStorage) const {
  Block->Decorations.push_back({IsStorage && hasBufferBlocks(Opts)
                                    ? spv::Decoration::BufferBlock
                                    : spv::Decoration::Block});
}

static const Type *withElement(Module &M, const Type *Shape,
                               const Type *Element) {
  if (!Shape->isAnyArray())
    return Element;
  const Type *Inner = withElement(M, Shape->element(), Element);
  return Shape->isArray() ? M.arrayType(Inner, Shape->count())
                          : M.runtimeArrayType(Inner);
}

GlobalVariable *BlockBuilder::createVariable(const GlobalVariable *Handle,
                                             llvm::StringRef Name,
                                             const Type *Block,
                                             StorageClass Class) {
  if (Class == StorageClass::StorageBuffer && hasBufferBlocks(Opts))
    Class = StorageClass::Uniform;
  GlobalVariable *Variable =
      M.createGlobal(Name, withElement(M, Handle->valueType(), Block), Class);
  Variable->Loc = Handle->Loc;
  Variable->Preserved = Handle->Preserved;
  return Variable;
}

/// The content of these kinds is the user's own struct; others come named.
static std::string blockName(const BufferType *Ty) {
  llvm::StringRef Content = Ty->content()->name();
  Content.consume_front("type.");
  auto Named = [&](llvm::StringRef Kind) {
    return ("type." + Kind + Content).str();
  };
  switch (Ty->bufferKind()) {
  case BufferKind::TextureBuffer:
    return Named("TextureBuffer.");
  case BufferKind::ConstantBuffer:
    return Named("ConstantBuffer.");
  case BufferKind::PushConstant:
    return Named("PushConstant.");
  case BufferKind::ShaderRecordKHR:
    return Named("ShaderRecordBufferKHR.");
  case BufferKind::ShaderRecordNV:
    return Named("ShaderRecordBufferNV.");
  default:
    return Named("");
  }
}

const Packing &BlockBuilder::block(const BufferType *Ty, llvm::StringRef Name,
                                   Repacker &R) {
  const Packing *&Known = Blocks[Ty];
  if (Known)
    return *Known;
  StructType *Block = M.createStruct(Name);
  Block->Loc = Ty->content()->Loc;
  Known = &R.repackInto(Ty->content(), Block);
  if (const StructMember *Misfit = Known->Misfit)
    Rewriter.Ctx.Diags.report(Misfit->Loc, diag::err_not_portable,
                              Misfit->Name);
  bool IsStorage = Ty->storageClass() == StorageClass::StorageBuffer;
  markAsBlock(Block, IsStorage);
  if (IsStorage && !Ty->isWritable())
    for (unsigned I = 0; I != Block->count(); ++I)
      M.addDecoration(Block->member(I).Decorations,
                      {spv::Decoration::NonWritable});
  return *Known;
}

GlobalVariable *BlockBuilder::counter(Buffer &Own) {
  if (Own.Counter)
    return Own.Counter;
  if (!CounterBlock) {
    StructMember Count{"counter", M.intType()};
    M.addDecoration(Count.Decorations,
                    M.decoration(spv::Decoration::Offset, 0U));
    CounterBlock = M.createStruct("type.ACSBuffer.counter", Count);
    markAsBlock(CounterBlock, /*IsStorage=*/true);
  }
  Own.Counter =
      createVariable(Own.Handle, (CounterPrefix + Own.Handle->Name).str(),
                     CounterBlock, StorageClass::StorageBuffer);
  const ResourceBinding *Record = Own.Handle->Binding;
  if (Record && Record->CounterSet && Record->CounterBinding) {
    M.decorate(Own.Counter, spv::Decoration::DescriptorSet,
               *Record->CounterSet);
    M.decorate(Own.Counter, spv::Decoration::Binding, *Record->CounterBinding);
    if (Record->IsCoherent && !Record->IsHeap)
      M.decorate(Own.Counter, spv::Decoration::Coherent);
  } else if (Record && Record->IsHeap &&
             Opts.Bindings.DescriptorHeapExtension) {
    Rewriter.Ctx.Diags.report(Record->Loc, diag::err_heap_counter);
  } else if (Record) {
    Rewriter.Ctx.Diags.report(Record->Loc, diag::err_counter_unbound,
                              Record->Name);
  }
  if (Opts.ReflectDecorations)
    M.addDecoration(
        Own.Data->Decorations,
        {spv::Decoration::CounterBuffer, M.saveArray<Value *>({Own.Counter})});
  return Own.Counter;
}

/// \p V is the variable, the address of an element of it, or a handle.
void BlockBuilder::rewriteHandleUses(Value *V, Buffer &Own,
                                     const StoredPart &Part) {
  while (V->hasUses()) {
    Use &U = *V->uses().begin();
    Instruction &User = *U.user();
    StoredPart Inner = Part;
    Inner.NonUniform |= User.Flags.NonUniform;
    switch (User.op()) {
    case Op::OpAccessChain:
    case Op::OpLoad:
    case Op::OpCopyObject:
      llvm::append_range(Inner.Prefix, User.operandList(1));
      rewriteHandleUses(&User, Own, Inner);
      break;
    case OpBufferData:
      Rewriter.rewriteUses(&User, *Own.Types, Inner);
      break;
    case OpBufferCounter: {
      Inner.Prefix.push_back(M.intConstant(0));
      Value *Count =
          ModuleBuilder(M, &User).accessChain(counter(Own), Inner.Prefix);
      Count->Flags.NonUniform = Inner.NonUniform;
      User.replaceAllUsesWith(Count);
      break;
    }
    default:
      Rewriter.reject(U, diag::err_buffer_pointer_escapes);
      continue;
    }
    User.erase();
  }
}

void BlockBuilder::replace(GlobalVariable *Handle) {
  const ResourceBinding *Record = Handle->Binding;
  const Type *Declared = Record && Record->DeclaredType ? Record->DeclaredType
                                                        : Handle->valueType();
  const auto *Ty = cast<BufferType>(Declared->withoutArrays());
  Repacker &R = Rewriter.repacker(Ty->content(), Ty->layout(),
                                  Ty->storageClass() == StorageClass::Uniform);
  // A ConstantBuffer keeps that name where an attribute changes its kind.
  const auto *Written = cast<BufferType>(Handle->valueType()->withoutArrays());
  const Packing &Block = block(Ty, blockName(Written), R);
  Buffer Own{Handle, &R,
             createVariable(Handle, Handle->Name, Block.storage(),
                            Ty->storageClass())};
  Own.Data->Binding = Handle->Binding;
  Own.Data->Decorations = Handle->Decorations;
  if (Handle->Preserved && Record && Record->CounterBinding)
    counter(Own);
  rewriteHandleUses(Handle, Own, {&Block, Own.Data});
}

static bool isBufferHandle(const GlobalVariable *Global) {
  return isa<BufferType>(Global->valueType()->withoutArrays());
}

void repackBuffers(Module &M, PassContext &Ctx) {
  BufferRewriter Rewriter(M, Ctx);
  repackPhysicalPointers(Rewriter);
  BlockBuilder Builder(Rewriter);
  for (GlobalVariable *Global : llvm::to_vector(M.globals()))
    if (isBufferHandle(Global) && (Global->hasUses() || Global->Preserved))
      Builder.replace(Global);
  M.eraseGlobals(isBufferHandle);
}

} // namespace hlslspv
