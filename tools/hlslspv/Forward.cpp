#include "Forward.h"

#include "hlslspv/Frontend/Invocation.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace llvm;

namespace hlslspv {

static int refuse(const Twine &Reason) {
  errs() << "hlslspv: error: " << Reason << '\n';
  return 1;
}

static int runDXC(StringRef Name, const char *ProgramName,
                  SmallVectorImpl<StringRef> &Args) {
  ErrorOr<std::string> Path = sys::findProgramByName(Name);
  if (!Path)
    return refuse("cannot run '" + Name + "': " + Path.getError().message());
  std::string Self = sys::fs::getMainExecutable(
      ProgramName, reinterpret_cast<void *>(&forwardToDXC));
  if (sys::fs::equivalent(*Path, Self))
    return refuse("'" + *Path + "' is hlslspv itself, and not the real DXC");
  Args.insert(Args.begin(), *Path);
  std::string Failure;
  int Status =
      sys::ExecuteAndWait(*Path, Args, std::nullopt, {}, 0, 0, &Failure);
  return Status < 0 ? refuse("cannot run '" + *Path + "': " + Failure) : Status;
}

std::optional<int> forwardToDXC(const char *ProgramName,
                                ArrayRef<const char *> Args) {
  if (!sys::path::stem(ProgramName).equals_insensitive("dxc"))
    return std::nullopt;
  JobOwner Owner = findJobOwner(Args, *vfs::getRealFileSystem());
  if (Owner == JobOwner::Ours)
    return std::nullopt;

  std::string Real = sys::Process::GetEnv("HLSLSPV_DXC").value_or("");
  SmallVector<StringRef> Passed;
  for (StringRef Text : Args)
    if (Text.consume_front("--dxc="))
      Real = Text;
    else
      Passed.push_back(Text);
  if (!Real.empty())
    return runDXC(Real, ProgramName, Passed);
  if (Owner == JobOwner::Either)
    return std::nullopt;
  return refuse("this job has no -spirv, and hlslspv writes only SPIR-V; name "
                "the real DXC with --dxc=PATH or HLSLSPV_DXC to pass it on");
}

} // namespace hlslspv
