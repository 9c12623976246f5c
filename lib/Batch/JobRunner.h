/// Takes single jobs from their command to their outputs, on any thread.
#pragma once

#include "Records.h"
#include "SharedResults.h"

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

  /// Needs a thread with `limits::StackBytes` of stack.
  JobReport run(const Command &Job);
  bool isUpToDate(const Command &Job);

private:
  bool isUpToDate(const Command &Job, const Invocation &Parsed);
  llvm::Expected<Outcome> build(const Command &Job, const Invocation &Parsed,
                                JobFiles &Seen, llvm::raw_ostream &Out,
                                llvm::raw_ostream &Errors);

  std::string Program;
  bool Rebuild;
  bool UseColor;
  SharedFiles Files;
  SharedResults Results;
  Records Finished;
};

std::optional<Invocation> parseJob(const Command &Job,
                                   llvm::vfs::FileSystem &Files,
                                   llvm::raw_ostream &Errors);

/// Where a batch keeps its records and logs.
std::string stateFolder(const BatchOptions &Opts);

} // namespace hlslspv::batch
