#include "LetterCase.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/VirtualFileSystem.h"

#include <algorithm>

using llvm::StringRef;
namespace path = llvm::sys::path;

namespace hlslspv {

static bool equalsIgnoringCase(StringRef A, StringRef B) {
  std::wstring WideA, WideB;
  if (!llvm::ConvertUTF8toWide(A, WideA) || !llvm::ConvertUTF8toWide(B, WideB))
    return A.equals_insensitive(B);
  auto *Fold = llvm::sys::unicode::foldCharSimple;
  return std::ranges::equal(WideA, WideB, {}, Fold, Fold);
}

/// Empty if \p Folder has no such entry.
static std::string findEntry(llvm::vfs::FileSystem &Files, StringRef Folder,
                             StringRef Wanted) {
  std::string Best;
  std::error_code Failure;
  for (llvm::vfs::directory_iterator Entry = Files.dir_begin(Folder, Failure),
                                     End;
       !Failure && Entry != End; Entry.increment(Failure)) {
    StringRef Name = path::filename(Entry->path());
    if (Name == Wanted)
      return Name.str();
    if (equalsIgnoringCase(Name, Wanted) && (Best.empty() || Name < Best))
      Best = Name;
  }
  return Best;
}

std::optional<std::string> correctLetterCase(llvm::vfs::FileSystem &Files,
                                             StringRef Path,
                                             StringRef WorkingDirectory) {
  llvm::SmallString<128> Found(path::root_path(Path));
  llvm::SmallString<128> Folder(Found);
  if (Folder.empty())
    Folder = WorkingDirectory.empty() ? "." : WorkingDirectory;
  bool Differs = false;
  StringRef Rest = path::relative_path(Path);
  for (StringRef Part : llvm::make_range(path::begin(Rest), path::end(Rest))) {
    llvm::SmallString<128> Exact(Folder);
    path::append(Exact, Part);
    std::string Name = Part == "." || Part == ".." || Files.exists(Exact)
                           ? Part.str()
                           : findEntry(Files, Folder, Part);
    if (Name.empty())
      return std::nullopt;
    Differs |= Name != Part;
    path::append(Found, Name);
    path::append(Folder, Name);
  }
  return Differs ? std::optional(std::string(Found)) : std::nullopt;
}

} // namespace hlslspv
