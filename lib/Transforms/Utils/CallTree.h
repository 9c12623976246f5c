/// Visits all the code that a function can run.
#pragma once

#include "hlslspv/IR/Function.h"
#include "llvm/ADT/SetVector.h"

namespace hlslspv {

/// Visits each instruction of `Root` and of what it calls, once.
inline void walkCallTree(ir::Function &Root,
                         llvm::function_ref<void(ir::Instruction &)> Visit) {
  llvm::SmallSetVector<ir::Function *, 4> Reached;
  Reached.insert(&Root);
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    ir::walk(*Reached[Next]->body(), [&](ir::Instruction &I) {
      if (I.op() == ir::Op::OpFunctionCall)
        Reached.insert(ir::cast<ir::Function>(I.operand(0)));
      Visit(I);
    });
}

} // namespace hlslspv
