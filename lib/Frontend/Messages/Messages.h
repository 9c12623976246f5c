/// Sets up Clang's diagnostics engine to print as the command line asks.
#pragma once

#include "MessageCollector.h"

#include "hlslspv/Basic/ClangDiagnostics.h"

#include "clang/Basic/DiagnosticOptions.h"

namespace hlslspv {

struct MessageOptions;

/// An engine, with the options that it refers to.
class MessageEngine {
public:
  /// Prints to \p OS, unless there is a \p Consumer, and adds to \p List.
  MessageEngine(const MessageOptions &Messages, llvm::raw_ostream &OS,
                std::vector<Message> &List,
                clang::DiagnosticConsumer *Consumer = nullptr);

  Diagnostics &diagnostics() { return Diags; }

private:
  clang::DiagnosticOptions Options;
  std::unique_ptr<clang::DiagnosticConsumer> Printer;
  MessageCollector Collector;
  clang::DiagnosticsEngine Engine;
  Diagnostics Diags;
};

} // namespace hlslspv
