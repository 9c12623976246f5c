/// Puts a pixel shader's ordered accesses into one critical section. Every
/// invocation has to enter and leave it exactly once, even one that discards.

#include "FunctionPasses.h"
#include "Utils/CallTree.h"
#include "hlslspv/IR/Cloner.h"
#include "hlslspv/Transforms/StageIO.h"

namespace hlslspv {

using namespace ir;

static bool isMark(const Instruction &I) {
  return I.op() == Op::OpBeginInvocationInterlockEXT;
}

/// Whether \p I, or something in it, is a mark, may call one, or ends the
/// section.
static bool belongsInSection(Instruction &I) {
  bool Found = isMark(I) || I.op() == Op::OpFunctionCall ||
               I.op() == Op::OpEndInvocationInterlockEXT;
  if (auto *Control = dyn_cast<ControlInst>(&I))
    for (Block *Nested : Control->blocks())
      Found = Found || llvm::any_of(*Nested, belongsInSection);
  return Found;
}

/// The interlock orders invocations, but by itself shows none of them another's
/// writes.
static void emitFence(Module &M, ModuleBuilder &B,
                      spv::MemorySemanticsMask Direction) {
  using enum spv::MemorySemanticsMask;
  B.emitVoid(
      Op::OpMemoryBarrier,
      {M.uintConstant(uint32_t(spv::Scope::Device)),
       M.uintConstant(uint32_t(Direction | UniformMemory | ImageMemory))});
}

static void endSectionBefore(Module &M, Instruction &I) {
  ModuleBuilder B(M, &I);
  emitFence(M, B, spv::MemorySemanticsMask::Release);
  B.emitVoid(Op::OpEndInvocationInterlockEXT);
}

/// Leaves \p F one way out, before which the section ends; a discard waits
/// until after that. So neither end is under a branch, which GLSL forbids and
/// drivers do not expect.
static void endSection(transforms::Workspace &W, Function &F) {
  Module &M = W.M;
  // For now, the function returns whether it discards.
  F.setReturnType(M.boolType());
  bool Discards = false;
  walk(*F.body(), [&](Instruction &I) {
    if (I.op() != Op::OpReturn && I.op() != Op::OpKill)
      return;
    Discards |= I.op() == Op::OpKill;
    ModuleBuilder(M, &I).ret(M.boolConstant(I.op() == Op::OpKill));
    I.erase();
  });
  transforms::mergeReturns(W, F);
  F.setReturnType(M.voidType());

  Instruction &Return = *F.body()->back();
  endSectionBefore(M, Return);
  if (Return.op() != Op::OpReturnValue)
    return;
  ModuleBuilder B(M, &Return);
  if (Discards)
    B.ifThen(Return.operand(0), [&] { B.emitVoid(Op::OpKill); });
  B.ret();
  Return.erase();
}

static Function *copyFunction(Module &M, const Function &F) {
  Function *Copy = M.createFunction(F.Name, F.returnType());
  Copy->Loc = F.Loc;
  Copy->OwnScope = F.OwnScope;
  Copy->Hint = F.Hint;
  Copy->Flags = F.Flags;
  Copy->Decorations = F.Decorations;
  Cloner Copier(M);
  for (const Parameter *Param : F.params()) {
    Parameter *Own = Copy->addParam(M, Param->type(), Param->Name);
    Own->Loc = Param->Loc;
    Own->Flags = Param->Flags;
    Own->Source = Param->Source;
    Own->Decorations = Param->Decorations;
    Copier.map(Param, Own);
  }
  Copier.cloneInto(*F.body(), *Copy->body());
  return Copy;
}

/// Ends the section before each discard in what \p Caller calls. That happens
/// in copies, since a shader without a section may call the same functions.
static void endSectionInCallees(Module &M, Function &Caller,
                                llvm::DenseMap<Value *, Function *> &Copies) {
  walk(*Caller.body(), [&](Instruction &Call) {
    if (Call.op() != Op::OpFunctionCall)
      return;
    auto *Callee = cast<Function>(Call.operand(0));
    if (!Copies.contains(Callee)) {
      bool Discards = false;
      walkCallTree(*Callee,
                   [&](Instruction &I) { Discards |= I.op() == Op::OpKill; });
      Function *Own = Discards ? copyFunction(M, *Callee) : Callee;
      Copies[Callee] = Own;
      walk(*Own->body(), [&](Instruction &I) {
        if (I.op() == Op::OpKill)
          endSectionBefore(M, I);
      });
      endSectionInCallees(M, *Own, Copies);
    }
    Call.setOperand(0, Copies.lookup(Callee));
  });
}

void placeInterlock(Module &M, PassContext &Ctx) {
  transforms::Workspace W(M, Ctx);
  llvm::DenseMap<Value *, Function *> Copies;
  llvm::SmallSetVector<Instruction *, 8> Marks;
  for (EntryPoint *Entry : M.entryPoints()) {
    if (Entry->Model != spv::ExecutionModel::Fragment)
      continue;
    Function &F = *Entry->Fn;
    bool IsOrdered = false;
    walkCallTree(F, [&](Instruction &I) { IsOrdered |= isMark(I); });
    if (!IsOrdered)
      continue;
    endSectionInCallees(M, F, Copies);
    endSection(W, F);
    ModuleBuilder Start(M, &*llvm::find_if(*F.body(), belongsInSection));
    walkCallTree(F, [&](Instruction &I) {
      if (isMark(I))
        Marks.insert(&I);
    });
    Start.emitVoid(Op::OpBeginInvocationInterlockEXT);
    emitFence(M, Start, spv::MemorySemanticsMask::Acquire);
  }
  for (Instruction *Mark : Marks)
    Mark->erase();
}

} // namespace hlslspv
