#include "SharedFiles.h"
#include "Support.h"

#include "hlslspv/Support/Paths.h"

#include "llvm/Support/Path.h"

using namespace llvm;

namespace hlslspv::batch {
namespace {

constexpr uint64_t MaxFileBytes = 64 << 20;

/// Its job's `JobFiles` keeps the contents alive.
class SharedFile final : public vfs::File {
public:
  SharedFile(vfs::Status Info, StringRef Contents)
      : Info(std::move(Info)), Contents(Contents) {}

  ErrorOr<vfs::Status> status() override { return Info; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name, int64_t,
                                                   bool, bool) override {
    // This kind of buffer has a copy of its name.
    return MemoryBuffer::getMemBuffer(Contents, Name.str());
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Info;
  StringRef Contents;
};

} // namespace

static void readState(StringRef Path, FileState &State) {
  State.Status = vfs::getRealFileSystem()->status(Path);
  if (!State.Status || State.Status->isDirectory()) {
    State.Digest = State.Status ? "folder" : "missing";
    return;
  }
  if (!State.Status->isRegularFile() || State.Status->getSize() > MaxFileBytes)
    return;
  auto Contents = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                        /*RequiresNullTerminator=*/true,
                                        /*IsVolatile=*/true);
  if (!Contents)
    return;
  State.Contents = std::move(*Contents);
  State.Status = vfs::Status::copyWithNewSize(*State.Status,
                                              State.Contents->getBufferSize());
  State.Digest = digestOf(State.Contents->getBuffer());
}

std::shared_ptr<const FileState> SharedFiles::get(StringRef Path) {
  std::shared_ptr<FileState> State = States.get(Path);
  Uninterruptible WhileOthersWait;
  std::call_once(State->Read, [&] {
    readState(Path, *State);
    if (State->Contents)
      States.grow(Path, State->Contents->getBufferSize());
  });
  return State;
}

const JobFiles::StatesByPath::value_type &JobFiles::see(const Twine &Path) {
  auto Entry = Seen.try_emplace(absolutePath(Folder, Path.str())).first;
  if (!Entry->second)
    Entry->second = Shared.get(Entry->first);
  return *Entry;
}

ErrorOr<vfs::Status> JobFiles::status(const Twine &Path) {
  const ErrorOr<vfs::Status> &Info = see(Path).second->Status;
  return Info ? vfs::Status::copyWithNewName(*Info, Path) : Info;
}

ErrorOr<std::unique_ptr<vfs::File>>
JobFiles::openFileForRead(const Twine &Path) {
  const auto &[Absolute, State] = see(Path);
  if (!State->Status)
    return State->Status.getError();
  if (!State->Contents)
    return ProxyFileSystem::openFileForRead(Absolute);
  return std::make_unique<SharedFile>(*status(Path),
                                      State->Contents->getBuffer());
}

} // namespace hlslspv::batch
