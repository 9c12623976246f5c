#include "hlslspv/Support/SharedLibrary.h"

#include <dlfcn.h>

namespace hlslspv {

static void *checked(void *Result, std::string &Failure) {
  if (!Result) {
    const char *Reason = dlerror();
    Failure = Reason ? Reason : "the symbol is null";
  }
  return Result;
}

std::string sharedLibraryFileName(const std::string &Name) {
  return "lib" + Name + ".so";
}

std::optional<SharedLibrary> SharedLibrary::load(const std::string &Path,
                                                 std::string &Failure) {
  void *Handle = checked(dlopen(Path.c_str(), RTLD_LAZY | RTLD_LOCAL), Failure);
  return Handle ? std::optional(SharedLibrary(Handle)) : std::nullopt;
}

void *SharedLibrary::findAddress(const char *Name, std::string &Failure) const {
  return checked(dlsym(Handle, Name), Failure);
}

} // namespace hlslspv
