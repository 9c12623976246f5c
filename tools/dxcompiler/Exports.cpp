/// The two functions that the library exports, and its way to the real DXC's.
#include "Classes.h"

#include "hlslspv/Support/SharedLibrary.h"

#include "llvm/Support/Process.h"

using namespace hlslspv::dxc;

/// Known only to this library, so that a job is never passed to a copy of it.
constexpr Guid ProbeClass{0x6b1f0c52, 0x93ad, 0x4e07, 0x8c61d2f45a7e90b3};

static Status create(const Guid &Class, const Guid &Wanted, void **Out) {
  if (Class == CompilerClass)
    return createCompiler(Wanted, Out);
  if (Class == UtilsClass)
    return createUtils(Wanted, Out);
  if (Class == ArgumentsClass)
    return createArguments(Wanted, Out);
  std::string Failure;
  *Out = createInRealLibrary(Class, Wanted, Failure);
  if (*Out)
    return Status::Ok;
  return Class == ValidatorClass ? createValidator(Wanted, Out)
                                 : Status::ClassNotRegistered;
}

extern "C" [[gnu::visibility("default")]] Status
// NOLINTNEXTLINE(readability-identifier-naming): DXC's name.
DxcCreateInstance(const Guid &Class, const Guid &Wanted, void **Out) {
  if (!Out)
    return Status::NullPointer;
  *Out = nullptr;
  if (Class == ProbeClass)
    return Status::Ok;
  return guarded([&] { return create(Class, Wanted, Out); });
}

/// The allocator is not used.
extern "C" [[gnu::visibility("default")]] Status
// NOLINTNEXTLINE(readability-identifier-naming): DXC's name.
DxcCreateInstance2(IMalloc *, const Guid &Class, const Guid &Wanted,
                   void **Out) {
  return DxcCreateInstance(Class, Wanted, Out);
}

void *hlslspv::dxc::createInRealLibrary(const Guid &Class, const Guid &Wanted,
                                        std::string &Failure) {
  const std::string Path =
      llvm::sys::Process::GetEnv("HLSLSPV_DXCOMPILER").value_or("");
  if (Path.empty()) {
    Failure =
        "name the real DXC's library with HLSLSPV_DXCOMPILER to pass it on";
    return nullptr;
  }
  std::string Reason;
  auto Library = SharedLibrary::load(Path, Reason);
  auto *Create = Library ? Library->find<decltype(DxcCreateInstance)>(
                               "DxcCreateInstance", Reason)
                         : nullptr;
  if (!Create) {
    Failure = "HLSLSPV_DXCOMPILER cannot be loaded: " + Reason;
    return nullptr;
  }
  void *Made = nullptr;
  if (!failed(Create(ProbeClass, Wanted, &Made)))
    Failure =
        "HLSLSPV_DXCOMPILER names hlslspv's library, and not the real DXC's";
  else if (failed(Create(Class, Wanted, &Made)))
    Failure = "the library that HLSLSPV_DXCOMPILER names lacks the interface";
  return Made;
}
