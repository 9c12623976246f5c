/// Repeats the function passes while one makes work for another.
#include "FunctionPasses.h"
#include "Operations.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Real shaders settle in three rounds; the bound keeps the time linear.
constexpr unsigned MaxRounds = 16;

bool promoteAll(Workspace &W, Function &F) {
  const bool Split = splitAggregates(W, F);
  return promoteVariables(W, F) || Split;
}

void runRounds(Workspace &W, Function &F) {
  promoteAll(W, F);
  for (unsigned Round = 0; Round < MaxRounds; ++Round) {
    bool Again = fold(W, F);
    Again |= removeDuplicates(W, F);
    removeDeadCode(W, F);
    Again |= narrowLoads(W, F);
    Again |= forwardCopies(W, F);
    Again |= unrollLoops(W, F);
    Again |= promoteAll(W, F);
    if (!Again)
      return;
  }
}

/// Whether \p F is legal only once the values in its variables are known.
bool needsValues(const Function &F) {
  bool Needs = false;
  walk(*F.body(), [&](const Instruction &I) {
    Needs |= hasIllegalOffset(I) || I.op() == OpVerbatim ||
             I.op() == OpInterpolateAttribute || I.op() == OpAttributeAtVertex;
  });
  return Needs;
}

} // namespace

bool simplify(Workspace &W, Function &F) {
  W.KeepsVariables = W.Ctx.Opts.Optimization.Level == 0 && !needsValues(F);
  runRounds(W, F);
  return false;
}

} // namespace hlslspv::transforms
