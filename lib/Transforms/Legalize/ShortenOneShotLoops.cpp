/// Passes use a loop for a region that is left early, since a break may cross a
/// switch. Where none does, a switch says the same in fewer instructions.
#include "ModulePasses.h"
#include "Utils/Regions.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {

void shortenOneShotLoops(Module &M, PassContext &) {
  for (const Function *F : M.functions())
    walkPostOrder(*F->body(), [&](Instruction &I) {
      auto *Loop = dyn_cast<LoopInst>(&I);
      if (Loop && exitsOf(*Loop, OpContinue).empty() &&
          Loop->body()->params().empty() &&
          gatherExitsInSwitch(M, *Loop->body(), OpBreak))
        replaceByBlock(M, *Loop, *Loop->body());
    });
}

} // namespace hlslspv::transforms
