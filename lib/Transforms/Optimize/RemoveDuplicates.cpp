/// Value numbering with one scope for each block. An instruction in an
/// enclosing block has run in every invocation that reaches a nested one, so
/// its result holds there even if it took derivatives.
#include "Utils/Operations.h"
#include "Utils/Pointers.h"

#include "llvm/ADT/DenseSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Keeps its hash, so that probing and growing do not touch the instruction.
struct Computation {
  Instruction *Inst;
  unsigned Hash;
};

unsigned hashOf(const Instruction &I) {
  constexpr uint64_t Multiplier = 0x9E3779B97F4A7C15;
  uint64_t Hash = static_cast<uint32_t>(I.op()) * Multiplier;
  for (const Value *Operand : I.operands())
    Hash = (Hash + reinterpret_cast<uintptr_t>(Operand)) * Multiplier;
  return static_cast<unsigned>(Hash >> 32);
}

struct SameComputation {
  static Computation getEmptyKey() { return {nullptr, 0}; }
  static Computation getTombstoneKey() { return {nullptr, 1}; }
  static unsigned getHashValue(Computation C) { return C.Hash; }

  static bool isEqual(Computation First, Computation Second) {
    const Instruction *A = First.Inst;
    const Instruction *B = Second.Inst;
    return First.Hash == Second.Hash &&
           (A == B || (A && B && A->op() == B->op() && A->type() == B->type() &&
                       A->Flags == B->Flags &&
                       llvm::equal(A->operands(), B->operands())));
  }
};

/// Memory in which what other invocations write need show only after a barrier
/// or an atomic operation.
bool isSynchronizedMemory(const Value *Root) {
  using spv::StorageClass;
  const auto *Global = dyn_cast<GlobalVariable>(Root);
  return Global && !Global->findDecoration(spv::Decoration::Coherent) &&
         !Global->findDecoration(spv::Decoration::Volatile) &&
         llvm::is_contained({StorageClass::Workgroup, StorageClass::Uniform,
                             StorageClass::StorageBuffer},
                            Global->storageClass());
}

/// Robust access drops a store past the end of a buffer, and any store through
/// a null descriptor.
bool mayDropStores(const Value *Root) {
  const auto Class = cast<PointerType>(Root->type())->storageClass();
  return Class == spv::StorageClass::Uniform ||
         Class == spv::StorageClass::StorageBuffer;
}

class Deduplicator {
public:
  explicit Deduplicator(Workspace &W) : W(W) {}

  void visit(Block &B) {
    const size_t Computations = Computed.size();
    const size_t Accesses = Replaced.size();
    for (Instruction &I : llvm::make_early_inc_range(B)) {
      if (const auto *Control = dyn_cast<ControlInst>(&I))
        visitControl(*Control);
      else if (isRepeatable(I))
        visitComputation(I);
      else if (I.op() == Op::OpLoad)
        visitLoad(I);
      else if (I.op() == Op::OpStore)
        visitStore(I);
      else if (mayWriteOwnMemory(I))
        AllChanged = ++Clock;
      else if (!I.isTerminator() && I.effects().Writes)
        SharedChanged = ++Clock;
    }
    if (!B.owner())
      return;
    while (Computed.size() > Computations)
      Available.erase(Computed.pop_back_val());
    while (Replaced.size() > Accesses) {
      const auto [Pointer, Before] = Replaced.pop_back_val();
      Memory[Pointer] = Before;
    }
  }

  bool Changed = false;

private:
  /// What a pointer pointed to when `Clock`, which counts the writes so far,
  /// showed `Time`. It still does if no write that may alias has a later time.
  struct Seen {
    Value *Contents = nullptr;
    unsigned Time = 0;
  };

  bool isRepeatable(Instruction &I) {
    if (I.type()->isVoid() || I.op() == Op::OpVariable ||
        !I.Decorations.empty())
      return false;
    if (I.op() == Op::OpLoad)
      return I.numOperands() == 1 && isReadOnly(W, I.operand(0));
    if (I.op() == OpRawLoad) {
      const auto *Buffer = dyn_cast<BufferType>(I.operand(0)->type());
      return Buffer && !Buffer->isWritable();
    }
    return I.effects().isPure() || readsTexture(I.op()) ||
           takesDerivatives(I.op());
  }

  static bool mayWriteOwnMemory(const Instruction &I) {
    return I.op() == Op::OpFunctionCall || I.op() == OpVerbatim ||
           llvm::any_of(I.operands(), [](Value *Operand) {
             return Operand->type()->isPointer() &&
                    (isOwnMemory(rootOf(Operand)) ||
                     isa<Parameter>(rootOf(Operand)));
           });
  }

  void visitControl(const ControlInst &Control) {
    for (Block *Inner : Control.blocks()) {
      // What a later part of the loop stores has not been seen yet.
      if (isa<LoopInst>(Control))
        AllChanged = ++Clock;
      visit(*Inner);
    }
  }

  void visitComputation(Instruction &I) {
    const auto [Earlier, IsNew] = Available.insert({&I, hashOf(I)});
    if (IsNew)
      return Computed.push_back(*Earlier);
    // No rule of folding compares pointers.
    Changed |= !I.type()->isPointer();
    I.replaceWith(Earlier->Inst);
  }

  Value *contentsOf(Value *Pointer, Value *Root) {
    const Seen Last = Memory.lookup(Pointer);
    const unsigned Stored =
        isOwnMemory(Root) ? LastStore.lookup(Root) : SharedChanged;
    return Last.Time >= std::max(AllChanged, Stored) ? Last.Contents : nullptr;
  }

  void remember(Value *Pointer, Value *Contents) {
    Seen &Entry = Memory[Pointer];
    Replaced.emplace_back(Pointer, Entry);
    Entry = {Contents, Clock};
  }

  void visitLoad(Instruction &Load) {
    Value *Pointer = Load.operand(0);
    Value *Root = rootOf(Pointer);
    if (Load.numOperands() != 1 || isKept(W, *Root) ||
        (!isOwnMemory(Root) && !isSynchronizedMemory(Root)))
      return;
    Value *Contents = contentsOf(Pointer, Root);
    if (!Contents)
      return remember(Pointer, &Load);
    Load.replaceWith(Contents);
    Changed = true;
  }

  void visitStore(Instruction &Store) {
    Value *Pointer = Store.operand(0);
    Value *Root = rootOf(Pointer);
    // A parameter may point to a private global.
    if (isa<Parameter>(Root))
      AllChanged = ++Clock;
    // Two descriptors may stand for one buffer.
    if (!isOwnMemory(Root))
      SharedChanged = ++Clock;
    else if (contentsOf(Pointer, Root) == Store.operand(1))
      return Store.erase();
    else
      LastStore[Root] = ++Clock;
    if (!mayDropStores(Root))
      remember(Pointer, Store.operand(1));
  }

  Workspace &W;
  llvm::DenseSet<Computation, SameComputation> Available;
  llvm::SmallVector<Computation, 64> Computed;

  llvm::DenseMap<Value *, Seen> Memory;
  llvm::SmallVector<std::pair<Value *, Seen>, 16> Replaced;
  llvm::DenseMap<Value *, unsigned> LastStore;
  unsigned SharedChanged = 0;
  unsigned AllChanged = 0;
  unsigned Clock = 0;
};

} // namespace

bool removeDuplicates(Workspace &W, Function &F) {
  Deduplicator Pass(W);
  Pass.visit(*F.body());
  return Pass.Changed;
}

} // namespace hlslspv::transforms
