/// Turns the compiler's diagnostics into those of one document.
#pragma once

#include "Positions.h"
#include "clang/Basic/Diagnostic.h"

namespace hlslspv::server {

struct QuickFix {
  std::string Title;
  std::vector<lsp::TextEdit> Edits;
  /// An editor may apply a preferred fix unasked, so a guess is never one.
  bool IsGuess = false;
};

struct Problem {
  lsp::Diagnostic Report;
  std::vector<QuickFix> Fixes = {};
};

/// An error about the document as a whole.
Problem describeFileError(llvm::StringRef Text);

/// An error in a file that the document includes is put on that `#include`.
/// What is wrong with a header's includer is left out.
class ProblemCollector final : public clang::DiagnosticConsumer {
public:
  ProblemCollector(llvm::StringRef Path, const Places::URIMap &URIs,
                   std::vector<Problem> &Problems)
      : Path(Path), URIs(URIs), Problems(Problems) {}

  /// Valid while the compilation runs.
  const Places &places() const { return *Map; }

private:
  void BeginSourceFile(const clang::LangOptions &Language,
                       const clang::Preprocessor *PP) override;
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Info) override;
  void add(clang::DiagnosticsEngine::Level Level, const clang::Diagnostic &Info,
           const std::string &Text);
  void relate(Problem &P, clang::SourceLocation Loc, const std::string &Text);
  void addFix(Problem &P, llvm::ArrayRef<clang::FixItHint> Hints, bool IsGuess);
  void addSuggestedName(Problem &P, clang::SourceLocation Loc,
                        llvm::StringRef Text);
  clang::SourceLocation findInDocument(clang::SourceLocation Loc) const;

  llvm::StringRef Path;
  const Places::URIMap &URIs;
  std::vector<Problem> &Problems;
  std::unique_ptr<Places> Map;
  /// Whether the problem that notes now belong to was kept.
  bool WantsNotes = false;
};

} // namespace hlslspv::server
