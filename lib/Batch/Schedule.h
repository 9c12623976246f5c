/// Hands the jobs of a shard to threads, each after those whose files it reads.
#pragma once

#include "JobGraph.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace hlslspv::batch {

/// Shards cannot wait for one another. So a shard borrows the jobs of others
/// whose files it needs, and writes the same bytes as they do.
class Schedule {
public:
  struct Task {
    uint64_t Index;
    bool IsBorrowed;
    Command Job;
  };

  Schedule(const JobGraph &Graph, Shard Part);

  /// Waits only while all jobs that are left need one that is running. Gives
  /// nothing at the end.
  std::optional<Task> take();
  void finish(const Task &Done, bool Succeeded);
  void stop();

private:
  std::optional<uint64_t> takeReady();

  struct Blocked {
    size_t Unfinished = 0;
    /// A file whose writer has failed.
    llvm::StringRef Missing;
  };

  const JobGraph &Graph;
  Shard Part;
  uint64_t Count, Next = 0, Running = 0;
  bool IsStopped = false;
  std::deque<uint64_t> Ready;
  llvm::DenseMap<uint64_t, Blocked> Readers;
  /// For each writer, its readers and their names for its file.
  llvm::DenseMap<uint64_t, std::vector<std::pair<uint64_t, llvm::StringRef>>>
      Writers;
  std::mutex Mutex;
  std::condition_variable Changed;
};

} // namespace hlslspv::batch
