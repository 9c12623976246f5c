#include "hlslspv/Support/Paths.h"

#include "llvm/Support/Path.h"

#include <array>
#include <climits>
#include <unistd.h>

using namespace llvm;

namespace hlslspv {

StringRef nullDevice() { return "/dev/null"; }

bool namesOpenStream(StringRef Path) {
  return Path == "/dev/stdout" || Path == "/dev/stderr" ||
         Path.starts_with("/dev/fd/") || Path.starts_with("/proc/self/fd/");
}

std::string followLinks(std::string Path) {
  constexpr unsigned MaxLinks = 40;
  std::array<char, PATH_MAX> Buffer;
  for (unsigned Count = 0; Count < MaxLinks; ++Count) {
    ssize_t Length = readlink(Path.c_str(), Buffer.data(), Buffer.size());
    if (Length < 0)
      break;
    StringRef Target(Buffer.data(), Length);
    Path.resize(sys::path::is_absolute(Target) ? 0 : folderOf(Path).size());
    Path += Target;
  }
  return Path;
}

} // namespace hlslspv
