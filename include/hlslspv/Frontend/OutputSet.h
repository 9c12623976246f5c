/// Writes files so that no reader ever sees a part of one.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"
#include "hlslspv/Frontend/Compile.h"

#include "llvm/Support/FileSystem/UniqueID.h"

namespace hlslspv {

/// Files that are written beside their places, and moved there together.
class OutputSet {
public:
  OutputSet(const Invocation &Job, DiagnosticSink &Diags,
            OutputObserver Observe = {})
      : Job(Job), Diags(Diags), Observe(Observe) {}
  /// Removes what was not committed.
  ~OutputSet();

  /// Makes it an error to add the file \p Name from now on.
  void protectInput(llvm::StringRef Name) { Inputs.push_back(Name); }
  /// Does nothing if \p Name is empty. `-` is the stream that `commit` gets.
  void add(llvm::StringRef Name, llvm::function_ref<std::string()> Contents);
  /// Prints last, since a closed pipe ends the process.
  bool commit(llvm::raw_ostream &Out);

private:
  struct Pending {
    std::string Name;
    std::string Path;
    std::string Temporary;
  };

  void check(llvm::StringRef Name, std::error_code Failure);
  void checkReplaceable(llvm::StringRef Name, llvm::StringRef Path,
                        llvm::sys::fs::UniqueID File);
  void openTemporary(llvm::StringRef Name, std::string Path, int &Descriptor);

  const Invocation &Job;
  DiagnosticSink &Diags;
  OutputObserver Observe;
  llvm::SmallVector<llvm::StringRef> Inputs;
  std::vector<Pending> Files;
  std::string Printed;
};

} // namespace hlslspv
