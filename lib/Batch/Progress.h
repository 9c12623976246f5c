/// Prints the jobs' messages whole, a progress bar on a terminal, and a
/// summary.
#pragma once

#include "JobRunner.h"

#include <chrono>

namespace hlslspv::batch {

class Progress {
public:
  Progress(uint64_t Total, llvm::raw_ostream &Out, llvm::raw_ostream &Errors)
      : Total(Total), Out(Out), Errors(Errors),
        ShowsBar(Errors.is_displayed()) {}

  /// Threads may call it at once.
  void add(const JobReport &Report);
  /// Prints the messages of a job that does not count.
  void mention(const JobReport &Report);
  /// Returns whether all jobs ran and none failed.
  bool summarize(Shard Part);

private:
  uint64_t &count(Outcome Result) {
    return Counts[llvm::to_underlying(Result)];
  }
  void drawBar();
  void eraseBar();

  uint64_t Total;
  uint64_t Done = 0;
  std::array<uint64_t, llvm::to_underlying(Outcome::Failed) + 1> Counts{};
  llvm::raw_ostream &Out, &Errors;
  bool ShowsBar;
  std::chrono::steady_clock::time_point NextDrawing;
  std::mutex Mutex;
};

} // namespace hlslspv::batch
