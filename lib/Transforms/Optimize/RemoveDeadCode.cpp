/// Assumes that everything is dead, then follows what observable instructions
/// need. A value's `Scratch` is the mask of its components that are needed.
#include "Debug/DebugValues.h"
#include "Utils/Operations.h"
#include "Utils/Pointers.h"
#include "Utils/Regions.h"
#include "Utils/Uniformity.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

constexpr uint32_t Everything = ~0U;

bool isLocal(const Value *V) { return isa<Instruction, Phi>(V); }

bool isShortVector(const Value *V) {
  return V->type()->isVector() && V->type()->count() <= 4;
}

/// DXC keeps these even if unused, and with them the inputs and resources that
/// they read, which applications see.
bool staysThoughUnused(const Instruction &I) {
  return I.effects().Convergent && !takesDerivatives(I.op());
}

bool isVolatileLoad(const Instruction &I) {
  return I.op() == Op::OpLoad && I.numOperands() > 1 &&
         (I.literal(1) & uint32_t(spv::MemoryAccessMask::Volatile)) != 0;
}

bool isObservable(const Workspace &W, Instruction &I) {
  if (isa<ControlInst, ExitInst>(I) || I.op() == Op::OpUnreachable ||
      I.op() == Op::OpVariable)
    return false;
  if (I.op() == Op::OpStore || isVolatileLoad(I)) {
    const Instruction *Local = matchOp(rootOf(I.operand(0)), Op::OpVariable);
    return !Local || isKept(W, *Local);
  }
  return I.isTerminator() || I.effects().Writes || staysThoughUnused(I);
}

class Liveness {
public:
  Liveness(Workspace &W, Block &Top) : W(W) {
    reset(Top);
    propagate();
    for (LoopInst *Loop : Loops)
      if (Loop->Scratch == 0 && mayWaitForOthers(W, *Loop))
        need(Loop);
    propagate();
    for (const Instruction *Record : DebugValues)
      spareLoad(*Record);
  }

private:
  void propagate() {
    while (!Worklist.empty()) {
      Value *V = Worklist.pop_back_val();
      if (const auto *P = dyn_cast<Phi>(V))
        visitPhi(*P);
      else
        visitInstruction(*cast<Instruction>(V));
    }
  }

  /// Keeps the load that gives a parameter's debug value, if nothing else has
  /// to stay for it. What it reads may be known once the function is inlined.
  void spareLoad(const Instruction &Record) {
    Instruction *Load = matchOp(Record.operand(0), Op::OpLoad);
    if (!Load ||
        !llvm::all_of(indicesOf(Load->operand(0)), llvm::IsaPred<Constant>))
      return;
    Value *Root = rootOf(Load->operand(0));
    const bool IsOthersVariable = matchOp(Root, Op::OpVariable) &&
                                  Root->Scratch != 0 && isKept(W, *Root) &&
                                  Root->Source != Record.Source;
    const ControlInst *Around = Record.block()->owner();
    if ((!isa<Parameter>(Root) && !IsOthersVariable) ||
        (Around && Around->Scratch == 0))
      return;
    for (Value *Step = Load; Step != Root;
         Step = cast<Instruction>(Step)->operand(0))
      Step->Scratch = Everything;
  }

  void reset(const Block &B) {
    for (Phi *Param : B.params())
      Param->Scratch = 0;
    for (Instruction &I : B) {
      I.Scratch = 0;
      if (auto *Loop = dyn_cast<LoopInst>(&I))
        Loops.push_back(Loop);
      if (const auto *Control = dyn_cast<ControlInst>(&I)) {
        for (Phi *Result : Control->results())
          Result->Scratch = 0;
        for (const Block *Inner : Control->blocks())
          reset(*Inner);
      } else if (I.op() == OpDebugValue) {
        DebugValues.push_back(&I);
      } else if (isObservable(W, I)) {
        need(&I);
      }
    }
  }

  void need(Value *V, uint32_t Mask = Everything) {
    if (Mask == 0 || !isLocal(V))
      return;
    if (!V->type()->isVector())
      Mask = Everything;
    if ((V->Scratch | Mask) == V->Scratch)
      return;
    V->Scratch |= Mask;
    Worklist.push_back(V);
  }

  void visitPhi(const Phi &P) {
    need(P.owner());
    for (const Instruction *Edge : P.edges())
      need(P.incoming(Edge).get(), P.Scratch);
  }

  void visitInstruction(Instruction &I) {
    if (ControlInst *Parent = I.block()->owner())
      need(Parent);
    if (const auto *Control = dyn_cast<ControlInst>(&I)) {
      if (!isa<LoopInst>(I))
        need(I.operand(0));
      for (ExitInst *Exit : Control->exits())
        need(Exit);
    } else if (I.op() == OpBreakIf) {
      need(I.operand(0));
    } else if (I.op() == Op::OpVariable) {
      for (Instruction *Store : Accesses(&I).Stores)
        need(Store);
    } else if (!isa<ExitInst>(I) && !needComponents(I)) {
      for (Value *Operand : I.operands())
        need(Operand);
    }
  }

  /// Returns false if \p I needs all of every operand.
  bool needComponents(const Instruction &I) {
    if (I.op() == Op::OpCompositeExtract && isShortVector(I.operand(0))) {
      need(I.operand(0), 1U << I.literal(1));
      return true;
    }
    if (!isShortVector(&I))
      return false;
    const uint32_t Mask = I.Scratch & ((1U << I.type()->count()) - 1);
    if (I.op() == Op::OpCompositeInsert) {
      const uint32_t Inserted = 1U << I.literal(2);
      need(I.operand(0), Mask & Inserted);
      need(I.operand(1), Mask & ~Inserted);
    } else if (I.op() == Op::OpCompositeConstruct) {
      unsigned First = 0;
      for (Value *Part : I.operands()) {
        const unsigned Count = Part->type()->count();
        need(Part, (Mask >> First) & ((1U << Count) - 1));
        First += Count;
      }
    } else if (I.op() == Op::OpVectorShuffle) {
      return needShuffled(I, Mask);
    } else if (isComponentwise(I) && !mayTrap(I)) {
      for (Value *Operand : I.operands())
        need(Operand, Mask);
    } else {
      return false;
    }
    return true;
  }

  bool needShuffled(const Instruction &Shuffle, uint32_t Mask) {
    if (!isShortVector(Shuffle.operand(0)) ||
        !isShortVector(Shuffle.operand(1)))
      return false;
    const unsigned FirstCount = Shuffle.operand(0)->type()->count();
    for (unsigned Lane = 0; Lane < Shuffle.type()->count(); ++Lane) {
      const uint32_t Source = Shuffle.literal(2 + Lane);
      if (!(Mask >> Lane & 1) || Source == Everything)
        continue;
      if (Source < FirstCount)
        need(Shuffle.operand(0), 1U << Source);
      else
        need(Shuffle.operand(1), 1U << (Source - FirstCount));
    }
    return true;
  }

  const Workspace &W;
  llvm::SmallVector<Value *, 64> Worklist;
  llvm::SmallVector<LoopInst *, 8> Loops;
  llvm::SmallVector<const Instruction *, 0> DebugValues;
};

bool isDead(const Value *V) { return isLocal(V) && V->Scratch == 0; }

/// The lanes that may lose their values. Those of a load or a sample keep them.
uint32_t deadLanes(const Value *V) {
  if (isDead(V))
    return Everything;
  if (!isLocal(V) || !isShortVector(V))
    return 0;
  const auto *I = dyn_cast<Instruction>(V);
  const bool IsNarrowed =
      !I || isComponentwise(*I) ||
      llvm::is_contained({Op::OpCompositeInsert, Op::OpCompositeConstruct,
                          Op::OpVectorShuffle},
                         I->op());
  return IsNarrowed ? ~V->Scratch & ((1U << V->type()->count()) - 1) : 0;
}

void sweep(Module &M, Block &B) {
  for (Instruction &I : llvm::make_early_inc_range(B)) {
    if (isDead(&I) && !I.isTerminator() && I.op() != OpDebugValue) {
      I.erase();
      continue;
    }
    for (Use &Operand : I.operandUses())
      if (isDead(Operand.get()))
        Operand.set(M.undef(Operand.get()->type()));
    if (auto *Control = dyn_cast<ControlInst>(&I)) {
      for (Block *Inner : Control->blocks())
        sweep(M, *Inner);
      Control->erasePhis(isDead);
    } else if (I.op() == Op::OpCompositeInsert && isUndef(I.operand(0))) {
      I.replaceWith(I.operand(1));
    }
  }
}

} // namespace

void removeDeadCode(Workspace &W, Function &F) {
  const Liveness Marks(W, *F.body());
  if (W.Ctx.Opts.Debug.Rich)
    salvageDebugValues(W.M, *F.body(), deadLanes);
  sweep(W.M, *F.body());
  if (W.Ctx.Opts.Debug.Rich) {
    eraseDebugValuesOfEmptyCalls(F);
    eraseOverwrittenDebugValues(*F.body());
  }
}

} // namespace hlslspv::transforms
