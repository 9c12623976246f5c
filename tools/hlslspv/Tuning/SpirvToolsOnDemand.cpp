/// Loads SPIRV-Tools at its first use, which never comes under -Vd.

#include "hlslspv/Support/Recovery.h"
#include "hlslspv/Support/SharedLibrary.h"
#include "hlslspv/Support/Stack.h"

#include "llvm/Support/raw_ostream.h"

#include <cstdlib>
#include <new>
#include <spirv-tools/libspirv.h>

using namespace hlslspv;

[[noreturn]] static void fail(llvm::StringRef Reason) {
  llvm::errs() << "hlslspv: error: cannot load SPIRV-Tools: " << Reason << '\n';
  std::_Exit(1);
}

static SharedLibrary load() {
  Uninterruptible WhileOthersWait;
  std::string Failure;
  // See ValidatorRuntime.cmake. A build without it uses the system's library.
  SharedLibrary::load("validator-runtime.so", Failure);
  auto Loaded =
      SharedLibrary::load(sharedLibraryFileName("SPIRV-Tools-shared"), Failure);
  constexpr size_t LibraryBytes = 32 << 20;
  if (!Loaded)
    fail(hasRoomFor(LibraryBytes) ? llvm::StringRef(Failure) : "out of memory");
  // Its C++ library is another copy than ours.
  if (auto *Set = Loaded->find<decltype(std::set_new_handler)>(
          "_ZSt15set_new_handlerPFvvE", Failure))
    Set(std::get_new_handler());
  return *Loaded;
}

static const SharedLibrary &spirvTools() {
  static const SharedLibrary Library = load();
  return Library;
}

template <typename Function> static Function *find(const char *Name) {
  std::string Failure;
  Function *Found = spirvTools().find<Function>(Name, Failure);
  if (!Found)
    fail(Failure);
  return Found;
}

// With these defined here, the linker finds no need for the library. One that
// is missing from the list still works, but has it loaded at the start again.
#define ON_DEMAND(Result, Name, Parameters, Arguments)                         \
  Result Name Parameters { return find<decltype(Name)>(#Name) Arguments; }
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
