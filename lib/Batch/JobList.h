/// The jobs of a batch file. Permutations are numbered and never stored.
#pragma once

#include "hlslspv/Frontend/Invocation.h"

#include "llvm/Support/Error.h"
#include <functional>

namespace hlslspv::batch {

using Arguments = std::vector<std::string>;

struct Command {
  std::string Folder; ///< Absolute.
  Arguments Args;
  /// Whether another job may differ from it in macros and file names only.
  bool HasRelatives = false;

  // `JobGraph` fills in these.
  /// The absolute paths of its inputs that other jobs write.
  Arguments GeneratedInputs = {};
  /// Why it must not run, if so.
  std::string Fault = {};
  /// For a job that is meant for DXIL, the DXC that is named; maybe none.
  std::optional<std::string> RealDXC = {};

  llvm::SmallVector<const char *, 32> pointers() const;
  /// A line that runs the job by itself.
  std::string forShell() const;
  /// The command without its macros and the names of its outputs.
  std::string familyKey() const;
};

/// One entry of a batch file, with all its permutations.
struct JobFamily {
  std::string Folder;
  /// How many values each axis has.
  std::vector<size_t> AxisSizes;
  /// Takes the index of a value on each axis.
  std::function<Arguments(llvm::ArrayRef<size_t> Choices)> Expand;
};

class JobList {
public:
  /// \p Opts must outlive the list.
  static llvm::Expected<JobList> read(const BatchOptions &Opts);

  uint64_t size() const { return Starts.back(); }
  Command operator[](uint64_t Index) const;
  /// The index of each entry's first permutation.
  llvm::ArrayRef<uint64_t> firstJobs() const {
    return llvm::ArrayRef(Starts).drop_back();
  }

  /// How many jobs \p Part has, and the index of each, which rises with \p Nth.
  uint64_t sizeOf(Shard Part) const;
  static uint64_t indexIn(Shard Part, uint64_t Nth);
  static bool isIn(Shard Part, uint64_t Index) {
    return indexIn(Part, Index / Part.Count) == Index;
  }

private:
  void findRelatives();

  Arguments SharedArgs;
  std::vector<JobFamily> Families;
  std::vector<bool> HasRelatives;
  std::vector<uint64_t> Starts = {0};
};

/// `-D` and its value, for each.
Arguments defineFlags(llvm::ArrayRef<std::string> Defines);

/// If `Args[Index]` starts a flag that names an output, gives that name and
/// moves \p Index to the flag's last argument.
std::optional<llvm::StringRef> takeOutputName(llvm::ArrayRef<std::string> Args,
                                              size_t &Index);

/// Each reads the text of a file in \p Folder.
llvm::Expected<std::vector<JobFamily>> readJSONJobs(llvm::StringRef Text,
                                                    llvm::StringRef Folder);
llvm::Expected<std::vector<JobFamily>>
readShaderMakeJobs(llvm::StringRef Text, llvm::StringRef Folder,
                   const BatchOptions &Opts);

} // namespace hlslspv::batch
