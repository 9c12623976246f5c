/// Unrolls a loop by copying and folding one iteration after another, until a
/// copy always leaves. No form is asked of the counter or the condition.
#include "Debug/DebugValues.h"
#include "Fold/Folder.h"
#include "Utils/Operations.h"
#include "Utils/Regions.h"

#include "hlslspv/Basic/Limits.h"
#include "hlslspv/IR/Cloner.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// The instructions that unrolling may add to one function.
constexpr size_t MaxGrowth = 1'000'000;

using ValueList = llvm::SmallVector<Value *, 8>;

/// Appends the test of a break_if, given its operands, to the body of \p Copy.
void expandBreakIf(Module &M, LoopInst &Copy, Instruction &BreakIf,
                   llvm::ArrayRef<Value *> Operands, size_t NumParams) {
  ModuleBuilder B(M, &BreakIf);
  B.setInsertPoint(Copy.body());
  B.ifThen(Operands[0],
           [&] { B.exit(OpBreak, &Copy, Operands.drop_front(1 + NumParams)); });
}

class Unroller {
public:
  explicit Unroller(Workspace &W)
      : W(W), M(W.M), Probe(M.createInstruction(Op::OpNop, M.voidType(), {})) {}
  ~Unroller() { Probe->erase(); }

  /// Inner loops go first, so that each is unrolled once.
  void visit(Block &B) {
    walkPostOrder(B, [&](Instruction &I) {
      if (auto *Loop = dyn_cast<LoopInst>(&I); Loop && isWanted(*Loop))
        unroll(*Loop);
    });
  }

  bool Changed = false;

private:
  bool isWanted(const LoopInst &Loop) const {
    if (asksForUnrolling(W, Loop))
      return true;
    bool HasIllegalOffset = false;
    walk(*Loop.body(), [&](const Instruction &I) {
      HasIllegalOffset |= hasIllegalOffset(I);
    });
    return HasIllegalOffset;
  }

  /// The copies go into a loop that runs once, which their breaks leave.
  void unroll(LoopInst &Loop) {
    Block &Body = *Loop.body();
    if (exitsOf(Loop, OpContinue).empty() ||
        (!gatherExits(M, Body, OpContinue) &&
         !gatherExitsInSwitch(M, Body, OpContinue)) ||
        Body.back()->op() != OpContinue)
      return;
    ModuleBuilder B(M, &Loop);
    LoopInst &Once = *B.createLoop();
    for (const Phi *Result : Loop.results())
      Once.addResult(M, Result->type())->Flags = Result->Flags;
    B.setInsertPoint(Once.continuing());
    B.nextIteration();
    if (!copyIterations(Loop, Once))
      return Once.erase();
    for (auto [Old, New] : llvm::zip(Loop.results(), Once.results()))
      Old->replaceAllUsesWith(New);
    Loop.erase();
    Changed = true;
    // No limit counts them, and an outer loop would copy them all.
    if (W.Ctx.Opts.Debug.Rich)
      eraseOverwrittenDebugValues(*Once.body());
    // An inner loop's count may have depended on this one's counter.
    visit(*Once.body());
  }

  bool copyIterations(LoopInst &Loop, LoopInst &Once) {
    size_t Size = 0;
    for (Block *Part : Loop.blocks())
      walk(*Part, [&](const Instruction &I) { Size += sizeOf(I); });
    const size_t Breaks = Loop.resultEdges().size();
    ValueList Carried = Loop.operandList();
    for (unsigned Count = 0; Count <= limits::UnrollIterations; ++Count) {
      if ((W.UnrollGrowth += Size) > MaxGrowth)
        break;
      const Instruction *Before = Once.body()->back();
      Instruction *Next = copyIteration(Loop, Once, Carried);
      foldFrom(W, Before ? Before->next() : Once.body()->front());
      if (!Next->block())
        return true;
      Carried = Next->operandList();
      Next->erase();
      // With no test decided, nothing brings the end nearer.
      if (countBreaksAfter(Once, Before) >= Breaks)
        return false;
    }
    // Later rounds would only find the same, at the same cost.
    Loop.Hint = spv::LoopControlMask::MaskNone;
    return false;
  }

  static size_t countBreaksAfter(const LoopInst &Once,
                                 const Instruction *Before) {
    size_t Count = 0;
    const auto CountBreak = [&](const Instruction &I) {
      Count += I.op() == OpBreak && cast<ExitInst>(I).target() == &Once;
    };
    for (Instruction *I = Once.body()->back(); I != Before; I = I->previous())
      if (const auto *Control = dyn_cast<ControlInst>(I))
        for (Block *Inner : Control->blocks())
          walk(*Inner, CountBreak);
    return Count;
  }

  /// Does without a copy of the counter's arithmetic and of a test that passes,
  /// which folding would remove at once. They are most of a short loop.
  bool mapIfKnown(Cloner &Copier, const Instruction &I) {
    ValueList Operands;
    for (Value *Operand : I.operands())
      if (!isa<Constant>(Operands.emplace_back(Copier.lookup(Operand))))
        return false;
    if (const auto *If = dyn_cast<IfInst>(&I)) {
      const std::optional<uint64_t> Holds = constantBits(Operands[0]);
      return Holds && If->results().empty() &&
             If->blocks()[*Holds == 0]->front()->op() == OpExitIf;
    }
    if (!isComponentwise(I) || !I.Decorations.empty())
      return false;
    Probe->setOp(I.op());
    Probe->setType(I.type());
    Probe->setOperands(M, Operands);
    Constant *Result = evaluate(M, *Probe);
    if (Result)
      Copier.map(&I, Result);
    return Result != nullptr;
  }

  /// Ends the copy with a continue that holds the next iteration's values.
  Instruction *copyIteration(const LoopInst &Loop, LoopInst &Once,
                             llvm::ArrayRef<Value *> Carried) {
    Cloner Copier(M);
    Copier.map(&Loop, &Once);
    ValueList Values(Carried);
    for (const Block *Part : Loop.blocks()) {
      assert(Part->params().size() == Values.size() &&
             "an edge sets each parameter");
      for (auto [Param, V] : llvm::zip(Part->params(), Values))
        Copier.map(Param, V);
      for (const Instruction &I : *Part)
        if (!I.isTerminator() && !mapIfKnown(Copier, I))
          Once.body()->append(Copier.clone(I));
      Values = Part->back()->operandList();
      for (Value *&V : Values)
        V = Copier.lookup(V);
    }
    Instruction &BackEdge = *Loop.continuing()->back();
    llvm::ArrayRef<Value *> Next = Values;
    if (BackEdge.op() == OpBreakIf) {
      expandBreakIf(M, Once, BackEdge, Values, Carried.size());
      Next = Next.slice(1, Carried.size());
    }
    Instruction *Continue = M.createExit(OpContinue, &Once, Next);
    Once.body()->append(Continue);
    return Continue;
  }

  Workspace &W;
  Module &M;
  /// Stands in for a copy that is evaluated; it is in no block.
  Instruction *Probe;
};

} // namespace

bool asksForUnrolling(const Workspace &W, const Instruction &I) {
  const auto *Loop = dyn_cast<LoopInst>(&I);
  return Loop && Loop->Hint == spv::LoopControlMask::Unroll &&
         W.Ctx.Opts.Optimization.Level > 0;
}

bool unrollLoops(Workspace &W, Function &F) {
  Unroller Pass(W);
  Pass.visit(*F.body());
  return Pass.Changed;
}

} // namespace hlslspv::transforms
