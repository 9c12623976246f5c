#include "hlslspv/Frontend/RealDXC.h"

#include "hlslspv/Basic/WarningGroups.h"

#include "llvm/ADT/SmallString.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Program.h"

using namespace llvm;

namespace hlslspv {

std::string takeRealDXC(std::vector<std::string> &Args) {
  std::string Name;
  for (std::string &Word : std::exchange(Args, {}))
    if (StringRef Text = Word; Text.consume_front("--dxc="))
      Name = Text;
    else
      Args.push_back(std::move(Word));
  return Name.empty() ? sys::Process::GetEnv("HLSLSPV_DXC").value_or("") : Name;
}

void dropOwnWarningFlags(std::vector<std::string> &Args, StringRef Folder) {
  BumpPtrAllocator Allocator;
  cl::ExpansionContext Expansion(Allocator, cl::TokenizeWindowsCommandLine);
  Expansion.setCurrentDir(Folder);
  for (const std::string &Text : std::exchange(Args, {})) {
    SmallVector<const char *> Words = {Text.c_str()};
    if (errorToBool(Expansion.expandResponseFiles(Words)) ||
        none_of(Words, isOwnWarningFlag))
      Args.push_back(Text);
    else
      copy_if(Words, std::back_inserter(Args), std::not_fn(isOwnWarningFlag));
  }
}

Expected<std::string> locateRealDXC(StringRef Name, StringRef Self) {
  if (Name.empty())
    return createStringError(
        "this job has no -spirv, and hlslspv writes only SPIR-V; name the real "
        "DXC with --dxc=PATH or HLSLSPV_DXC to pass it on");
  ErrorOr<std::string> Found = sys::findProgramByName(Name);
  SmallString<128> Path(Found ? *Found : "");
  std::error_code Failure =
      Found ? sys::fs::make_absolute(Path) : Found.getError();
  if (!Failure)
    Failure = sys::fs::access(Path, sys::fs::AccessMode::Execute);
  if (Failure)
    return createStringError("cannot run '" + Name + "': " + Failure.message());
  if (sys::fs::equivalent(Path, Self))
    return createStringError("'" + *Found +
                             "' is hlslspv itself, and not the real DXC");
  return std::string(Path);
}

} // namespace hlslspv
