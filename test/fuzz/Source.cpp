/// Compiles a shader with the flags that its first line gives after `//`.
#include "Fuzzer.h"
#include "hlslspv/Frontend/Compile.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/StringSaver.h"

using llvm::StringRef;

bool hlslspv::fuzz(StringRef Input) {
  const Host Caller{
      .Files = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>(),
      .Source = Input};
  llvm::BumpPtrAllocator Arena;
  llvm::SmallVector<const char *> Args = {"-T", "lib_6_9", "-verify-each",
                                          "-ferror-limit=0", "input.hlsl"};
  if (StringRef Flags = Input.split('\n').first; Flags.consume_front("// -"))
    for (StringRef Flag : llvm::split(Input.substr(3, Flags.size() + 1), ' '))
      Args.push_back(llvm::StringSaver(Arena).save(Flag).data());
  auto Job = parseCommandLine(Args, *Caller.Files, llvm::nulls());
  if (!Job || !readsSource(Job->Wanted))
    return false;
  CompileResult Result = compile(*Job, Caller);
  checkForOwnFault(Result.Messages, Input);
  return Result.Succeeded;
}
