/// Remembers finished jobs, in a file for each, so that shards need no lock.
#pragma once

#include "JobList.h"
#include "SharedFiles.h"

namespace hlslspv::batch {

/// A record lists the paths that a job looked at, with a digest of the
/// compiler, the command, and what its inputs and outputs held. A record that
/// is damaged or half written therefore matches nothing.
class Records {
public:
  Records(std::string Folder, llvm::StringRef Program, SharedFiles &Files);

  bool isUpToDate(const Command &Job, llvm::ArrayRef<std::string> Outputs);
  /// \p Written has the digest of what the job itself wrote to each output,
  /// since another batch may have replaced the file by now. Records nothing for
  /// a job that used a pipe or a device.
  llvm::Error record(const Command &Job, const JobFiles::StatesByPath &Inputs,
                     llvm::ArrayRef<std::string> Outputs,
                     const llvm::StringMap<std::string> &Written);

private:
  std::string pathOf(llvm::ArrayRef<std::string> Outputs) const;
  std::optional<std::string>
  describe(const Command &Job, const JobFiles::StatesByPath &Inputs,
           llvm::ArrayRef<std::string> OutputDigests) const;

  std::string Folder;
  std::string Compiler;
  SharedFiles &Files;
};

} // namespace hlslspv::batch
