#include "hlslspv/Frontend/OutputSet.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"
#include "hlslspv/Support/Paths.h"
#include "hlslspv/Support/Recovery.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/Threading.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hlslspv {

void OutputSet::check(StringRef Name, std::error_code Failure) {
  if (Failure)
    Diags.report({}, diag::err_cannot_write, Name, Failure.message());
}

static bool isSamePlace(StringRef A, StringRef B) {
  return sys::path::filename(A) == sys::path::filename(B) &&
         fs::equivalent(folderOf(A) + ".", folderOf(B) + ".");
}

void OutputSet::checkReplaceable(StringRef Name, StringRef Path,
                                 fs::UniqueID File) {
  for (StringRef Input : Inputs)
    if (fs::UniqueID Read;
        !fs::getUniqueID(Job.resolve(Input), Read) && Read == File)
      return Diags.report({}, diag::err_cannot_write, Name, "it is an input");
  // Moving a file into place would get past a read-only mark.
  check(Name, fs::access(Path, fs::AccessMode::Write));
}

/// LLVM's TempFile would take each '%' in the path for a digit to make up.
void OutputSet::openTemporary(StringRef Name, std::string Path,
                              int &Descriptor) {
  for (const Pending &Other : Files)
    if (isSamePlace(Path, Other.Path))
      return Diags.report({}, diag::err_cannot_write, Name,
                          "another output goes there too");
  // The name may be as long as a name can be already.
  constexpr size_t KeptLength = 200;
  std::string Stem = Path.substr(0, folderOf(Path).size() + KeptLength);
  for (uint64_t Number = get_threadid();; ++Number) {
    std::string Temporary = Stem + "." + utostr(Number) + ".tmp";
    std::error_code Failure =
        fs::openFileForWrite(Temporary, Descriptor, fs::CD_CreateNew);
    if (Failure == std::errc::file_exists)
      continue;
    if (Failure)
      return check(Name, Failure);
    if (Job.Outputs.CleanUpOnSignal)
      sys::RemoveFileOnSignal(Temporary);
    Files.push_back({Name.str(), std::move(Path), std::move(Temporary)});
    return;
  }
}

void OutputSet::add(StringRef Name, function_ref<std::string()> Contents) {
  if (Name.empty() || Diags.hasErrors())
    return;
  if (Name == "-") {
    Printed += Contents();
    return;
  }
  std::string Path = Job.resolve(Name);
  fs::file_status Old;
  if (std::error_code Failure = fs::status(Path, Old);
      Failure && Failure != std::errc::no_such_file_or_directory)
    return check(Name, Failure);
  bool Exists = fs::exists(Old);
  // A device or a pipe cannot be replaced.
  bool IsSpecial =
      Exists && (!fs::is_regular_file(Old) || namesOpenStream(Path));
  if (Exists && !IsSpecial)
    checkReplaceable(Name, Path, Old.getUniqueID());
  if (Diags.hasErrors())
    return;
  std::string Bytes = Contents();
  if (Observe)
    Observe(Name, Bytes);
  // No file is left open, or unknown to the destructor.
  Uninterruptible WhileOpen;
  int Descriptor = -1;
  if (IsSpecial)
    check(Name, fs::openFileForWrite(Path, Descriptor, fs::CD_OpenExisting,
                                     fs::OF_Append));
  else
    openTemporary(Name, followLinks(Path), Descriptor);
  if (Diags.hasErrors())
    return;
  // A file system without permissions may refuse, and does no harm by that.
  if (Exists && !IsSpecial)
    (void)fs::setPermissions(Descriptor, Old.permissions());
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  OS << Bytes;
  OS.close();
  check(Name, OS.error());
  OS.clear_error();
}

OutputSet::~OutputSet() {
  for (const Pending &File : Files)
    (void)fs::remove(File.Temporary);
}

bool OutputSet::commit(raw_ostream &Out) {
  Uninterruptible AllOrNone;
  for (const Pending &File : Files) {
    if (!Diags.hasErrors())
      check(File.Name, fs::rename(File.Temporary, File.Path));
    if (Diags.hasErrors())
      check(File.Temporary, fs::remove(File.Temporary));
    if (Job.Outputs.CleanUpOnSignal)
      sys::DontRemoveFileOnSignal(File.Temporary);
  }
  Files.clear();
  if (!Diags.hasErrors())
    Out << Printed;
  return !Diags.hasErrors();
}

} // namespace hlslspv
