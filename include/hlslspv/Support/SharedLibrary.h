/// Loads shared libraries. This uses nothing of LLVM, so that the plugin's
/// loader works in any version of Clang.
#pragma once

#include <optional>
#include <string>

namespace hlslspv {

/// As in "libNAME.so".
std::string sharedLibraryFileName(const std::string &Name);

/// A library that stays loaded. LLVM's `DynamicLibrary` would make its symbols
/// global, where they could displace those of a graphics driver.
class SharedLibrary {
public:
  /// A bare file name is also sought in the run path of the calling binary.
  static std::optional<SharedLibrary> load(const std::string &Path,
                                           std::string &Failure);

  /// Null if the library has no such function.
  template <typename Function>
  Function *find(const char *Name, std::string &Failure) const {
    return reinterpret_cast<Function *>(findAddress(Name, Failure));
  }

private:
  explicit SharedLibrary(void *Handle) : Handle(Handle) {}
  void *findAddress(const char *Name, std::string &Failure) const;

  void *Handle;
};

} // namespace hlslspv
