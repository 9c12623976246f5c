/// What the jobs of a batch mean for one another.
#pragma once

#include "JobList.h"

#include "llvm/ADT/DenseMap.h"
#include <map>

namespace hlslspv::batch {

/// It covers the whole batch, so that all shards come to the same one.
class JobGraph {
public:
  /// A file that a job reads and another writes.
  struct Dependency {
    uint64_t Writer;
    std::string Path; ///< Absolute, and spelled as the reader does.
  };
  using DependencyMap = std::map<uint64_t, llvm::SmallVector<Dependency, 1>>;

  JobGraph(const JobList &Jobs, const BatchOptions &Opts);

  const JobList &jobs() const { return Jobs; }
  /// The job, with the fields that depend on the others.
  Command command(uint64_t Index) const;
  /// By the index of the reader. They form no cycle.
  const DependencyMap &dependencies() const { return Dependencies; }
  /// Whether each job could as well be in a batch of its own.
  bool isTrivial() const;

private:
  void scan(const BatchOptions &Opts);
  void refuseCycles();

  const JobList &Jobs;
  std::optional<std::string> RealDXC;
  DependencyMap Dependencies;
  /// Why a job must not run.
  llvm::DenseMap<uint64_t, std::string> Faults;
  std::vector<bool> IsForDXC;
};

} // namespace hlslspv::batch
