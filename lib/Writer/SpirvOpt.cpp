#include "hlslspv/Writer/SpirvOpt.h"

#include "SpirvTools.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Basic/Options.h"

#include "llvm/Support/DynamicLibrary.h"

namespace hlslspv {

void runSpirvOpt(std::vector<uint32_t> &Words, const Options &Opts,
                 DiagnosticSink &Diags) {
  std::string Failure;
  auto Library = llvm::sys::DynamicLibrary::getPermanentLibrary(
      "libSPIRV-Tools-opt.so", &Failure);
  if (!Library.isValid())
    return Diags.report({}, diag::err_optimizer, Failure);
#define LOADED(Name)                                                           \
  reinterpret_cast<decltype(&(Name))>(Library.getAddressOfSymbol(#Name))

  auto Optimizer =
      owned(LOADED(spvOptimizerCreate)(toolsEnvironment(Opts.Target.Env)),
            LOADED(spvOptimizerDestroy));
  // Passes need a consumer, but it has no context to hand a message to.
  LOADED(spvOptimizerSetMessageConsumer)(
      Optimizer.get(), [](spv_message_level_t, const char *,
                          const spv_position_t *, const char *) {});
  auto *Register =
      Opts.StageIO.Preserve
          ? LOADED(
                spvOptimizerRegisterPassesFromFlagsWhilePreservingTheInterface)
          : LOADED(spvOptimizerRegisterPassesFromFlags);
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
  if (LOADED(spvOptimizerRun)(Optimizer.get(), Words.data(), Words.size(),
                              &Optimized, Settings.get()) != SPV_SUCCESS)
    return Diags.report({}, diag::err_optimizer, "a pass rejected the module");
#undef LOADED
  auto Owner = owned(Optimized, spvBinaryDestroy);
  Words.assign(Optimized->code, Optimized->code + Optimized->wordCount);
}

} // namespace hlslspv
