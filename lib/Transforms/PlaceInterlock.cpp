/// Puts a pixel shader's ordered accesses into one critical section.

#include "CallTree.h"
#include "hlslspv/IR/ModuleBuilder.h"
#include "hlslspv/Transforms/StageIO.h"

namespace hlslspv {

using namespace ir;

static bool isMark(const Instruction &I) {
  return I.op() == Op::OpBeginInvocationInterlockEXT;
}

/// Whether \p I, or something in it, is a mark, may call one, or returns.
static bool belongsInSection(Instruction &I) {
  bool Found =
      isMark(I) || I.op() == Op::OpFunctionCall || I.op() == Op::OpReturn;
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

void placeInterlock(Module &M, PassContext &) {
  llvm::SmallSetVector<Instruction *, 8> Marks;
  for (EntryPoint *Entry : M.entryPoints()) {
    if (Entry->Model != spv::ExecutionModel::Fragment)
      continue;
    bool IsOrdered = false;
    walkCallTree(*Entry->Fn, [&](Instruction &I) {
      if (isMark(I)) {
        IsOrdered = true;
        Marks.insert(&I);
      }
    });
    if (!IsOrdered)
      continue;
    Block &Body = *Entry->Fn->body();
    ModuleBuilder Start(M, &*llvm::find_if(Body, belongsInSection));
    Start.emitVoid(Op::OpBeginInvocationInterlockEXT);
    emitFence(M, Start, spv::MemorySemanticsMask::Acquire);
    walk(Body, [&](Instruction &I) {
      if (I.op() != Op::OpReturn)
        return;
      ModuleBuilder End(M, &I);
      emitFence(M, End, spv::MemorySemanticsMask::Release);
      End.emitVoid(Op::OpEndInvocationInterlockEXT);
    });
  }
  for (Instruction *Mark : Marks)
    Mark->erase();
}

} // namespace hlslspv
