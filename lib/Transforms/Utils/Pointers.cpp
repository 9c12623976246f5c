/// Where pointers point, and what is done through them.
#include "Pointers.h"

using namespace hlslspv::ir;
using spv::StorageClass;

namespace hlslspv::transforms {
namespace {

bool isReadOnlyBlock(const GlobalVariable &Buffer) {
  const auto *Content =
      dyn_cast<StructType>(Buffer.valueType()->withoutArrays());
  if (!Content)
    return false;
  if (Buffer.storageClass() == StorageClass::Uniform &&
      findDecoration(Content->Decorations, spv::Decoration::Block))
    return true;
  return llvm::all_of(Content->members(), [](const StructMember &Member) {
    return findDecoration(Member.Decorations, spv::Decoration::NonWritable);
  });
}

/// Demotion changes the first; tracing a ray may change the others.
bool isChangingInput(const GlobalVariable &Input) {
  const std::optional<spv::BuiltIn> Which = Input.builtIn();
  return Which == spv::BuiltIn::HelperInvocation ||
         Which == spv::BuiltIn::RayTmaxKHR || Which == spv::BuiltIn::HitTNV ||
         Which == spv::BuiltIn::SubgroupLocalInvocationId ||
         Input.findDecoration(spv::Decoration::Volatile);
}

bool hasStaticIndices(const Instruction &Chain) {
  const Type *Ty = Chain.operand(0)->type()->element();
  for (Value *Index : llvm::drop_begin(Chain.operands())) {
    const std::optional<uint32_t> Part = constantIndex(Index, Ty);
    if (!Part)
      return Ty->isVector();
    Ty = Ty->element(*Part);
  }
  return true;
}

} // namespace

uint64_t countParts(const Type *Ty) {
  if (Ty->isArray() || Ty->isMatrix())
    return Ty->count() * countParts(Ty->element());
  if (!Ty->isStruct())
    return 1;
  uint64_t Sum = 0;
  for (const StructMember &Member : cast<StructType>(Ty)->members())
    Sum += countParts(Member.Ty);
  return Sum;
}

Value *rootOf(Value *Pointer) {
  while (const Instruction *Chain = matchOp(Pointer, Op::OpAccessChain))
    Pointer = Chain->operand(0);
  return Pointer;
}

llvm::SmallVector<Value *, 4> indicesOf(Value *Pointer) {
  const Instruction *Chain = matchOp(Pointer, Op::OpAccessChain);
  if (!Chain)
    return {};
  llvm::SmallVector<Value *, 4> Indices = indicesOf(Chain->operand(0));
  llvm::append_range(Indices, llvm::drop_begin(Chain->operands()));
  return Indices;
}

std::optional<uint32_t> constantIndex(const Value *Index,
                                      const Type *Composite) {
  const std::optional<uint64_t> Bits = constantBits(Index);
  if (!Bits || *Bits >= Composite->count())
    return std::nullopt;
  return static_cast<uint32_t>(*Bits);
}

bool isOwnMemory(Value *Root) {
  const auto *Global = dyn_cast<GlobalVariable>(Root);
  return matchOp(Root, Op::OpVariable) ||
         (Global && Global->storageClass() == StorageClass::Private);
}

llvm::SmallVector<Instruction *, 16> variablesOf(const Function &F) {
  llvm::SmallVector<Instruction *, 16> Variables;
  for (Instruction &I : *F.body())
    if (I.op() == Op::OpVariable)
      Variables.push_back(&I);
  return Variables;
}

bool isKept(const Workspace &W, const Value &Variable) {
  const Type *Ty = Variable.type()->element();
  return W.KeepsVariables && !Ty->containsHandle() && !Ty->containsRayQuery();
}

void Accesses::collect(Value *Pointer) {
  for (const Use &U : Pointer->uses()) {
    Instruction *User = U.user();
    if (User->op() == Op::OpLoad) {
      Loads.push_back(User);
    } else if (User->op() == Op::OpStore && U.index() == 0) {
      Stores.push_back(User);
    } else if (User->op() == Op::OpAccessChain) {
      Chains.push_back(User);
      collect(User);
    } else {
      Others.push_back(User);
      if (User->op() == Op::OpFunctionCall)
        Parameters.push_back(parameterFor(U));
    }
  }
}

bool Accesses::areStatic() const {
  return Others.empty() && llvm::all_of(Chains, [](const Instruction *Chain) {
           return hasStaticIndices(*Chain);
         });
}

static bool isNeverWritten(Workspace &W, Value *Global) {
  const auto [Entry, IsNew] = W.NeverWritten.try_emplace(Global);
  if (IsNew) {
    const Accesses All(Global);
    Entry->second = All.Stores.empty() && All.Others.empty();
  }
  return Entry->second;
}

Constant *tableContents(Workspace &W, Value *Root) {
  const auto *Global = dyn_cast<GlobalVariable>(Root);
  if (!Global || Global->storageClass() != StorageClass::Private ||
      !Global->Initializer)
    return nullptr;
  return isNeverWritten(W, Root) ? dyn_cast<Constant>(Global->Initializer)
                                 : nullptr;
}

bool isReadOnly(Workspace &W, Value *Pointer) {
  Value *Root = rootOf(Pointer);
  if (const Instruction *Data = matchOp(Root, OpBufferData))
    return !cast<BufferType>(Data->operand(0)->type())->isWritable();
  const auto *Global = dyn_cast<GlobalVariable>(Root);
  if (!Global)
    return false;
  switch (Global->storageClass()) {
  case StorageClass::UniformConstant:
  case StorageClass::PushConstant:
  case StorageClass::ShaderRecordBufferKHR:
    return true;
  case StorageClass::Input:
    return !isChangingInput(*Global);
  case StorageClass::Uniform:
  case StorageClass::StorageBuffer:
    return isReadOnlyBlock(*Global);
  case StorageClass::TaskPayloadWorkgroupEXT:
    return isNeverWritten(W, Root);
  default:
    return tableContents(W, Root);
  }
}

void skipFirstIndex(Instruction &Selection, Value *Part) {
  assert((Selection.op() == Op::OpAccessChain ||
          Selection.op() == Op::OpCompositeExtract) &&
         Selection.numOperands() >= 2 && "the instruction has no first index");
  if (Selection.numOperands() == 2)
    return Selection.replaceWith(Part);
  Selection.setOperand(0, Part);
  Selection.removeOperand(1);
}

void retypeChain(Module &M, Instruction &Chain) {
  assert(Chain.op() == Op::OpAccessChain && "only a chain follows its base");
  const auto *Base = cast<PointerType>(Chain.operand(0)->type());
  const auto *Own = cast<PointerType>(Chain.type());
  if (Base->storageClass() != Own->storageClass() ||
      Base->layout() != Own->layout())
    Chain.setType(
        M.pointerType(Own->pointee(), Base->storageClass(), Base->layout()));
}

void replacePointer(Module &M, Value *Old, Value *New) {
  assert(Old->type()->element() == New->type()->element() &&
         "the pointers differ in what they point to");
  const Accesses All(Old);
  Old->replaceAllUsesWith(New);
  for (Instruction *Chain : All.Chains)
    retypeChain(M, *Chain);
}

} // namespace hlslspv::transforms
