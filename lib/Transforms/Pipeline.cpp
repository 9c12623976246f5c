/// The list of passes, their order, and the runner.
#include "FunctionPasses.h"
#include "Legalize/MemoryModel.h"
#include "ModulePasses.h"

#include "hlslspv/Basic/Diagnostics/Transforms.h"
#include "hlslspv/IR/Verifier.h"
#include "hlslspv/Transforms/Buffers.h"
#include "hlslspv/Transforms/StageIO.h"
#include "llvm/Support/raw_ostream.h"

namespace hlslspv {
namespace {

using namespace transforms;

template <bool (*Run)(Workspace &, ir::Function &)>
void onEachFunction(ir::Module &M, PassContext &Ctx) {
  Workspace W{M, Ctx};
  for (ir::Function *F : M.functions())
    Run(W, *F);
}

constexpr Pass Passes[] = {
    {"track-variables", trackVariables},
    {"apply-memory-model", applyMemoryModel},
    {"assign-bindings", assignBindings},
    {"lower-stage-io", lowerStageIO},
    {"propagate-precise", propagatePrecise},
    {"mark-volatile", markVolatile},
    {"inline-calls", inlineCalls},
    {"localize-globals", localizeGlobals},
    {"simplify", onEachFunction<simplify>},
    {"expand-stage-accesses", expandStageAccesses},
    {"resolve-resources", resolveResources},
    {"expand-raw-access", expandRawAccess},
    {"remove-dead-globals", removeDeadGlobals},
    {"check-bindings", checkBindings},
    {"shape-descriptors", shapeDescriptors},
    {"repack-buffers", repackBuffers},
    {"address-heaps", addressHeaps},
    {"legalize-images", legalizeImages},
    {"propagate-non-uniform", propagateNonUniform},
    {"test-exponents", testExponents},
    {"rejoin-cases", rejoinCases},
    {"shorten-one-shot-loops", shortenOneShotLoops},
    {"check-stage-operations", checkStageOperations},
    {"adapt-to-stages", adaptToStages},
    {"place-interlock", placeInterlock},
    {"warn-of-differences", warnOfDifferences},

    // The parts of other passes, for tests.
    {"merge-returns", onEachFunction<mergeReturns>},
    {"split-aggregates", onEachFunction<splitAggregates>},
    {"promote-variables", onEachFunction<promoteVariables>},
    {"fold", onEachFunction<fold>},
    {"remove-duplicates", onEachFunction<removeDuplicates>},
    {"remove-dead-code", onEachFunction<removeDeadCode>},
    {"narrow-loads", onEachFunction<narrowLoads>},
    {"forward-copies", onEachFunction<forwardCopies>},
    {"unroll-loops", onEachFunction<unrollLoops>},
};

constexpr llvm::StringLiteral Pipeline[] = {
    "assign-bindings",
    "lower-stage-io",
    "propagate-precise", // Before anything is folded.
    "mark-volatile",     // Likewise.
    "track-variables",
    "inline-calls",
    "localize-globals", // Needs their users inlined.
    "simplify",
    "expand-stage-accesses",
    "resolve-resources",
    "expand-raw-access",
    "remove-dead-globals",
    "shape-descriptors",
    "repack-buffers",
    "simplify",              // What the expansions left.
    "legalize-images",       // Merging duplicates would undo it.
    "propagate-non-uniform", // Needs the final accesses.
    "test-exponents",        // Those that folding has not found.
    "rejoin-cases",
    "place-interlock", // May add a one-shot loop, and leave functions unused.
    "shorten-one-shot-loops",
    "remove-dead-globals",
    "apply-memory-model", // Needs the final accesses, barriers and built-ins.
    "check-stage-operations",
    "adapt-to-stages",
    "check-bindings",
    "warn-of-differences",
    "address-heaps", // No pass knows its untyped pointers.
};

} // namespace

llvm::ArrayRef<Pass> registeredPasses() { return Passes; }

const Pass *findPass(llvm::StringRef Name) {
  const Pass *Found =
      llvm::find_if(Passes, [&](const Pass &P) { return P.Name == Name; });
  return Found == std::end(Passes) ? nullptr : Found;
}

bool runPass(const Pass &P, ir::Module &M, PassContext &Ctx) {
  const auto Run = [&] { P.Run(M, Ctx); };
  if (Ctx.AroundPass)
    Ctx.AroundPass(P.Name, Run);
  else
    Run();
  if (Ctx.Diags.hasErrors())
    return false;
  std::string Faults;
  llvm::raw_string_ostream Out(Faults);
  if (!Ctx.VerifyEach || ir::verify(M, Out))
    return true;
  Ctx.Diags.report({}, diag::err_pass_broke_module, P.Name, Faults);
  return false;
}

bool runPipeline(ir::Module &M, PassContext &Ctx) {
  return llvm::all_of(Pipeline, [&](llvm::StringRef Name) {
    return runPass(*findPass(Name), M, Ctx);
  });
}

} // namespace hlslspv
