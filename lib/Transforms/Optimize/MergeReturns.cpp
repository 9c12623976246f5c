/// Leaves a function with one return. The body goes into a loop that runs once,
/// so that a return is a break; the loop then dissolves into ifs if it can.
#include "FunctionPasses.h"
#include "Utils/Operations.h"
#include "Utils/Regions.h"

#include "llvm/ADT/SmallPtrSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

void collectReturns(const Block &B, llvm::SmallVectorImpl<Instruction *> &Out) {
  for (Instruction &I : B) {
    if (isReturn(I))
      Out.push_back(&I);
    else if (const auto *Control = dyn_cast<ControlInst>(&I))
      for (const Block *Inner : Control->blocks())
        collectReturns(*Inner, Out);
  }
}

Value *addReturnedValue(Module &M, const Function &F, LoopInst &Loop) {
  if (F.returnType()->isVoid())
    return nullptr;
  Phi *Result = Loop.addResult(M, F.returnType());
  Result->Flags.RelaxedPrecision = F.Flags.RelaxedPrecision;
  return Result;
}

LoopInst *wrapBody(Module &M, Function &F) {
  ModuleBuilder B(M, F.body()->back());
  B.setInsertPoint(F.body());
  LoopInst *Wrapper = B.createLoop();
  for (Instruction &I : llvm::make_early_inc_range(*F.body()))
    if (I.op() != Op::OpVariable && &I != Wrapper)
      Wrapper->body()->append(&I);
  B.ret(addReturnedValue(M, F, *Wrapper));
  return Wrapper;
}

/// A break cannot cross a loop, so the loop yields whether to return, and what.
/// Gives the return that then follows it.
Instruction *returnAfter(Module &M, const Function &F, LoopInst &Loop) {
  Phi *Returns = Loop.addResult(M, M.boolType());
  for (const Instruction *Edge : Returns->edges())
    Returns->incoming(Edge).set(M.boolConstant(false));
  Value *Returned = addReturnedValue(M, F, Loop);
  ModuleBuilder B(M, &Loop);
  B.setInsertAfter(&Loop);
  return B.ifThen(Returns, [&] { B.ret(Returned); })->thenBlock()->back();
}

} // namespace

bool mergeReturns(Workspace &W, Function &F) {
  Module &M = W.M;
  llvm::SmallVector<Instruction *, 8> Returns;
  collectReturns(*F.body(), Returns);
  if (Returns.empty() || Returns.front() == F.body()->back())
    return false;

  LoopInst *Wrapper = wrapBody(M, F);
  llvm::SmallPtrSet<const LoopInst *, 4> Flagged;
  while (!Returns.empty()) {
    Instruction *Return = Returns.pop_back_val();
    LoopInst *Loop = enclosingLoop(*Return);
    assert(Loop && "every return is inside the wrapper");
    llvm::SmallVector<Value *, 8> Values = Return->operandList();
    if (Loop != Wrapper) {
      if (Flagged.insert(Loop).second)
        Returns.push_back(returnAfter(M, F, *Loop));
      Values.insert(Values.begin(), M.boolConstant(true));
    }
    llvm::SmallVector<Value *, 8> Results;
    for (const Phi *Other : Loop->results().drop_back(Values.size()))
      Results.push_back(M.undef(Other->type()));
    Results.append(Values);
    ModuleBuilder(M, Return).exit(OpBreak, Loop, Results);
    Return->erase();
  }
  dissolveOneShotLoop(M, *Wrapper);
  return true;
}

} // namespace hlslspv::transforms
