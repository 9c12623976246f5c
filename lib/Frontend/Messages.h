/// Sets up Clang's diagnostics engine to print as the command line asks.
#pragma once

#include "hlslspv/Basic/ClangDiagnostics.h"

#include "clang/Basic/DiagnosticOptions.h"

namespace hlslspv {

struct MessageOptions;

/// An engine, with the options that it refers to.
class MessageEngine {
public:
  /// Prints to \p OS, unless there is a \p Consumer.
  MessageEngine(const MessageOptions &Messages, llvm::raw_ostream &OS,
                clang::DiagnosticConsumer *Consumer = nullptr);

  Diagnostics &diagnostics() { return Diags; }

private:
  clang::DiagnosticOptions Options;
  clang::DiagnosticsEngine Engine;
  Diagnostics Diags;
};

/// Prints errors that belong to no compilation. It costs nothing until then.
class ToolDiagnostics final : public DiagnosticSink {
public:
  explicit ToolDiagnostics(llvm::raw_ostream &OS) : OS(OS) {}
  bool hasErrors() const override { return Failed; }

private:
  void emit(Location Loc, const Diag &D,
            llvm::ArrayRef<DiagArgument> Arguments) override;

  llvm::raw_ostream &OS;
  bool Failed = false;
};

} // namespace hlslspv
