#include "SourceFiles.h"
#include "BuiltinHeaders.h"
#include "LetterCase.h"

#include "hlslspv/Basic/Text.h"
#include "hlslspv/Support/Recovery.h"

#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace hlslspv {
namespace {

using OwnedBuffer = Reclaimable<std::unique_ptr<MemoryBuffer>>;

class OpenFile final : public vfs::File {
public:
  OpenFile(const vfs::Status &Info, std::unique_ptr<MemoryBuffer> Text)
      : Info(vfs::Status::copyWithNewSize(Info, Text->getBufferSize())),
        Text(std::move(Text)) {
    this->Info.ExposesExternalVFSPath = Info.ExposesExternalVFSPath;
  }

  ErrorOr<vfs::Status> status() override { return Info; }
  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &, int64_t, bool,
                                                   bool) override {
    return std::move(Text);
  }
  std::error_code close() override { return {}; }

private:
  vfs::Status Info;
  std::unique_ptr<MemoryBuffer> Text;
};

/// A device may have no end, and the buffer of LLVM's reader would be lost.
ErrorOr<std::unique_ptr<MemoryBuffer>> readDevice(const Twine &Path) {
  Expected<sys::fs::file_t> Device = sys::fs::openNativeFileForRead(Path);
  if (!Device)
    return errorToErrorCode(Device.takeError());
  auto Close = [File = *Device]() mutable { sys::fs::closeFile(File); };
  Reclaimable<scope_exit<decltype(Close)>> Closer(Close);
  Reclaimable<SmallString<0>> Bytes;
  if (Error Failure = sys::fs::readNativeFileToEOF(*Device, *Bytes))
    return errorToErrorCode(std::move(Failure));
  return MemoryBuffer::getMemBufferCopy(*Bytes, Path);
}

class SourceFileSystem final : public vfs::ProxyFileSystem {
public:
  SourceFileSystem(IntrusiveRefCntPtr<vfs::FileSystem> Files, bool IgnoresCase)
      : ProxyFileSystem(std::move(Files)), IgnoresCase(IgnoresCase) {}

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    if (isBuiltin(Path))
      return Builtins->status(Path);
    ErrorOr<vfs::Status> Info = ProxyFileSystem::status(Path);
    if (auto OnDisk = Info ? std::nullopt : respell(Path))
      return ProxyFileSystem::status(*OnDisk);
    return Info;
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    if (isBuiltin(Path))
      return Builtins->openFileForRead(Path);
    auto File = ProxyFileSystem::openFileForRead(Path);
    std::optional<std::string> OnDisk = File ? std::nullopt : respell(Path);
    if (OnDisk)
      File = ProxyFileSystem::openFileForRead(*OnDisk);
    if (!File)
      return File;
    ErrorOr<vfs::Status> Info = (*File)->status();
    if (!Info || Info->isDirectory())
      return File;
    // Messages and depfiles need the name that other programs can open.
    Info->ExposesExternalVFSPath |= OnDisk.has_value();
    Reclaimable<std::unique_ptr<vfs::File>> Open(std::move(*File));
    // A pipe has no size. A mapped file that an editor shortens would crash us.
    auto Bytes =
        Info->getType() == sys::fs::file_type::character_file
            ? readDevice(Path)
            : (*Open)->getBuffer(
                  Path, Info->isRegularFile() ? int64_t(Info->getSize()) : -1,
                  /*RequiresNullTerminator=*/true, /*IsVolatile=*/true);
    if (!Bytes)
      return Bytes.getError();
    auto Text = decodeSource(std::move(*Bytes));
    if (!Text)
      return Text.getError();
    return createOpenFile(*Info, std::move(*Text));
  }

  /// Clang asks for each file, and the real one takes two system calls.
  ErrorOr<std::string> getCurrentWorkingDirectory() const override {
    if (!Folder)
      Folder = ProxyFileSystem::getCurrentWorkingDirectory();
    return *Folder;
  }

  std::error_code setCurrentWorkingDirectory(const Twine &Path) override {
    Folder.reset();
    return ProxyFileSystem::setCurrentWorkingDirectory(Path);
  }

private:
  static bool isBuiltin(const Twine &Path) {
    SmallString<128> Storage;
    return Path.toStringRef(Storage).starts_with(BuiltinHeaderFolder);
  }

  std::optional<std::string> respell(const Twine &Path) {
    return IgnoresCase ? correctLetterCase(getUnderlyingFS(), Path.str())
                       : std::nullopt;
  }

  bool IgnoresCase;
  IntrusiveRefCntPtr<vfs::FileSystem> Builtins = createBuiltinHeaders();
  mutable std::optional<ErrorOr<std::string>> Folder;
};

} // namespace

std::unique_ptr<vfs::File> createOpenFile(const vfs::Status &Info,
                                          std::unique_ptr<MemoryBuffer> Text) {
  return std::make_unique<OpenFile>(Info, std::move(Text));
}

/// In Shift-JIS, GBK and Big5, a character's second byte may be that of a
/// backslash. At the end of a comment it would swallow the next line.
static SmallVector<size_t> findFalseContinuations(StringRef Text) {
  SmallVector<size_t> Found;
  for (size_t At = 0; (At = Text.find('\\', At + 1)) != StringRef::npos;) {
    StringRef Rest = Text.drop_front(At + 1).ltrim(" \t");
    if (isASCII(Text[At - 1]) ||
        !(Rest.starts_with("\n") || Rest.starts_with("\r")))
      continue;
    // Without an earlier line end, npos wraps to the start.
    if (!json::isUTF8(Text.slice(Text.find_last_of("\r\n", At) + 1, At)))
      Found.push_back(At);
  }
  return Found;
}

static std::unique_ptr<MemoryBuffer>
decodeNarrow(std::unique_ptr<MemoryBuffer> Bytes) {
  // Source that is held in memory may end in NUL.
  StringRef Text = Bytes->getBuffer().rtrim('\0');
  SmallVector<size_t> FalseBackslashes = findFalseContinuations(Text);
  if (FalseBackslashes.empty() && Text.size() == Bytes->getBufferSize())
    return Bytes;
  const OwnedBuffer Original(std::move(Bytes));
  auto Repaired = WritableMemoryBuffer::getNewUninitMemBuffer(
      Text.size(), (*Original)->getBufferIdentifier());
  llvm::copy(Text, Repaired->getBufferStart());
  for (size_t At : FalseBackslashes)
    Repaired->getBuffer()[At] = '?';
  return Repaired;
}

ErrorOr<std::unique_ptr<MemoryBuffer>>
decodeSource(std::unique_ptr<MemoryBuffer> Bytes) {
  if (isNarrowText(Bytes->getBuffer()))
    return decodeNarrow(std::move(Bytes));
  const OwnedBuffer Original(std::move(Bytes));
  ErrorOr<std::string> Text = decodeText((*Original)->getBuffer());
  if (!Text)
    return Text.getError();
  return MemoryBuffer::getMemBufferCopy(StringRef(*Text).rtrim('\0'),
                                        (*Original)->getBufferIdentifier());
}

IntrusiveRefCntPtr<vfs::FileSystem>
createSourceFileSystem(IntrusiveRefCntPtr<vfs::FileSystem> Files,
                       bool IgnoresCase) {
  return makeIntrusiveRefCnt<SourceFileSystem>(std::move(Files), IgnoresCase);
}

} // namespace hlslspv
