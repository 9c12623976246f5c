/// SPIR-V keeps invocations together in a switch only if their selectors are
/// equal. Those that reach a case by another label, or by falling into it, may
/// run it apart. They do rejoin after an if.
#include "ModulePasses.h"
#include "Utils/Operations.h"
#include "Utils/Uniformity.h"

#include "llvm/ADT/Sequence.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// The invocations that code works with.
enum class Partners : uint8_t { None, Quad, Wave };

/// The cases from `First` to `Last`, of which each falls into the next.
struct Run {
  unsigned First;
  unsigned Last;
};

/// The position of the case that the selector leads to.
Value *numberCases(ModuleBuilder &B, SwitchInst &Switch) {
  Module &M = B.module();
  Value *Selector = Switch.selector();
  Value *Number = M.uintConstant(SwitchInst::indexOf(Switch.defaultCase()));
  for (const unsigned Index : llvm::seq(Switch.blocks().size())) {
    CaseLabels &Labels = Switch.labels(Index);
    if (!Labels.IsDefault)
      for (const uint64_t Label : Labels.Values)
        Number = B.select(B.compare(Op::OpIEqual, Selector,
                                    M.scalarConstant(Selector->type(), Label)),
                          M.uintConstant(Index), Number);
    Labels.Values.assign(Labels.IsDefault ? 0 : 1, Index);
  }
  return Number;
}

/// Makes the run its first case, in which an if guards each but the last.
void mergeRun(Module &M, SwitchInst &Switch, Run Cases, Value *Entered) {
  const auto Blocks = llvm::to_vector(
      Switch.blocks().slice(Cases.First, Cases.Last - Cases.First + 1));
  ModuleBuilder B(M, &Switch);
  llvm::SmallVector<IfInst *, 4> Guards;
  for (const Block *Next : llvm::drop_begin(Blocks)) {
    B.setInsertBefore(&Switch);
    IfInst *Guard = Guards.emplace_back(B.createIf(B.compare(
        Op::OpULessThan, Entered, M.uintConstant(SwitchInst::indexOf(Next)))));
    llvm::SmallVector<Value *, 8> Skipped;
    for (Phi *Param : Next->params()) {
      Phi *Result = Guard->addResult(M, Param->type());
      Result->Flags = Param->Flags;
      Param->replaceAllUsesWith(Result);
      Skipped.push_back(Param->incoming(&Switch).get());
    }
    B.setInsertPoint(Guard->elseBlock());
    B.exit(OpExitIf, Guard, Skipped);
  }
  for (auto [Case, Guard] : llvm::zip(Blocks, Guards)) {
    Instruction *Fallthrough = Case->back();
    assert(Fallthrough->op() == OpFallthrough && "the cases are no run");
    ModuleBuilder(M, Fallthrough)
        .exit(OpExitIf, Guard, Fallthrough->operandList());
    Fallthrough->erase();
    Guard->thenBlock()->splice(nullptr, Case->front(), nullptr);
    Blocks.front()->append(Guard);
  }
  Switch.erasePhis([&](const Phi *P) {
    const unsigned Index = P->isResult() ? 0 : SwitchInst::indexOf(P->block());
    return Index > Cases.First && Index <= Cases.Last;
  });
  Blocks.front()->splice(nullptr, Blocks.back()->front(), nullptr);
  for (unsigned Index = Cases.Last; Index > Cases.First; --Index) {
    Switch.labels(Cases.First).IsDefault |= Switch.labels(Index).IsDefault;
    Switch.eraseCase(Index);
  }
}

class Rejoiner {
public:
  Rejoiner(Module &M, PassContext &Ctx) : W(M, Ctx) {}

  void visit(const Block &B) {
    for (Instruction &I : B) {
      auto *Control = dyn_cast<ControlInst>(&I);
      if (!Control)
        continue;
      for (const Block *Inner : Control->blocks())
        visit(*Inner);
      if (auto *Switch = dyn_cast<SwitchInst>(Control))
        rejoin(*Switch);
    }
  }

private:
  Partners partnersOf(const Instruction &I) {
    if (I.op() == Op::OpFunctionCall)
      return partnersOf(*cast<Function>(I.operand(0))->body());
    if (takesDerivatives(I.op()))
      return Partners::Quad;
    const Effects Does = I.effects();
    const bool IsWaveOperation = Does.Convergent && Does.Reads && !Does.Writes;
    return IsWaveOperation || I.op() == Op::OpControlBarrier ||
                   I.op() == OpVerbatim
               ? Partners::Wave
               : Partners::None;
  }

  Partners partnersOf(const Block &B) {
    if (const auto Found = Known.find(&B); Found != Known.end())
      return Found->second;
    Partners Widest = Partners::None;
    for (const Instruction &I : B) {
      Widest = std::max(Widest, partnersOf(I));
      if (const auto *Control = dyn_cast<ControlInst>(&I))
        for (const Block *Inner : Control->blocks())
          Widest = std::max(Widest, partnersOf(*Inner));
    }
    return Known[&B] = Widest;
  }

  /// The runs that end in a case where invocations have to meet.
  llvm::SmallVector<Run, 2> findRuns(const SwitchInst &Switch) {
    llvm::SmallVector<Run, 2> Runs;
    unsigned First = 0;
    for (const auto [Index, Case] : llvm::enumerate(Switch.blocks())) {
      const auto Here = static_cast<unsigned>(Index);
      const CaseLabels &Labels = Switch.labels(Here);
      const bool HasSeveralLabels =
          Labels.IsDefault || Labels.Values.size() > 1;
      // Samples under `default` are common, and no driver splits a quad there.
      if (Here != First
              ? partnersOf(*Case) != Partners::None
              : HasSeveralLabels && partnersOf(*Case) == Partners::Wave) {
        if (Runs.empty() || Runs.back().First != First)
          Runs.push_back({First, Here});
        Runs.back().Last = Here;
      }
      if (Case->back()->op() != OpFallthrough)
        First = Here + 1;
    }
    return Runs;
  }

  void rejoin(SwitchInst &Switch) {
    const llvm::SmallVector<Run, 2> Runs = findRuns(Switch);
    if (Runs.empty() || isUniform(W, Switch.selector()))
      return;
    ModuleBuilder B(W.M, &Switch);
    Value *Entered = numberCases(B, Switch);
    Value *Selector = Entered;
    for (const Run Cases : llvm::reverse(Runs)) {
      if (Cases.First == Cases.Last)
        continue;
      Value *First = W.M.uintConstant(Cases.First);
      Value *IsInRun =
          B.compare(Op::OpULessThanEqual, B.binary(Op::OpISub, Entered, First),
                    W.M.uintConstant(Cases.Last - Cases.First));
      Selector = B.select(IsInRun, First, Selector);
      mergeRun(W.M, Switch, Cases, Entered);
      Known.erase(Switch.blocks()[Cases.First]);
    }
    Switch.setOperand(0, Selector);
  }

  Workspace W;
  llvm::DenseMap<const Block *, Partners> Known;
};

} // namespace

void rejoinCases(Module &M, PassContext &Ctx) {
  Rejoiner Pass(M, Ctx);
  for (const Function *F : M.functions())
    Pass.visit(*F->body());
}

} // namespace hlslspv::transforms
