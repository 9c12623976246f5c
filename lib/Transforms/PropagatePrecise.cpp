/// Follows what a precise value depends on, backwards: through operands, phis,
/// calls and memory. Any store to a variable may be what a load of it reads.
#include "ModulePasses.h"
#include "Pointers.h"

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
    if (V->type()->isPointer())
      V = rootOf(V);
    if (!V->isInterned() && Seen.insert(V).second)
      Worklist.push_back(V);
  }

  void run() {
    while (!Worklist.empty()) {
      Value *V = Worklist.pop_back_val();
      if (V->type()->isPointer())
        needStores(V);
      if (auto *I = dyn_cast<Instruction>(V))
        visitInstruction(*I);
      else if (const auto *P = dyn_cast<Phi>(V))
        for (const Instruction *Edge : P->edges())
          need(P->incoming(Edge).get());
      else if (const auto *Param = dyn_cast<Parameter>(V))
        for (const Use &Call : Param->function()->uses())
          need(Call.user()->operand(Param->index() + 1));
      else if (const auto *F = dyn_cast<Function>(V))
        needReturned(*F);
    }
  }

private:
  void visitInstruction(Instruction &I) {
    if (I.op() == Op::OpFunctionCall)
      return need(I.operand(0));
    I.Flags.Precise |= isArithmetic(I);
    for (Value *Operand : I.operands())
      need(Operand);
  }

  void needStores(Value *Pointer) {
    const Accesses All(Pointer);
    for (const Instruction *Store : All.Stores)
      need(Store->operand(1));
    for (const Instruction *Call : All.Others)
      if (Call->op() == Op::OpFunctionCall)
        for (Parameter *Param : cast<Function>(Call->operand(0))->params())
          if (rootOf(Call->operand(Param->index() + 1)) == rootOf(Pointer))
            need(Param);
  }

  void needReturned(const Function &F) {
    walk(*F.body(), [&](const Instruction &I) {
      if (I.op() == Op::OpReturnValue)
        need(I.operand(0));
    });
  }

  llvm::DenseSet<const Value *> Seen;
  llvm::SmallVector<Value *, 32> Worklist;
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
