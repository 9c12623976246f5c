/// Reads the input as each kind of batch file, and expands the first and last
/// permutation of each entry. No job is run.
#include "Batch/JobList.h"
#include "Fuzzer.h"

using namespace hlslspv;

static void expand(llvm::Expected<std::vector<batch::JobFamily>> Families) {
  if (!Families)
    return llvm::consumeError(Families.takeError());
  for (const batch::JobFamily &Family : *Families) {
    if (llvm::is_contained(Family.AxisSizes, 0))
      continue;
    std::vector<size_t> Choices(Family.AxisSizes.size());
    Family.Expand(Choices);
    for (auto [Choice, Size] : llvm::zip(Choices, Family.AxisSizes))
      Choice = Size - 1;
    batch::Command Last{Family.Folder, Family.Expand(Choices)};
    Last.forShell();
    Last.familyKey();
  }
}

bool hlslspv::fuzz(llvm::StringRef Input) {
  expand(batch::readJSONJobs(Input, "/shaders"));
  expand(batch::readShaderMakeJobs(Input, "/shaders", {}));
  return true;
}
