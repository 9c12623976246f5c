/// Repeats the function passes while one makes work for another.
#include "FunctionPasses.h"
#include "Utils/Operations.h"
#include "Utils/Pointers.h"

using namespace hlslspv::ir;

namespace hlslspv::transforms {
namespace {

/// Real shaders settle in three rounds; the bound keeps the time linear.
constexpr unsigned MaxRounds = 16;

/// What a function has for the passes that are seldom needed. One walk finds
/// it, where each pass would take several.
struct Survey {
  Survey(const Workspace &W, const Function &F) { scan(W, *F.body()); }

  bool HasVariables = false;
  bool HasAggregateLoads = false;
  bool HasAggregatePhis = false;
  bool MayUnroll = false;

private:
  void scan(const Workspace &W, const Block &B) {
    noteAggregates(B.params());
    for (const Instruction &I : B) {
      if (const auto *Control = dyn_cast<ControlInst>(&I)) {
        MayUnroll |= asksForUnrolling(W, I);
        noteAggregates(Control->results());
        for (const Block *Inner : Control->blocks())
          scan(W, *Inner);
      }
      HasVariables |= I.op() == Op::OpVariable;
      HasAggregateLoads |= I.op() == Op::OpLoad && isAggregate(I.type());
      MayUnroll |= readsTexture(I.op()) && hasIllegalOffset(I);
    }
  }

  void noteAggregates(llvm::ArrayRef<Phi *> Phis) {
    for (const Phi *P : Phis)
      HasAggregatePhis |= isAggregate(P->type());
  }
};

bool promoteAll(Workspace &W, Function &F) {
  const bool Split = splitAggregates(W, F);
  return promoteVariables(W, F) || Split;
}

/// Returns whether another round may find more.
bool runRound(Workspace &W, Function &F) {
  bool Again = fold(W, F);
  Again |= removeDuplicates(W, F);
  removeDeadCode(W, F);
  const Survey Found(W, F);
  Again |= Found.HasAggregateLoads && narrowLoads(W, F);
  Again |= Found.HasVariables && forwardCopies(W, F);
  Again |= Found.MayUnroll && unrollLoops(W, F);
  Again |= (Found.HasVariables || Found.HasAggregatePhis) && promoteAll(W, F);
  return Again;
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

void simplify(Workspace &W, Function &F) {
  W.KeepsVariables = W.Ctx.Opts.Optimization.Level == 0 && !needsValues(F);
  W.UnrollGrowth = 0;
  promoteAll(W, F);
  for (unsigned Round = 0; Round < MaxRounds && runRound(W, F);)
    ++Round;
}

} // namespace hlslspv::transforms
