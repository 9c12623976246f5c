/// Takes single jobs from their command to their outputs, on any thread.
#pragma once

#include "Records.h"
#include "SharedResults.h"

#include <shared_mutex>

namespace hlslspv::batch {

enum class Outcome : uint8_t { Compiled, Shared, UpToDate, Failed };

struct JobReport {
  Outcome Result = Outcome::Failed;
  /// For standard output and standard error.
  std::string Printed, Messages;
};

class JobRunner {
public:
  JobRunner(const BatchOptions &Opts, llvm::StringRef Program, bool UseColor);

  /// Needs a `CompilerThread`.
  JobReport run(const Command &Job);
  bool isUpToDate(const Command &Job);

private:
  bool isUpToDate(const Command &Job, const Invocation &Parsed);
  llvm::Expected<Outcome> build(const Command &Job, const Invocation &Parsed,
                                JobFiles &Seen, llvm::raw_ostream &Out,
                                llvm::raw_ostream &Errors);
  /// Nothing if memory ran out.
  std::optional<Outcome> compileAndWrite(const Command &Job,
                                         const Invocation &Parsed,
                                         JobFiles &Seen, llvm::raw_ostream &Out,
                                         llvm::raw_ostream &Errors,
                                         OutputObserver Observe);

  std::string Program;
  bool Rebuild;
  bool UseColor;
  SharedFiles Files;
  SharedResults Results;
  Records Finished;
  /// Held alone by a job that has run out of memory beside others.
  std::shared_mutex Memory;
};

std::optional<Invocation> parseJob(const Command &Job,
                                   llvm::vfs::FileSystem &Files,
                                   llvm::raw_ostream &Errors);

/// Where a batch keeps its records and logs.
std::string stateFolder(const BatchOptions &Opts);

} // namespace hlslspv::batch
