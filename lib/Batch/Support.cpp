#include "Support.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace hlslspv::batch {

std::string digestOf(StringRef Bytes) {
  constexpr unsigned Digits = 16;
  XXH128_hash_t Hash = xxh3_128bits(arrayRefFromStringRef(Bytes));
  return utohexstr(Hash.high64, true, Digits) +
         utohexstr(Hash.low64, true, Digits);
}

std::string contentsOrNothing(StringRef Path) {
  auto Bytes = MemoryBuffer::getFile(Path);
  return Bytes ? (*Bytes)->getBuffer().str() : "";
}

Error cannotWrite(StringRef Path, const Twine &Reason) {
  return createStringError("cannot write '" + Path + "': " + Reason);
}

static Error checkWriting(StringRef Path, std::error_code Failure) {
  return Failure ? cannotWrite(Path, Failure.message()) : Error::success();
}

Error createFolder(StringRef Path) {
  return checkWriting(Path, sys::fs::create_directories(Path));
}

Error writeFile(StringRef Path, StringRef Contents) {
  std::error_code Failure;
  raw_fd_ostream OS(Path, Failure);
  if (!Failure) {
    OS << Contents;
    OS.close();
    Failure = OS.error();
    OS.clear_error();
  }
  return checkWriting(Path, Failure);
}

} // namespace hlslspv::batch
