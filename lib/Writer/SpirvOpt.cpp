#include "hlslspv/Writer/SpirvOpt.h"

#include "SpirvTools.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Basic/Options.h"
#include "hlslspv/Support/SharedLibrary.h"

namespace hlslspv {

void runSpirvOpt(std::vector<uint32_t> &Words, const Options &Opts,
                 DiagnosticSink &Diags) {
  std::string Failure;
#if HLSLSPV_STATIC_SPIRV_OPT
#define LOADED(Name) &(Name)
#else
  auto Library =
      SharedLibrary::load(sharedLibraryFileName("SPIRV-Tools-opt"), Failure);
#define LOADED(Name)                                                           \
  (Library ? Library->find<decltype(Name)>(#Name, Failure) : nullptr)
#endif
  auto *Create = LOADED(spvOptimizerCreate);
  auto *Destroy = LOADED(spvOptimizerDestroy);
  auto *SetConsumer = LOADED(spvOptimizerSetMessageConsumer);
  auto *Register =
      Opts.StageIO.Preserve
          ? LOADED(
                spvOptimizerRegisterPassesFromFlagsWhilePreservingTheInterface)
          : LOADED(spvOptimizerRegisterPassesFromFlags);
  auto *Run = LOADED(spvOptimizerRun);
#undef LOADED
  if (!Failure.empty())
    return Diags.report({}, diag::err_optimizer, Failure);

  auto Optimizer = owned(Create(toolsEnvironment(Opts.Target.Env)), Destroy);
  // Passes need a consumer, but it has no context to hand a message to.
  SetConsumer(Optimizer.get(), [](spv_message_level_t, const char *,
                                  const spv_position_t *, const char *) {});
  for (const std::string &Flag : Opts.Optimization.SpirvOptFlags)
    if (const char *Text = Flag.c_str(); !Register(Optimizer.get(), &Text, 1))
      return Diags.report({}, diag::err_flag_value, "-Oconfig", Flag,
                          "a pass that 'spirv-opt --help' lists");

  auto Settings =
      owned(spvOptimizerOptionsCreate(), spvOptimizerOptionsDestroy);
  spvOptimizerOptionsSetRunValidator(Settings.get(), false);
  spvOptimizerOptionsSetPreserveBindings(Settings.get(),
                                         Opts.Bindings.Preserve);
  spvOptimizerOptionsSetMaxIdBound(Settings.get(), Opts.Target.MaxId);
  spv_binary Optimized = nullptr;
  if (Run(Optimizer.get(), Words.data(), Words.size(), &Optimized,
          Settings.get()) != SPV_SUCCESS)
    return Diags.report({}, diag::err_optimizer, "a pass rejected the module");
  auto Owner = owned(Optimized, spvBinaryDestroy);
  Words.assign(Optimized->code, Optimized->code + Optimized->wordCount);
}

} // namespace hlslspv
