#include "hlslspv/Frontend/OutputSet.h"

#include "hlslspv/Basic/Diagnostics/Driver.h"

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

/// Such a name may lead to a log that others are writing too.
static bool namesOpenStream(StringRef Path) {
  return Path == "/dev/stdout" || Path == "/dev/stderr" ||
         Path.starts_with("/dev/fd/") || Path.starts_with("/proc/self/fd/");
}

/// LLVM's TempFile would take each '%' in the path for a digit to make up.
std::error_code OutputSet::openTemporary(StringRef Name, std::string Path,
                                         int &Descriptor) {
  if (SmallString<128> Linked;
      fs::is_symlink_file(Path) && !fs::real_path(Path, Linked))
    Path = Linked.str();
  // The name may be as long as a name can be already.
  constexpr size_t KeptLength = 200;
  size_t NameStart = Path.size() - sys::path::filename(Path).size();
  std::string Stem = Path.substr(0, NameStart + KeptLength);
  for (uint64_t Number = get_threadid();; ++Number) {
    std::string Temporary = Stem + "." + utostr(Number) + ".tmp";
    std::error_code Failure =
        fs::openFileForWrite(Temporary, Descriptor, fs::CD_CreateNew);
    if (Failure == std::errc::file_exists)
      continue;
    if (!Failure) {
      if (Job.Outputs.CleanUpOnSignal)
        sys::RemoveFileOnSignal(Temporary);
      Files.push_back({Name.str(), std::move(Path), std::move(Temporary)});
    }
    return Failure;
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
  // A device or a pipe cannot be replaced.
  fs::file_status Old;
  bool Exists = !fs::status(Path, Old);
  bool IsSpecial =
      Exists && (!fs::is_regular_file(Old) || namesOpenStream(Path));
  if (Exists && !IsSpecial && !Job.Messages.ApplyFixes &&
      fs::equivalent(Path, Job.resolve(Job.Input)))
    return Diags.report({}, diag::err_cannot_write, Name, "it is the input");
  // Moving a file into place would get past a read-only mark.
  if (Exists)
    check(Name, fs::access(Path, fs::AccessMode::Write));
  if (Diags.hasErrors())
    return;
  int Descriptor = -1;
  check(Name, IsSpecial
                  ? fs::openFileForWrite(Path, Descriptor, fs::CD_OpenExisting,
                                         fs::OF_Append)
                  : openTemporary(Name, Path, Descriptor));
  if (Diags.hasErrors())
    return;
  // A file system without permissions may refuse, and does no harm by that.
  if (Exists && !IsSpecial)
    (void)fs::setPermissions(Descriptor, Old.permissions());
  raw_fd_ostream OS(Descriptor, /*shouldClose=*/true, /*unbuffered=*/true);
  OS << Contents();
  OS.close();
  check(Name, OS.error());
  OS.clear_error();
}

bool OutputSet::commit(raw_ostream &Out) {
  for (const Pending &File : Files) {
    if (!Diags.hasErrors())
      check(File.Name, fs::rename(File.Temporary, File.Path));
    if (Diags.hasErrors())
      check(File.Temporary, fs::remove(File.Temporary));
    if (Job.Outputs.CleanUpOnSignal)
      sys::DontRemoveFileOnSignal(File.Temporary);
  }
  if (!Diags.hasErrors())
    Out << Printed;
  return !Diags.hasErrors();
}

} // namespace hlslspv
