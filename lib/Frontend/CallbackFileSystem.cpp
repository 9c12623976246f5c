#include "hlslspv/Frontend/CallbackFileSystem.h"

#include "Preprocess/SourceFiles.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace hlslspv {
namespace {

class CallbackFileSystem final : public vfs::FileSystem {
public:
  CallbackFileSystem(FileLoader Load, bool ListsDisk)
      : Load(std::move(Load)), ListsDisk(ListsDisk) {}

  /// Clang opens files, and asks for the status of folders only.
  ErrorOr<vfs::Status> status(const Twine &Path) override {
    return describe(Path, lookUp(Path));
  }
  bool exists(const Twine &Path) override {
    return lookUp(Path).Bytes.has_value();
  }

  ErrorOr<std::unique_ptr<vfs::File>>
  openFileForRead(const Twine &Path) override {
    Entry &File = lookUp(Path);
    if (!std::exchange(File.WasAskedFor, true))
      File.Bytes = Load(Path.str());
    if (!File.Bytes)
      return std::errc::no_such_file_or_directory;
    return createOpenFile(describe(Path, File),
                          MemoryBuffer::getMemBuffer(*File.Bytes, Path.str()));
  }

  vfs::directory_iterator dir_begin(const Twine &Folder,
                                    std::error_code &Failure) override {
    if (ListsDisk)
      return vfs::getRealFileSystem()->dir_begin(Folder, Failure);
    Failure = std::make_error_code(std::errc::operation_not_supported);
    return {};
  }
  std::error_code setCurrentWorkingDirectory(const Twine &) override {
    return std::make_error_code(std::errc::operation_not_supported);
  }
  ErrorOr<std::string> getCurrentWorkingDirectory() const override {
    return std::string(".");
  }

private:
  struct Entry {
    uint64_t Id = 0;
    bool WasAskedFor = false;
    std::optional<std::string> Bytes;
  };

  /// Two spellings of a path are one file, as `#pragma once` needs.
  Entry &lookUp(const Twine &Path) {
    SmallString<128> Key;
    Path.toVector(Key);
    sys::path::remove_dots(Key, /*remove_dot_dot=*/true);
    return Entries.try_emplace(Key, Entry{Entries.size()}).first->second;
  }

  static vfs::Status describe(const Twine &Path, const Entry &E) {
    using sys::fs::file_type;
    return {Path,
            sys::fs::UniqueID(0, E.Id),
            {},
            0,
            0,
            E.Bytes ? E.Bytes->size() : 0,
            E.Bytes ? file_type::regular_file : file_type::directory_file,
            sys::fs::all_read};
  }

  FileLoader Load;
  bool ListsDisk;
  StringMap<Entry> Entries;
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem> createCallbackFileSystem(FileLoader Load,
                                                             bool ListsDisk) {
  return makeIntrusiveRefCnt<CallbackFileSystem>(std::move(Load), ListsDisk);
}

} // namespace hlslspv
