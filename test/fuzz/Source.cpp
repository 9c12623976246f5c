/// Compiles the input as a library, with no file to include.
#include "Fuzzer.h"
#include "hlslspv/Frontend/Compile.h"

void hlslspv::fuzz(llvm::StringRef Input) {
  const Host Caller{
      .Files = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>(),
      .Source = Input};
  const char *Args[] = {
      "-T",           "lib_6_9",         "-fspv-target-env=vulkan1.3",
      "-verify-each", "-ferror-limit=0", "input.hlsl"};
  if (auto Job = parseCommandLine(Args, *Caller.Files, llvm::errs()))
    compile(*Job, Caller);
  else
    llvm::reportFatalInternalError("the fuzzer's own flags are refused");
}
