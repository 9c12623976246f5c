/// Saves what it can of debug values from dead code, and bounds their number.
#include "DebugValues.h"

#include "hlslspv/IR/ModuleBuilder.h"
#include "llvm/ADT/DenseSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

constexpr uint32_t AllLanes = ~0U;
/// Following a long chain of inserts from each of its links would be quadratic.
constexpr unsigned MaxSalvageDepth = 16;

void salvage(Module &M, Instruction &Record,
             llvm::function_ref<uint32_t(const Value *)> DeadLanes,
             unsigned Depth = 0) {
  Value *Named = Record.operand(0);
  const uint32_t Dead = DeadLanes(Named);
  auto SalvagePart = [&](Value *Part, llvm::ArrayRef<Value *> Path) {
    salvage(M, *recordPart(M, Record, Part, Path), DeadLanes, Depth + 1);
  };
  if (Dead == 0 || (Dead == AllLanes && Depth >= MaxSalvageDepth))
    return;
  if (Dead != AllLanes) {
    recordPart(M, Record, Named, {});
    for (uint32_t Lane = 0; Lane < Named->type()->count(); ++Lane)
      if (Dead >> Lane & 1)
        recordPart(M, Record, M.undef(Named->type()->element()),
                   M.literal(Lane));
  } else if (const Instruction *Insert =
                 matchOp(Named, Op::OpCompositeInsert)) {
    SalvagePart(Insert->operand(1), {});
    SalvagePart(Insert->operand(0), Insert->operandList(2));
  } else if (const Instruction *Made = matchOp(Named, Op::OpCompositeConstruct);
             Made && Made->numOperands() == Made->type()->count()) {
    for (auto [Index, Part] : llvm::enumerate(Made->operands()))
      SalvagePart(Part, M.literal(uint32_t(Index)));
  } else {
    return;
  }
  Record.erase();
}

/// The parts of variables that a run of debug values sets, as a trie.
class PartSet {
public:
  /// Returns false if the part, or one that holds it, is already there.
  bool insert(const Instruction &Record) {
    unsigned Node = child(child(0, Record.Where.InlinedAt), Record.Source);
    for (const Value *Index : llvm::drop_begin(Record.operands())) {
      if (Whole.contains(Node))
        return false;
      Node = child(Node, Index);
    }
    return Whole.insert(Node).second;
  }

private:
  unsigned child(unsigned Node, const void *Step) {
    return Children.try_emplace({Node, Step}, Children.size() + 1)
        .first->second;
  }

  llvm::SmallDenseMap<std::pair<unsigned, const void *>, unsigned, 8> Children;
  llvm::SmallDenseSet<unsigned, 8> Whole;
};

} // namespace

Instruction *recordPart(Module &M, Instruction &Record, Value *Part,
                        llvm::ArrayRef<Value *> Path) {
  assert(Record.op() == OpDebugValue && "only a debug value has a variable");
  llvm::SmallVector<Value *, 8> Operands = Record.operandList();
  Operands[0] = Part;
  llvm::append_range(Operands, Path);
  Instruction *Added =
      ModuleBuilder(M, &Record).emitVoid(OpDebugValue, Operands);
  Added->Source = Record.Source;
  return Added;
}

void salvageDebugValues(Module &M, Block &Top,
                        llvm::function_ref<uint32_t(const Value *)> DeadLanes) {
  walk(Top, [&](Instruction &I) {
    if (I.op() == OpDebugValue)
      salvage(M, I, DeadLanes);
  });
}

void eraseOverwrittenDebugValues(Block &B) {
  std::optional<PartSet> Later;
  for (Instruction *Next = B.back(); Next;) {
    Instruction &I = *std::exchange(Next, Next->previous());
    if (const auto *Control = dyn_cast<ControlInst>(&I))
      for (Block *Inner : Control->blocks())
        eraseOverwrittenDebugValues(*Inner);
    if (I.op() != OpDebugValue)
      Later.reset();
    else if (!(Later ? *Later : Later.emplace()).insert(I))
      I.erase();
  }
}

void eraseDebugValuesOfEmptyCalls(Function &F) {
  llvm::DenseSet<const DebugLoc *> WithCode = {nullptr};
  walk(*F.body(), [&](const Instruction &I) {
    if (I.op() != OpDebugValue)
      for (const DebugLoc *Call = I.Where.InlinedAt;
           WithCode.insert(Call).second;)
        Call = Call->InlinedAt;
  });
  walk(*F.body(), [&](Instruction &I) {
    if (!WithCode.contains(I.Where.InlinedAt))
      I.erase();
  });
}

} // namespace hlslspv::transforms
