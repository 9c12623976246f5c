#include "Startup.h"

#include "llvm/Support/DynamicLibrary.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <spirv-tools/libspirv.h>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace hlslspv {

void prepareHeapForOneJob() {
#ifdef __GLIBC__
  constexpr int Step = 64 << 20;
  constexpr uintptr_t HugePage = 2 << 20;
  // A small shader needs no more, and is spared the clearing of a huge page.
  constexpr uintptr_t InSmallPages = 768 << 10;
  // A compilation's thread would get a heap that grows a page at a time.
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_TOP_PAD, Step);
  mallopt(M_MMAP_THRESHOLD, Step / 4);

  // The heap goes on that far below the start of a huge page.
  char *End = static_cast<char *>(sbrk(0));
  const auto Address = reinterpret_cast<uintptr_t>(End);
  const uintptr_t Gap =
      llvm::alignTo(Address + InSmallPages, HugePage) - InSmallPages - Address;
  sbrk(static_cast<intptr_t>(Gap));
  void *volatile FirstStep = malloc(InSmallPages);
  free(FirstStep);
  madvise(End + Gap + InSmallPages, Step - HugePage, MADV_HUGEPAGE);
#endif
}

static llvm::sys::DynamicLibrary spirvTools() {
  static const llvm::sys::DynamicLibrary Library = [] {
    std::string Failure;
    auto Loaded = llvm::sys::DynamicLibrary::getPermanentLibrary(
        "libSPIRV-Tools-shared.so", &Failure);
    if (!Loaded.isValid()) {
      llvm::errs() << "hlslspv: error: cannot load SPIRV-Tools: " << Failure
                   << '\n';
      std::_Exit(1);
    }
    return Loaded;
  }();
  return Library;
}

void loadSpirvTools() { spirvTools(); }

} // namespace hlslspv

// With these defined here, the linker finds no need for the library. One that
// is missing from the list still works, but has it loaded at the start again.
#define ON_DEMAND(Result, Name, Parameters, Arguments)                         \
  Result Name Parameters {                                                     \
    return reinterpret_cast<decltype(&Name)>(                                  \
        hlslspv::spirvTools().getAddressOfSymbol(#Name)) Arguments;            \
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
