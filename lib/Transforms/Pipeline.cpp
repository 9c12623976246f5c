/// The list of passes, their order, and the runner.
#include "FunctionPasses.h"
#include "Legalize/MemoryModel.h"
#include "ModulePasses.h"

#include "hlslspv/Basic/Diagnostics/Transforms.h"
#include "hlslspv/IR/Verifier.h"
#include "hlslspv/Transforms/Buffers.h"
#include "hlslspv/Transforms/StageIO.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/STLForwardCompat.h"
#include "llvm/Support/raw_ostream.h"

namespace hlslspv {
namespace {

using namespace transforms;
using ir::Phase;

template <auto Run> void onEachFunction(ir::Module &M, PassContext &Ctx) {
  Workspace W{M, Ctx};
  for (ir::Function *F : M.functions())
    Run(W, *F);
}

/// The contract of the pass that leads to \p Next from the phase before.
constexpr PassContract reaches(Phase Next) {
  const auto Previous = Phase(llvm::to_underlying(Next) - 1);
  return {.Earliest = Previous, .Latest = Previous, .Ensures = Next};
}

constexpr PassContract needs(Phase Earliest) { return {.Earliest = Earliest}; }

constexpr PassContract runsBefore(Phase Excluded) {
  return {.Latest = Phase(llvm::to_underlying(Excluded) - 1)};
}

constexpr Pass Pipeline[] = {
    // Counters are numbered by their uses, as the source has them.
    {"assign-bindings", assignBindings, reaches(Phase::BindingsAssigned)},
    // The wrappers must exist for the source's functions to be inlined there.
    {"lower-stage-io", lowerStageIO, reaches(Phase::EntryPointsWrapped)},
    // These three read marks on variables and parameters, which inlining and
    // promotion remove. The first also needs the wrappers' stores to outputs.
    {"propagate-precise", propagatePrecise, runsBefore(Phase::CallsInlined)},
    {"mark-volatile", markVolatile, reaches(Phase::VolatileMarked)},
    // The last of them, so that the loads that it adds are not marked.
    {"track-variables", trackVariables, runsBefore(Phase::CallsInlined)},
    // Everything below follows pointers and resources within one function.
    {"inline-calls", inlineCalls, reaches(Phase::CallsInlined)},
    // Only now are the users of a static in one function.
    {"localize-globals", localizeGlobals, needs(Phase::CallsInlined)},
    // Promotion and folding show where pointers, inputs and resources come
    // from.
    {"simplify", onEachFunction<simplify>},
    // Needs the inputs traced. Node records then are no longer handles.
    {"expand-stage-accesses", expandStageAccesses,
     reaches(Phase::StageAccessesExpanded)},
    // Takes the resources that simplifying could not trace.
    {"resolve-resources", resolveResources, reaches(Phase::ResourcesResolved)},
    // After that, so that a choice copies one access and not one for each word.
    {"expand-raw-access", expandRawAccess, reaches(Phase::RawAccessExpanded)},
    // What is unused is not worth a type, nor an error about its type.
    {"remove-dead-globals", removeDeadGlobals},
    // Needs each handle traced, and flattens arrays of buffers for the next
    // pass.
    {"shape-descriptors", shapeDescriptors, reaches(Phase::DescriptorsShaped)},
    // Needs every access to a buffer in sight, those to words included.
    {"repack-buffers", repackBuffers, reaches(Phase::BuffersRepacked)},
    // Cleans up after the expansions and the converters.
    {"simplify", onEachFunction<simplify>},
    // After the last `simplify`, whose merging of duplicates would undo it.
    {"legalize-images", legalizeImages, reaches(Phase::ImagesLegalized)},
    // Marks the final accesses, and the copies of sampled images.
    {"propagate-non-uniform", propagateNonUniform,
     needs(Phase::ImagesLegalized)},
    // Takes the exponents that the last folding has not found.
    {"test-exponents", testExponents, needs(Phase::CallsInlined)},
    // Folding must not merge or remove the branches that it makes.
    {"rejoin-cases", rejoinCases, needs(Phase::CallsInlined)},
    // Dead accesses are gone, and nothing moves one out of the section again.
    {"place-interlock", placeInterlock, reaches(Phase::InterlockPlaced)},
    // The pass above is the last that may add such a loop.
    {"shorten-one-shot-loops", shortenOneShotLoops},
    // The interlock replaces functions by copies, and folding has dropped uses.
    {"remove-dead-globals", removeDeadGlobals},
    // Needs the final accesses, barriers and built-ins.
    {"apply-memory-model", applyMemoryModel,
     reaches(Phase::MemoryModelApplied)},
    // Only code that stays counts against a stage.
    {"check-stage-operations", checkStageOperations,
     needs(Phase::StageAccessesExpanded)},
    // Takes for granted that the stage has the operations.
    {"adapt-to-stages", adaptToStages, needs(Phase::StageAccessesExpanded)},
    // Only resources that are still used can collide.
    {"check-bindings", checkBindings, needs(Phase::ResourcesResolved)},
    // Needs payloads accessed in place, and is silent about dead code.
    {"warn-of-differences", warnOfDifferences,
     needs(Phase::StageAccessesExpanded)},
    // No other pass knows its untyped pointers.
    {"address-heaps", addressHeaps, reaches(Phase::Final)},
};

constexpr Pass FunctionPasses[] = {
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

constexpr bool mayRunIn(const Pass &P, Phase Current) {
  return P.Contract.Earliest <= Current && Current <= P.Contract.Latest;
}

constexpr bool leadsThroughEveryPhase() {
  Phase Current = Phase::Lowered;
  for (const Pass &P : Pipeline) {
    if (!mayRunIn(P, Current))
      return false;
    Current = P.Contract.Ensures.value_or(Current);
  }
  return Current == Phase::Final;
}
static_assert(leadsThroughEveryPhase(), "a pass stands where it cannot run");

bool verifyAfter(llvm::StringRef Step, const ir::Module &M, PassContext &Ctx) {
  std::string Faults;
  llvm::raw_string_ostream Out(Faults);
  if (!Ctx.VerifyEach || ir::verify(M, Out))
    return true;
  Ctx.Diags.report({}, diag::err_pass_broke_module, Step, Faults);
  return false;
}

} // namespace

llvm::ArrayRef<Pass> pipelinePasses() { return Pipeline; }

llvm::ArrayRef<Pass> functionPasses() { return FunctionPasses; }

const Pass *findPass(llvm::StringRef Name) {
  for (const Pass &P : llvm::concat<const Pass>(Pipeline, FunctionPasses))
    if (P.Name == Name)
      return &P;
  return nullptr;
}

bool runPass(const Pass &P, ir::Module &M, PassContext &Ctx) {
  if (Ctx.VerifyEach && !mayRunIn(P, M.CurrentPhase)) {
    Ctx.Diags.report(
        {}, diag::err_pass_out_of_phase, P.Name, ir::phaseName(M.CurrentPhase),
        ir::phaseName(P.Contract.Earliest), ir::phaseName(P.Contract.Latest));
    return false;
  }
  const auto Run = [&] {
    P.Run(M, Ctx);
    M.CurrentPhase = P.Contract.Ensures.value_or(M.CurrentPhase);
  };
  if (Ctx.AroundPass)
    Ctx.AroundPass(P.Name, Run);
  else
    Run();
  return !Ctx.Diags.hasErrors() && verifyAfter(P.Name, M, Ctx);
}

bool runPipeline(ir::Module &M, PassContext &Ctx) {
  return verifyAfter("lower", M, Ctx) &&
         llvm::all_of(Pipeline,
                      [&](const Pass &P) { return runPass(P, M, Ctx); });
}

} // namespace hlslspv
