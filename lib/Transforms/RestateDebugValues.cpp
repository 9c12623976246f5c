/// A debugger may go by the last debug value in the text, which at the start of
/// an else or a case is one that did not run.
#include "ModulePasses.h"

#include "hlslspv/Basic/Options.h"
#include "hlslspv/IR/DebugInfo.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "llvm/ADT/SetVector.h"

#include <deque>

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// The parts of a variable that were set before its last so many become undef.
constexpr unsigned MaxRestated = 32;

class Restater {
public:
  /// A variable, in one inlined call.
  using Key = std::pair<const SourceVariable *, const DebugLoc *>;
  using KeySet = llvm::SmallSetVector<Key, 8>;

  explicit Restater(Module &M) : M(M) {}

  /// Returns the variables that the block sets.
  KeySet visit(const Block &B) {
    KeySet Changed;
    llvm::SmallVector<std::pair<Key, const Link *>, 8> Undo;
    for (const Instruction &I : B) {
      if (const auto *Control = dyn_cast<ControlInst>(&I))
        visitBlocks(*Control, Changed);
      if (I.op() != OpDebugValue)
        continue;
      const Key Variable{I.Source, I.Where.InlinedAt};
      const Link *&Last = InEffect[Variable];
      Undo.emplace_back(Variable, Last);
      Last = &Links.emplace_back(Link{&I, isWhole(I) ? nullptr : Last});
      Changed.insert(Variable);
    }
    for (auto [Variable, Earlier] : llvm::reverse(Undo))
      InEffect[Variable] = Earlier;
    return Changed;
  }

private:
  /// The debug values that give a variable its value, the latest first.
  struct Link {
    const Instruction *Record;
    const Link *Earlier;
  };

  static bool isWhole(const Instruction &Record) {
    return Record.numOperands() == 1;
  }

  void visitBlocks(const ControlInst &Control, KeySet &Changed) {
    KeySet Stale;
    for (const Block *Inner : Control.blocks()) {
      const KeySet Own = visit(*Inner);
      if (!isa<LoopInst>(Control) && !isa<ExitInst>(Inner->front()))
        for (const Key &Variable : Stale.takeVector())
          restate(InEffect.lookup(Variable), *Inner);
      Stale.insert_range(Own);
      Changed.insert_range(Own);
    }
  }

  void restate(const Link *Next, const Block &Into) {
    auto Prepend = [&](const Instruction &Like,
                       llvm::ArrayRef<Value *> Operands) {
      ModuleBuilder B(M, Into.front());
      B.Where = {{}, Like.Where.InScope, Like.Where.InlinedAt};
      B.emitVoid(OpDebugValue, Operands)->Source = Like.Source;
    };
    const Instruction *Oldest = nullptr;
    for (unsigned Count = 0; Next && Count < MaxRestated; ++Count) {
      Oldest = std::exchange(Next, Next->Earlier)->Record;
      Prepend(*Oldest, Oldest->operandList());
    }
    if (Oldest && !isWhole(*Oldest))
      Prepend(*Oldest, M.undef(M.uintType()));
  }

  Module &M;
  llvm::DenseMap<Key, const Link *> InEffect;
  std::deque<Link> Links;
};

} // namespace

void restateDebugValues(Module &M, PassContext &Ctx) {
  if (Ctx.Opts.Debug.Rich)
    for (const Function *F : M.functions())
      Restater(M).visit(*F->body());
}

} // namespace hlslspv::transforms
