#include "hlslspv/Support/Paths.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hlslspv {

std::string absolutePath(StringRef Folder, StringRef Path) {
  SmallString<256> Result(Path);
  sys::path::make_absolute(Folder, Result);
  sys::path::remove_dots(Result);
  return std::string(Result);
}

StringRef folderOf(StringRef Path) {
  while (!Path.empty() && !sys::path::is_separator(Path.back()))
    Path = Path.drop_back();
  return Path;
}

} // namespace hlslspv
