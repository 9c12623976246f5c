#include "hlslspv/Support/Subprocess.h"

#include "hlslspv/Support/Shell.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"

#include <array>
#include <cstdio>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace hlslspv {

/// LLVM's `ExecuteAndWait` offers neither a folder nor a pipe.
Expected<int> runProgram(ArrayRef<std::string> Words, StringRef Folder,
                         function_ref<void(StringRef)> See,
                         raw_ostream &Errors) {
  auto CannotRun = [&](std::error_code Failure) {
    return createStringError("cannot run '" + Words.front() +
                             "': " + Failure.message());
  };
  SmallString<128> Log;
  if (std::error_code Failure =
          sys::fs::createTemporaryFile("hlslspv", "log", Log))
    return CannotRun(Failure);
  FileRemover RemoveLog(Log);
  std::string Line = "exec 2>" + joinShellWords(std::string(Log)) + "; cd " +
                     joinShellWords(Folder.str()) + " && exec " +
                     joinShellWords(Words);
  // NOLINTNEXTLINE(bugprone-command-processor): each word is quoted.
  FILE *Pipe = popen(Line.c_str(), "r");
  if (!Pipe)
    return CannotRun(errnoAsErrorCode());
  constexpr size_t ChunkBytes = 4096;
  std::array<char, ChunkBytes> Chunk;
  for (ssize_t Size;
       (Size = sys::RetryAfterSignal(-1, read, fileno(Pipe), Chunk.data(),
                                     Chunk.size())) > 0;)
    See(StringRef(Chunk.data(), Size));
  int Status = pclose(Pipe);
  if (auto Logged = MemoryBuffer::getFile(Log))
    Errors << (*Logged)->getBuffer();
  if (!WIFEXITED(Status))
    return createStringError("'" + Words.front() + "' did not finish");
  return WEXITSTATUS(Status);
}

} // namespace hlslspv
