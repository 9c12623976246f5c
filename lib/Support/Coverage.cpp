#include "hlslspv/Support/Coverage.h"

#include "hlslspv/Support/Recovery.h"

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/raw_ostream.h"

#include <cstdlib>
#include <mutex>

using namespace llvm;

namespace hlslspv {

void logCoverage(StringRef Kind, const Twine &Key) {
  static const char *const Folder = std::getenv("HLSLSPV_COVERAGE");
  if (!Folder)
    return;
  const std::string Path = (Twine(Folder) + "/" + Kind).str();
  const std::string Line = (Key + "\n").str();

  Uninterruptible WhileLocked;
  static std::mutex Lock;
  static StringSet<> Logged;
  std::scoped_lock Guard(Lock);
  if (!Logged.insert(Path + Line).second)
    return;
  // One write, so that other processes cannot come between. If it fails, as
  // under a test's limit on files, the key counts as not reached.
  int Descriptor = -1;
  if (sys::fs::openFileForWrite(Path, Descriptor, sys::fs::CD_OpenAlways,
                                sys::fs::OF_Append))
    return;
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  OS << Line;
  OS.close();
  OS.clear_error();
}

} // namespace hlslspv
