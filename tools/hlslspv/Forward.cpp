#include "Forward.h"

#include "hlslspv/Frontend/Invocation.h"
#include "hlslspv/Frontend/RealDXC.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace hlslspv {

static int refuse(const Twine &Reason) {
  errs() << "hlslspv: error: " << Reason << '\n';
  return 1;
}

static int runDXC(StringRef Name, const char *ProgramName,
                  ArrayRef<std::string> Args) {
  Expected<std::string> Path = locateRealDXC(
      Name, sys::fs::getMainExecutable(
                ProgramName, reinterpret_cast<void *>(&forwardToDXC)));
  if (!Path)
    return refuse(toString(Path.takeError()));
  SmallVector<StringRef> Words = {*Path};
  append_range(Words, Args);
  std::string Failure;
  int Status =
      sys::ExecuteAndWait(*Path, Words, std::nullopt, {}, 0, 0, &Failure);
  return Status < 0 ? refuse("cannot run '" + *Path + "': " + Failure) : Status;
}

bool isNamedDXC(const char *ProgramName) {
  return sys::path::stem(ProgramName).equals_insensitive("dxc");
}

std::optional<int> forwardToDXC(const char *ProgramName,
                                ArrayRef<const char *> Args) {
  if (!isNamedDXC(ProgramName))
    return std::nullopt;
  JobOwner Owner = findJobOwner(Args, *vfs::getRealFileSystem());
  if (Owner == JobOwner::Ours)
    return std::nullopt;
  std::vector<std::string> Passed(Args.begin(), Args.end());
  std::string Real = takeRealDXC(Passed);
  if (Real.empty() && Owner == JobOwner::Either)
    return std::nullopt;
  dropOwnWarningFlags(Passed);
  return runDXC(Real, ProgramName, Passed);
}

} // namespace hlslspv
