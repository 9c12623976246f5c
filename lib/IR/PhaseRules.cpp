/// Checks a module against what its phase promises.

#include "PhaseRules.h"
#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/IR/StageAttributes.h"
#include "hlslspv/Support/Stack.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace hlslspv::ir {
namespace {

using spv::StorageClass;

bool isLogicalPointer(const Type *Ty) {
  return Ty->isPointer() && !Ty->isPhysicalPointer();
}

bool pointsInto(const Value &V, std::initializer_list<StorageClass> Classes) {
  const auto *Pointer = dyn_cast<PointerType>(V.type());
  return Pointer && llvm::is_contained(Classes, Pointer->storageClass());
}

bool isWholeVariable(Value *Pointer) {
  return isa<Parameter>(Pointer) || matchOp(Pointer, Op::OpVariable);
}

bool comesFromParameter(Value *Pointer) {
  while (const Instruction *Chain = matchOp(Pointer, Op::OpAccessChain))
    Pointer = Chain->operand(0);
  return isa<Parameter>(Pointer);
}

/// A buffer or a node's record has no variable to stand for it if an exported
/// function was passed it, or nothing was assigned. The writer refuses its
/// uses.
bool usesUntraceableHandle(const Instruction &I) {
  return I.op() != OpRawLoad && I.op() != OpRawStore &&
         llvm::any_of(I.operands(), [&](const Value *Operand) {
           return Operand->type()->containsHandle() &&
                  (isa<Constant>(Operand) || !I.function()->ExportName.empty());
         });
}

/// Whether \p Made and all its uses end up in one of SPIR-V's blocks.
bool isUsedInItsBasicBlock(const Instruction &Made) {
  size_t Unseen = llvm::range_size(Made.uses());
  for (const Instruction *I = Made.next(); Unseen && I && !isa<ControlInst>(I);
       I = I->next())
    Unseen -= llvm::count(I->operands(), &Made);
  return Unseen == 0;
}

class PhaseChecker {
public:
  PhaseChecker(const Module &M, FaultHandler Report) : M(M), Report(Report) {}

  void run() {
    for (const GlobalVariable *Global : M.globals())
      checkGlobal(*Global);
    for (const Function *F : M.functions())
      checkFunction(*F);
    for (const EntryPoint *Entry : M.entryPoints())
      checkEntryPoint(*Entry);
  }

private:
  bool reached(Phase P) const { return M.CurrentPhase >= P; }

  void expect(bool Holds, const llvm::Twine &Message) {
    if (!Holds)
      Report(Where,
             "in the phase " + phaseName(M.CurrentPhase) + ", " + Message);
  }

  void checkGlobal(const GlobalVariable &Global) {
    Where = Global.Name;
    const Type *Ty = Global.valueType();
    const ResourceBinding *Record = Global.Binding;
    const bool IsVolatile = Global.findDecoration(spv::Decoration::Volatile);
    if (reached(Phase::BindingsAssigned) && Record &&
        Record->Class != RegisterClass::None && !Record->IsHeap)
      expect(Global.findDecoration(spv::Decoration::DescriptorSet) &&
                 Global.findDecoration(spv::Decoration::Binding),
             "a descriptor needs a set and a binding");
    if (reached(Phase::VolatileMarked))
      expect(!IsVolatile || Global.storageClass() != StorageClass::Workgroup,
             "groupshared memory cannot be Volatile as a whole");
    if (reached(Phase::DescriptorsShaped) && Record)
      expect(!Ty->isAnyArray() || !Ty->element()->isAnyArray(),
             "an array of descriptors has one dimension");
    if (reached(Phase::BuffersRepacked)) {
      expect(!isa<BufferType>(Ty->withoutArrays()),
             "no global has a buffer type");
      if (Ty->withoutArrays()->isStruct() &&
          pointsInto(Global,
                     {StorageClass::Uniform, StorageClass::StorageBuffer,
                      StorageClass::PushConstant,
                      StorageClass::ShaderRecordBufferKHR}) &&
          isBlock(*cast<StructType>(Ty->withoutArrays())))
        checkStorageType(Ty->withoutArrays());
    }
    if (reached(Phase::MemoryModelApplied) &&
        llvm::is_contained(M.capabilities(),
                           spv::Capability::VulkanMemoryModel))
      expect(!IsVolatile && !Global.findDecoration(spv::Decoration::Coherent),
             "the Vulkan memory model has no Coherent or Volatile variables");
  }

  /// Inline SPIR-V may put any other struct into a buffer's storage class.
  static bool isBlock(const StructType &Struct) {
    return findDecoration(Struct.Decorations, spv::Decoration::Block) ||
           findDecoration(Struct.Decorations, spv::Decoration::BufferBlock);
  }

  void checkStorageType(const Type *Ty) {
    ensureSufficientStack();
    if (const auto *Struct = dyn_cast<StructType>(Ty)) {
      if (!StorageStructs.insert(Struct).second)
        return;
      for (const StructMember &Member : Struct->members()) {
        expect(findDecoration(Member.Decorations, spv::Decoration::Offset),
               "a member of a buffer needs an offset");
        checkStorageType(Member.Ty);
      }
    } else if (const auto *Array = dyn_cast<ArrayType>(Ty)) {
      // An array of empty structs has a stride of 0.
      expect(Array->stride() != 0 || Array->withoutArrays()->isStruct(),
             "an array in a buffer needs a stride");
      checkStorageType(Array->element());
    } else {
      expect(!Ty->scalar()->isBool(), "a buffer cannot hold a bool");
    }
  }

  void checkFunction(const Function &F) {
    Where = F.Name;
    if (reached(Phase::VolatileMarked))
      for (const Parameter *Param : F.params())
        expect(!Param->findDecoration(spv::Decoration::Volatile),
               "a parameter cannot be Volatile as a whole");
    walk(*F.body(), [&](const Instruction &I) { checkInstruction(I); });
  }

  void checkInstruction(const Instruction &I) {
    if (const std::optional<Phase> Gone = phaseWithout(I.op()))
      expect(!reached(*Gone) || usesUntraceableHandle(I),
             "there is no " + opcodeName(I.op()));
    if (const auto *Control = dyn_cast<ControlInst>(&I))
      return checkControl(*Control);
    switch (I.op()) {
    case Op::OpFunctionCall:
      if (reached(Phase::CallsInlined))
        checkRemainingCall(I);
      break;
    case Op::OpSelect:
      return checkChoice(I);
    case Op::OpLoad:
      if (reached(Phase::ResourcesResolved) && I.type()->isHandle())
        expect(pointsInto(*I.operand(0), {StorageClass::UniformConstant}) ||
                   comesFromParameter(I.operand(0)),
               "a resource is loaded only from its descriptor");
      break;
    case Op::OpImageTexelPointer:
      if (reached(Phase::ImagesLegalized))
        expect(I.operand(0)->type()->isPointer(),
               "ImageTexelPointer takes a pointer");
      break;
    case Op::OpSampledImage:
      if (reached(Phase::ImagesLegalized))
        expect(isUsedInItsBasicBlock(I),
               "a sampled image does not cross control flow");
      break;
    case Op::OpUntypedAccessChainKHR:
      return expect(reached(Phase::Final), "there is no untyped access chain");
    default:
      break;
    }
  }

  void checkControl(const ControlInst &Control) {
    for (const Phi *Result : Control.results())
      checkChoice(*Result);
    for (const Block *Inner : Control.blocks())
      for (const Phi *Param : Inner->params())
        checkChoice(*Param);
    if (const auto *Loop = dyn_cast<LoopInst>(&Control);
        Loop && !reached(Phase::CallsInlined))
      expect(!mayEndInvocation(*Loop->continuing()),
             "no call in a continuing block may end the invocation");
  }

  void checkChoice(const Value &Chosen) {
    if (reached(Phase::ResourcesResolved))
      expect(!Chosen.type()->isHandle(), "no phi or select chooses a resource");
  }

  void checkRemainingCall(const Instruction &Call) {
    expect(!Call.type()->containsHandle(), "no call returns a resource");
    for (const Parameter *Param : cast<Function>(Call.operand(0))->params()) {
      Value *Argument = Call.operand(Param->index() + 1);
      const Type *Ty = Argument->type();
      const bool IsPointer = isLogicalPointer(Ty);
      expect(!(IsPointer ? Ty->element() : Ty)->containsHandle(),
             "no call passes a resource");
      expect(!IsPointer || (Ty == Param->type() && isWholeVariable(Argument)),
             "a call passes only whole variables by pointer");
    }
  }

  bool mayEndInvocation(Block &B) {
    ensureSufficientStack();
    if (const auto Known = EndsInvocation.find(&B);
        Known != EndsInvocation.end())
      return Known->second;
    bool Ends = false;
    walk(B, [&](const Instruction &I) {
      Ends = Ends || endsInvocation(I.op()) ||
             (I.op() == Op::OpFunctionCall &&
              mayEndInvocation(*cast<Function>(I.operand(0))->body()));
    });
    return EndsInvocation[&B] = Ends;
  }

  void checkEntryPoint(const EntryPoint &Entry) {
    Where = Entry.Name;
    const Function &F = *Entry.Fn;
    if (reached(Phase::EntryPointsWrapped))
      expect(!Entry.Interface && F.params().empty() && F.returnType()->isVoid(),
             "an entry point has no parameters, result or interface");
    else if (Entry.Interface)
      expect(Entry.Interface->Signature.Parameters.size() == F.params().size(),
             "an entry point's interface describes each parameter");
    if (reached(Phase::InterlockPlaced) &&
        Entry.Model == spv::ExecutionModel::Fragment)
      walk(*F.body(), [&](const Instruction &I) {
        expect(I.op() != Op::OpBeginInvocationInterlockEXT ||
                   I.block() == F.body(),
               "the interlock begins outside all branches");
      });
  }

  const Module &M;
  FaultHandler Report;
  /// The name of what is being checked.
  llvm::StringRef Where;
  llvm::SmallPtrSet<const StructType *, 16> StorageStructs;
  llvm::DenseMap<const Block *, bool> EndsInvocation;
};

} // namespace

void checkPhaseRules(const Module &M, FaultHandler Report) {
  PhaseChecker(M, Report).run();
}

} // namespace hlslspv::ir
