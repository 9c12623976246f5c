/// Follows what a precise value depends on, backwards: through operands, phis,
/// calls, memory and the conditions that choose among values. Any store to a
/// variable may be what a load of it reads.
#include "ModulePasses.h"
#include "Utils/Operations.h"
#include "Utils/Pointers.h"

#include "llvm/ADT/DenseSet.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

bool isArithmetic(const Instruction &I) {
  return I.type()->scalar()->isFloat() && I.op() != Op::OpLoad &&
         I.op() != Op::OpFunctionCall;
}

bool selectsPreciseMember(const Instruction &Chain) {
  const Type *Ty = Chain.operand(0)->type()->element();
  for (const Value *Index : llvm::drop_begin(Chain.operands())) {
    const unsigned Part = Ty->isStruct() ? *constantBits(Index) : 0;
    if (Ty->isStruct() && cast<StructType>(Ty)->member(Part).Precise)
      return true;
    if (!Ty->isComposite())
      break;
    Ty = Ty->element(Part);
  }
  return false;
}

/// Whether \p I, which is nested in \p Control, jumps past the end of that.
bool jumpsOutOf(const Instruction &I, const ControlInst &Control) {
  const auto *Exit = dyn_cast<ExitInst>(&I);
  if (!Exit)
    return isReturn(I);
  return Exit->target()->block() != Control.block() &&
         Exit->target()->block()->encloses(Control.block());
}

class Propagator {
public:
  void seed(Instruction &I) {
    if (I.Flags.Precise ||
        (I.op() == Op::OpAccessChain && selectsPreciseMember(I)))
      I.type()->isPointer() ? needStores(&I) : need(&I);
    if (I.op() == Op::OpCompositeConstruct && I.type()->isStruct())
      for (auto [Member, Part] :
           llvm::zip(cast<StructType>(I.type())->members(), I.operands()))
        if (Member.Precise)
          need(Part);
  }

  /// For a pointer, what is needed is the contents.
  void need(Value *V) {
    if (V->type()->isPointer()) {
      needIndices(V);
      V = rootOf(V);
    }
    if (!V->isInterned() && Seen.insert(V).second)
      Worklist.push_back(V);
  }

  void run() {
    while (!Worklist.empty() || !ControlDependent.empty()) {
      if (Worklist.empty())
        visitConditions(*ControlDependent.pop_back_val());
      else
        visitValue(Worklist.pop_back_val());
    }
  }

private:
  void visitValue(Value *V) {
    if (V->type()->isPointer())
      needStores(V);
    if (auto *I = dyn_cast<Instruction>(V))
      visitInstruction(*I);
    else if (const auto *P = dyn_cast<Phi>(V))
      for (const Instruction *Edge : P->edges())
        needAt(*Edge, P->incoming(Edge).get());
    else if (const auto *Param = dyn_cast<Parameter>(V))
      for (const Use &Call : Param->function()->uses())
        need(Call.user()->operand(Param->index() + 1));
    else if (const auto *F = dyn_cast<Function>(V))
      needReturned(*F);
  }

  void visitInstruction(Instruction &I) {
    if (I.op() == Op::OpFunctionCall)
      return need(I.operand(0));
    I.Flags.Precise |= isArithmetic(I);
    for (Value *Operand : I.operands())
      need(Operand);
  }

  /// \p Setter passes \p V on, if it runs.
  void needAt(const Instruction &Setter, Value *V) {
    need(V);
    needConditions(Setter);
  }

  void needIndices(Value *Pointer) {
    for (Value *Index : indicesOf(Pointer))
      need(Index);
  }

  void needStores(Value *Pointer) {
    const Accesses All(Pointer);
    for (const Instruction *Store : All.Stores) {
      needAt(*Store, Store->operand(1));
      needIndices(Store->operand(0));
    }
    for (Parameter *Param : All.Parameters)
      need(Param);
  }

  void needReturned(const Function &F) {
    walk(*F.body(), [&](const Instruction &I) {
      if (I.op() == Op::OpReturnValue)
        needAt(I, I.operand(0));
    });
  }

  /// Needs what decides whether, and how often, \p I runs.
  void needConditions(const Instruction &I) {
    if (SeenControlDependent.insert(&I).second)
      ControlDependent.push_back(&I);
  }

  void visitConditions(const Instruction &I) {
    if (I.op() == OpBreakIf)
      need(I.operand(0));
    const Instruction *Before = I.previous();
    if (!Before)
      return visitStart(*I.block());
    needConditions(*Before);
    if (const auto *Control = dyn_cast<ControlInst>(Before))
      for (Block *Inner : Control->blocks())
        walk(*Inner, [&](const Instruction &Nested) {
          if (jumpsOutOf(Nested, *Control))
            needConditions(Nested);
        });
  }

  void visitStart(const Block &B) {
    const ControlInst *Owner = B.owner();
    if (!Owner) {
      for (const Use &Call : B.function()->uses())
        needConditions(*Call.user());
      return;
    }
    if (!isa<LoopInst>(Owner))
      need(Owner->operand(0));
    for (const Instruction *Edge : B.edges())
      needConditions(*Edge);
  }

  llvm::DenseSet<const Value *> Seen;
  llvm::SmallVector<Value *, 32> Worklist;
  llvm::DenseSet<const Instruction *> SeenControlDependent;
  llvm::SmallVector<const Instruction *, 8> ControlDependent;
};

} // namespace

void propagatePrecise(Module &M, PassContext &Ctx) {
  if (Ctx.Opts.Optimization.IEEEStrict)
    return walk(M, [](Instruction &I) { I.Flags.Precise |= isArithmetic(I); });
  Propagator Pass;
  for (GlobalVariable *Global : M.globals())
    if (Global->Flags.Precise)
      Pass.need(Global);
  for (Function *F : M.functions()) {
    if (F->Flags.Precise)
      Pass.need(F);
    for (Parameter *Param : F->params())
      if (Param->Flags.Precise)
        Pass.need(Param);
  }
  walk(M, [&](Instruction &I) { Pass.seed(I); });
  Pass.run();
}

} // namespace hlslspv::transforms
