/// Removes local copies of arrays, which passing by value leaves behind and a
/// run-time index keeps from being promoted.
#include "Utils/Pointers.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Searching a local's accesses for each of its copies would be quadratic.
constexpr unsigned MaxSourceUses = 128;

class CopyForwarder {
public:
  CopyForwarder(Workspace &W, Function &F) : W(W), F(F) {}

  bool forward(Instruction &Copy) {
    const Accesses All(&Copy);
    if (All.Stores.size() != 1 || !All.Others.empty() ||
        All.Stores[0]->operand(0) != &Copy)
      return false;
    Instruction &Store = *All.Stores[0];
    Value *Original = nullptr;
    if (auto *Contents = dyn_cast<Constant>(Store.operand(1)))
      Original = table(Contents, Copy);
    else if (Instruction *Load = matchOp(Store.operand(1), Op::OpLoad);
             Load && canReadOriginal(*Load, Store, All))
      Original = Load->operand(0);
    if (!Original)
      return false;
    Store.erase();
    replacePointer(W.M, &Copy, Original);
    Copy.erase();
    return true;
  }

private:
  GlobalVariable *table(Constant *Contents, const Instruction &Copy) {
    if (Contents->isUndef() || Contents->type()->containsHandle())
      return nullptr;
    GlobalVariable *&Table = W.Tables[Contents];
    if (!Table) {
      Table = W.M.createGlobal(Copy.Name, Contents->type(),
                               spv::StorageClass::Private);
      Table->Loc = Copy.Where.Loc;
      Table->Initializer = Contents;
    }
    return Table;
  }

  bool canReadOriginal(Instruction &Load, const Instruction &Store,
                       const Accesses &OfCopy) {
    Value *Source = Load.operand(0);
    Value *Root = rootOf(Source);
    // Vulkan lets only uniform indices into push constants.
    if (Load.numOperands() != 1 || Root == Store.operand(0) ||
        cast<PointerType>(Source->type())->storageClass() ==
            spv::StorageClass::PushConstant)
      return false;
    const bool IsReadOnly = isReadOnly(W, Source);
    if (!IsReadOnly && !matchOp(Root, Op::OpVariable))
      return false;

    numberInstructions();
    assert(Load.block()->encloses(Store.block()) &&
           "the stored value is not visible");
    uintptr_t End = Store.Scratch;
    for (const Instruction *Access :
         llvm::concat<Instruction *const>(OfCopy.Chains, OfCopy.Loads)) {
      if (Access->Scratch < Store.Scratch ||
          !Store.block()->encloses(Access->block()))
        return false;
      // An access in a loop may come again until the loop ends.
      while (Access->block() != Load.block())
        Access = Access->block()->owner();
      End = std::max(End, Access->next()->Scratch);
    }
    return IsReadOnly || isUnchanged(Root, Load.Scratch, End);
  }

  static bool isUnchanged(Value *Local, uintptr_t Begin, uintptr_t End) {
    if (!llvm::hasNItemsOrLess(Local->uses(), MaxSourceUses))
      return false;
    const Accesses All(Local);
    return llvm::none_of(
        llvm::concat<Instruction *const>(All.Stores, All.Others),
        [&](const Instruction *Write) {
          return Write->Scratch > Begin && Write->Scratch < End;
        });
  }

  /// Sets each instruction's `Scratch` to its place in the text.
  void numberInstructions() {
    if (Count == 0)
      walk(*F.body(), [&](Instruction &I) { I.Scratch = ++Count; });
  }

  Workspace &W;
  Function &F;
  uint32_t Count = 0;
};

} // namespace

bool forwardCopies(Workspace &W, Function &F) {
  CopyForwarder Forwarder(W, F);
  bool Changed = false;
  for (Instruction *Variable : variablesOf(F))
    if (Variable->type()->element()->isComposite() && !isKept(W, *Variable))
      Changed |= Forwarder.forward(*Variable);
  return Changed;
}

} // namespace hlslspv::transforms
