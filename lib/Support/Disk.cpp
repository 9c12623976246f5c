#include "hlslspv/Support/Disk.h"

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace hlslspv {
namespace {

class DiskFile final : public vfs::File {
public:
  DiskFile(fs::file_t Descriptor, const Twine &Path)
      : Descriptor(Descriptor), Path(Path.str()) {}
  ~DiskFile() override { (void)DiskFile::close(); }

  ErrorOr<vfs::Status> status() override {
    fs::file_status Info;
    if (std::error_code Failure = fs::status(Descriptor, Info))
      return Failure;
    return vfs::Status::copyWithNewName(Info, Path);
  }

  ErrorOr<std::unique_ptr<MemoryBuffer>> getBuffer(const Twine &Name,
                                                   int64_t Size,
                                                   bool RequiresNullTerminator,
                                                   bool IsVolatile) override {
    return MemoryBuffer::getOpenFile(Descriptor, Name, Size,
                                     RequiresNullTerminator, IsVolatile);
  }

  std::error_code close() override {
    return Descriptor == fs::kInvalidFile ? std::error_code()
                                          : fs::closeFile(Descriptor);
  }

private:
  fs::file_t Descriptor;
  std::string Path;
};

class DiskFileSystem final : public vfs::ProxyFileSystem {
public:
  DiskFileSystem() : ProxyFileSystem(vfs::getRealFileSystem()) {}

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    Expected<fs::file_t> Descriptor = fs::openNativeFileForRead(Path);
    if (!Descriptor)
      return errorToErrorCode(Descriptor.takeError());
    return std::make_unique<DiskFile>(*Descriptor, Path);
  }
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem> createDiskFileSystem() {
  return makeIntrusiveRefCnt<DiskFileSystem>();
}

} // namespace hlslspv
