#include "hlslspv/Support/Paths.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

#include <array>
#include <climits>
#include <unistd.h>

using namespace llvm;

namespace hlslspv {

std::string absolutePath(StringRef Folder, StringRef Path) {
  SmallString<256> Result(Path);
  sys::path::make_absolute(Folder, Result);
  sys::path::remove_dots(Result);
  return std::string(Result);
}

std::string followLinks(std::string Path) {
  constexpr unsigned MaxLinks = 40;
  std::array<char, PATH_MAX> Buffer;
  for (unsigned Count = 0; Count < MaxLinks; ++Count) {
    ssize_t Length = readlink(Path.c_str(), Buffer.data(), Buffer.size());
    if (Length < 0)
      break;
    StringRef Target(Buffer.data(), Length);
    Path.resize(sys::path::is_absolute(Target) ? 0 : Path.rfind('/') + 1);
    Path += Target;
  }
  return Path;
}

} // namespace hlslspv
