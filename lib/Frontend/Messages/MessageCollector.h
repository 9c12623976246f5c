/// Keeps the diagnostics of a compilation as data.
#pragma once

#include "hlslspv/Frontend/Message.h"

#include "clang/Basic/Diagnostic.h"

namespace hlslspv {

/// Adds each diagnostic to a list, and hands it on to \p Next.
class MessageCollector final : public clang::DiagnosticConsumer {
public:
  MessageCollector(std::vector<Message> &List, clang::DiagnosticConsumer &Next)
      : List(List), Next(Next) {}

  void BeginSourceFile(const clang::LangOptions &Options,
                       const clang::Preprocessor *PP) override {
    Language = &Options;
    Next.BeginSourceFile(Options, PP);
  }
  void EndSourceFile() override { Next.EndSourceFile(); }
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;

private:
  std::vector<Message> &List;
  clang::DiagnosticConsumer &Next;
  const clang::LangOptions *Language = nullptr;
};

} // namespace hlslspv
