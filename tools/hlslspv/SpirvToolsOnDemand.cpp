/// Loads SPIRV-Tools at its first use, which never comes under -Vd.

#include "hlslspv/Support/Recovery.h"
#include "hlslspv/Support/Stack.h"

#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/raw_ostream.h"

#include <new>
#include <spirv-tools/libspirv.h>

using llvm::sys::DynamicLibrary;

static DynamicLibrary load() {
  hlslspv::Uninterruptible WhileOthersWait;
  // See ValidatorRuntime.cmake. A build without it uses the system's library.
  DynamicLibrary::getPermanentLibrary("validator-runtime.so");
  std::string Failure;
  auto Loaded =
      DynamicLibrary::getPermanentLibrary("libSPIRV-Tools-shared.so", &Failure);
  if (!Loaded.isValid()) {
    constexpr size_t LibraryBytes = 32 << 20;
    if (!hlslspv::hasRoomFor(LibraryBytes))
      Failure = "out of memory";
    llvm::errs() << "hlslspv: error: cannot load SPIRV-Tools: " << Failure
                 << '\n';
    std::_Exit(1);
  }
  // Its C++ library is another copy than ours.
  if (void *Set = Loaded.getAddressOfSymbol("_ZSt15set_new_handlerPFvvE"))
    reinterpret_cast<decltype(&std::set_new_handler)>(Set)(
        std::get_new_handler());
  return Loaded;
}

static DynamicLibrary spirvTools() {
  static const DynamicLibrary Library = load();
  return Library;
}

// With these defined here, the linker finds no need for the library. One that
// is missing from the list still works, but has it loaded at the start again.
#define ON_DEMAND(Result, Name, Parameters, Arguments)                         \
  Result Name Parameters {                                                     \
    return reinterpret_cast<decltype(&Name)>(                                  \
        spirvTools().getAddressOfSymbol(#Name)) Arguments;                     \
  }
#define DESTRUCTOR(Name, Type) ON_DEMAND(void, Name, (Type X), (X))
#define SETTER(Name, Type, Value)                                              \
  ON_DEMAND(void, Name, (Type X, Value V), (X, V))

ON_DEMAND(spv_context, spvContextCreate, (spv_target_env Env), (Env))
ON_DEMAND(spv_validator_options, spvValidatorOptionsCreate, (), ())
ON_DEMAND(spv_optimizer_options, spvOptimizerOptionsCreate, (), ())
ON_DEMAND(spv_result_t, spvValidateWithOptions,
          (spv_const_context Context, spv_const_validator_options Options,
           spv_const_binary Binary, spv_diagnostic *Fault),
          (Context, Options, Binary, Fault))
ON_DEMAND(spv_result_t, spvBinaryToText,
          (spv_const_context Context, const uint32_t *Words, size_t Count,
           uint32_t Style, spv_text *Text, spv_diagnostic *Fault),
          (Context, Words, Count, Style, Text, Fault))
ON_DEMAND(void, spvValidatorOptionsSetUniversalLimit,
          (spv_validator_options Options, spv_validator_limit Which,
           uint32_t Limit),
          (Options, Which, Limit))
SETTER(spvValidatorOptionsSetFriendlyNames, spv_validator_options, bool)
SETTER(spvValidatorOptionsSetRelaxBlockLayout, spv_validator_options, bool)
SETTER(spvValidatorOptionsSetScalarBlockLayout, spv_validator_options, bool)
SETTER(spvOptimizerOptionsSetMaxIdBound, spv_optimizer_options, uint32_t)
SETTER(spvOptimizerOptionsSetPreserveBindings, spv_optimizer_options, bool)
SETTER(spvOptimizerOptionsSetRunValidator, spv_optimizer_options, bool)
DESTRUCTOR(spvBinaryDestroy, spv_binary)
DESTRUCTOR(spvContextDestroy, spv_context)
DESTRUCTOR(spvDiagnosticDestroy, spv_diagnostic)
DESTRUCTOR(spvOptimizerOptionsDestroy, spv_optimizer_options)
DESTRUCTOR(spvTextDestroy, spv_text)
DESTRUCTOR(spvValidatorOptionsDestroy, spv_validator_options)
