/// Prints errors that belong to no compilation, such as a command line's.
#pragma once

#include "hlslspv/Frontend/Message.h"

namespace llvm {
class raw_ostream;
} // namespace llvm

namespace hlslspv {

/// It costs nothing until there is an error.
class ToolDiagnostics final : public DiagnosticSink {
public:
  explicit ToolDiagnostics(llvm::raw_ostream &OS) : OS(OS) {}

  bool hasErrors() const override { return Failed; }
  const std::vector<Message> &messages() const { return List; }

private:
  void emit(Location Loc, const Diag &D,
            llvm::ArrayRef<DiagArgument> Arguments) override;

  llvm::raw_ostream &OS;
  std::vector<Message> List;
  bool Failed = false;
};

} // namespace hlslspv
