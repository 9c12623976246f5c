/// Reads each file once for all jobs, and knows what each job asked for.
#pragma once

#include "BoundedCache.h"

#include "llvm/Support/VirtualFileSystem.h"
#include <map>

namespace hlslspv::batch {

/// What was at a path when it was first asked for.
struct FileState {
  std::once_flag Read;
  llvm::ErrorOr<llvm::vfs::Status> Status = std::error_code();
  /// Null for all but a readable file of moderate size.
  std::unique_ptr<llvm::MemoryBuffer> Contents;
  /// Changes if a job could tell the difference. Empty if there is no telling.
  std::string Digest;
};

class SharedFiles {
public:
  /// \p Path is absolute.
  std::shared_ptr<const FileState> get(llvm::StringRef Path);
  /// For a file that has been written since.
  void forget(llvm::StringRef Path) { States.erase(Path); }

private:
  static constexpr size_t MaxBytes = 16 << 20;
  BoundedCache<FileState> States{MaxBytes};
};

/// The file system of one job.
class JobFiles final : public llvm::vfs::ProxyFileSystem {
public:
  using StatesByPath = std::map<std::string, std::shared_ptr<const FileState>>;

  JobFiles(SharedFiles &Shared, std::string Folder)
      : ProxyFileSystem(llvm::vfs::getRealFileSystem()), Shared(Shared),
        Folder(std::move(Folder)) {}

  /// Includes the places where the job looked in vain.
  const StatesByPath &seen() const { return Seen; }

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  bool exists(const llvm::Twine &Path) override { return bool(status(Path)); }
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::string> getCurrentWorkingDirectory() const override {
    return Folder;
  }

private:
  const StatesByPath::value_type &see(const llvm::Twine &Path);

  SharedFiles &Shared;
  std::string Folder;
  StatesByPath Seen;
};

} // namespace hlslspv::batch
