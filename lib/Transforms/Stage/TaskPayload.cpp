/// Payloads and dispatches in the form of SPV_NV_mesh_shader.

#include "TaskPayload.h"

#include "Signature.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Layout/Repacker.h"

#include "llvm/ADT/Twine.h"

namespace hlslspv::stage {

using namespace ir;
using spv::StorageClass;

namespace {

/// A variable for each member, at the offset it would have in a buffer.
llvm::SmallVector<GlobalVariable *>
declarePayload(Module &M, const Options &Opts, const Packing &Payload,
               llvm::StringRef Name, StorageClass Class) {
  LayoutCalculator Layouts(layoutRuleFor(BufferKind::Structured, Opts.Layout));
  llvm::SmallVector<GlobalVariable *> Variables;
  for (const StorageMember &S : Payload.Members) {
    uint32_t Offset = 0;
    const Type *Part = Payload.Logical;
    for (const Designator &Step : S.Path) {
      Offset +=
          Layouts.structLayout(cast<StructType>(Part)).Offsets[Step.Index];
      Part = Step.Member->Ty;
      Name = Step.Member->Name;
    }
    GlobalVariable *Variable = M.createGlobal(
        ((Class == StorageClass::Input ? "in.var." : "out.var.") + Name).str(),
        S.Ty, Class);
    M.decorate(Variable, spv::Decoration::PerTaskNV);
    M.decorate(Variable, spv::Decoration::Offset, Offset);
    Variables.push_back(Variable);
  }
  return Variables;
}

} // namespace

Value *loadNVTaskPayload(ModuleBuilder &B, PassContext &Ctx, EntryPoint &Entry,
                         llvm::StringRef Name, const Type *Ty) {
  Repacker Packer = makeStageRepacker(B.module());
  const Packing &Payload = Packer.repack(Ty);
  llvm::SmallVector<Value *> Values;
  for (GlobalVariable *Variable : declarePayload(B.module(), Ctx.Opts, Payload,
                                                 Name, StorageClass::Input)) {
    if (Ctx.Opts.StageIO.Preserve)
      Entry.Variables.push_back(Variable);
    Values.push_back(B.load(Variable));
  }
  return Packer.unpack(B, Payload, Values, Repacker::Conversion::Inline);
}

void expandNVDispatches(Module &M, PassContext &Ctx,
                        llvm::ArrayRef<Instruction *> Dispatches) {
  Repacker Packer = makeStageRepacker(M);
  GlobalVariable *Count =
      M.createGlobal("", M.uintType(), StorageClass::Output);
  M.decorate(Count, spv::Decoration::BuiltIn,
             static_cast<uint32_t>(spv::BuiltIn::TaskCountNV));
  llvm::DenseMap<Value *, llvm::SmallVector<GlobalVariable *>> Outputs;
  for (Instruction *Dispatch : Dispatches) {
    ModuleBuilder B(M, Dispatch);
    Value *Source = Dispatch->operand(3);
    const Packing &Payload = Packer.repack(Source->type()->element());
    auto [Variables, IsNew] = Outputs.try_emplace(Source);
    if (IsNew)
      Variables->second = declarePayload(M, Ctx.Opts, Payload, Source->Name,
                                         StorageClass::Output);
    for (auto [Variable, V] :
         llvm::zip(Variables->second, Packer.pack(B, Payload, B.load(Source))))
      B.store(Variable, V);
    // The extension's groups have one dimension.
    B.store(Count, B.binary(Op::OpIMul, Dispatch->operand(0),
                            B.binary(Op::OpIMul, Dispatch->operand(1),
                                     Dispatch->operand(2))));
    B.ret();
    Dispatch->erase();
  }
}

} // namespace hlslspv::stage
