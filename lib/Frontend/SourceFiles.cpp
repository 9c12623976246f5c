#include "SourceFiles.h"
#include "BuiltinHeaders.h"

#include "llvm/Support/ConvertUTF.h"

using namespace llvm;

namespace hlslspv {
namespace {

/// A file that has been read already.
class DecodedFile final : public vfs::File {
public:
  DecodedFile(const vfs::Status &Info, std::unique_ptr<MemoryBuffer> Text)
      : Info(vfs::Status::copyWithNewSize(Info, Text->getBufferSize())),
        Text(std::move(Text)) {}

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

class SourceFileSystem final : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    return isBuiltin(Path) ? Builtins->status(Path)
                           : ProxyFileSystem::status(Path);
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    if (isBuiltin(Path))
      return Builtins->openFileForRead(Path);
    auto File = ProxyFileSystem::openFileForRead(Path);
    if (!File)
      return File;
    ErrorOr<vfs::Status> Info = (*File)->status();
    if (!Info || Info->isDirectory())
      return File;
    // A pipe has no size. A mapped file that an editor shortens would crash us.
    auto Bytes = (*File)->getBuffer(
        Path, Info->isRegularFile() ? int64_t(Info->getSize()) : -1,
        /*RequiresNullTerminator=*/true, /*IsVolatile=*/true);
    if (!Bytes)
      return Bytes.getError();
    auto Text = decodeSource(std::move(*Bytes));
    if (!Text)
      return Text.getError();
    return std::make_unique<DecodedFile>(*Info, std::move(*Text));
  }

private:
  static bool isBuiltin(const Twine &Path) {
    SmallString<128> Storage;
    return Path.toStringRef(Storage).starts_with(BuiltinHeaderFolder);
  }

  IntrusiveRefCntPtr<vfs::FileSystem> Builtins = createBuiltinHeaders();
};

} // namespace

ErrorOr<std::unique_ptr<MemoryBuffer>>
decodeSource(std::unique_ptr<MemoryBuffer> Bytes) {
  using namespace std::string_view_literals;
  StringRef Raw = Bytes->getBuffer();
  bool IsUTF32 =
      Raw.starts_with("\xFF\xFE\0\0"sv) || Raw.starts_with("\0\0\xFE\xFF"sv);
  bool IsUTF16 = !IsUTF32 && hasUTF16ByteOrderMark({Raw.begin(), Raw.end()});
  if (!IsUTF16 && !IsUTF32)
    return Bytes;
  // The copy is aligned for wide characters.
  std::vector<char> Units(Raw.begin(), Raw.end());
  std::string Text;
  if (IsUTF32 ? Raw.size() % 4 != 0 || !convertUTF32ToUTF8String(Units, Text)
              : Raw.size() % 2 != 0 || !convertUTF16ToUTF8String(Units, Text))
    return std::errc::illegal_byte_sequence;
  return MemoryBuffer::getMemBufferCopy(Text, Bytes->getBufferIdentifier());
}

IntrusiveRefCntPtr<vfs::FileSystem>
createSourceFileSystem(IntrusiveRefCntPtr<vfs::FileSystem> Files) {
  return makeIntrusiveRefCnt<SourceFileSystem>(std::move(Files));
}

} // namespace hlslspv
