#include "Problems.h"

#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace hlslspv::server {

static Problem makeProblem(lsp::DiagnosticSeverity Severity, StringRef Text) {
  return {{.severity = Severity, .source = "hlslspv", .message = toUTF8(Text)}};
}

Problem describeFileError(StringRef Text) {
  return makeProblem(lsp::DiagnosticSeverity::Error, Text);
}

void ProblemCollector::BeginSourceFile(const LangOptions &Language,
                                       const Preprocessor *PP) {
  Map = std::make_unique<Places>(PP->getSourceManager(), Language, URIs);
}

/// \p Loc, or the `#include` that leads to it; invalid if there is none.
SourceLocation ProblemCollector::findInDocument(SourceLocation Loc) const {
  const SourceManager &Sources = Map->Sources;
  while (Loc.isValid() && Map->path(Loc) != Path)
    Loc = Sources.getFileLoc(Sources.getIncludeLoc(Sources.getFileID(Loc)));
  return Loc;
}

void ProblemCollector::relate(Problem &P, SourceLocation Loc,
                              const std::string &Text) {
  std::optional<lsp::Location> Where = Map->location(Loc);
  if (!Where) {
    P.Report.message += "\n" + Text;
    return;
  }
  auto &Related = P.Report.relatedInformation;
  (Related ? *Related : Related.emplace()).emplace_back(*Where, Text);
}

void ProblemCollector::addFix(Problem &P, ArrayRef<FixItHint> Hints,
                              bool IsGuess) {
  QuickFix Fix;
  Fix.IsGuess = IsGuess;
  for (const FixItHint &Hint : Hints) {
    CharSourceRange Range =
        Lexer::makeFileCharRange(Hint.RemoveRange, Map->Sources, Map->Language);
    if (Range.isInvalid() || Map->path(Range.getBegin()) != Path)
      return;
    std::string Old =
        Lexer::getSourceText(Range, Map->Sources, Map->Language).str();
    const std::string &New = Hint.CodeToInsert;
    Fix.Title += Fix.Title.empty() ? "" : ", ";
    Fix.Title += Old.empty()   ? "insert '" + New + "'"
                 : New.empty() ? "remove '" + Old + "'"
                               : "change '" + Old + "' to '" + New + "'";
    Fix.Edits.push_back({Map->range(Range, Range.getBegin()), toUTF8(New)});
  }
  Fix.Title = toUTF8(Fix.Title);
  if (!Fix.Edits.empty())
    P.Fixes.push_back(std::move(Fix));
}

/// A name that is not certain comes without a fix-it, which other tools would
/// apply.
void ProblemCollector::addSuggestedName(Problem &P, SourceLocation Loc,
                                        StringRef Text) {
  StringRef Name = Text.split("; did you mean '").second.split('\'').first;
  if (!Name.empty() && Loc.isValid() && Loc.isFileID() &&
      isValidAsciiIdentifier(Map->tokenText(Loc)))
    addFix(P, FixItHint::CreateReplacement(Loc, Name), /*IsGuess=*/true);
}

void ProblemCollector::add(DiagnosticsEngine::Level Level,
                           const Diagnostic &Info, const std::string &Text) {
  bool IsError = Level >= DiagnosticsEngine::Error;
  Problem P = makeProblem(IsError ? lsp::DiagnosticSeverity::Error
                                  : lsp::DiagnosticSeverity::Warning,
                          Text);
  const SourceManager &Sources = Map->Sources;
  SourceLocation Loc = Sources.getFileLoc(Info.getLocation());
  SourceLocation Shown = findInDocument(Loc);
  bool HasFile = !Map->path(Loc).empty();
  if (HasFile && Shown != Loc) {
    relate(P, Loc, Text);
    P.Report.message = "in an included file: " + Text;
  } else if (SourceLocation Spelled = Map->written(Info.getLocation());
             Spelled != Loc) {
    relate(P, Spelled, "expanded from here");
  }
  if (Shown.isValid()) {
    P.Report.range = Map->tokenRange(Shown);
    for (const CharSourceRange &Range : Info.getRanges())
      if (lsp::Range Wide = Map->range(Range, Shown);
          Wide.contains(P.Report.range))
        P.Report.range = Wide;
  }
  addFix(P, Info.getFixItHints(), /*IsGuess=*/false);
  if (P.Fixes.empty())
    addSuggestedName(P, Info.getLocation(), Text);
  WantsNotes = !HasFile || Shown == Loc || (Shown.isValid() && IsError);
  if (WantsNotes)
    Problems.push_back(std::move(P));
}

void ProblemCollector::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                        const Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  SmallString<128> Text;
  Info.FormatDiagnostic(Text);
  if (Level != DiagnosticsEngine::Note)
    return add(Level, Info, toUTF8(Text));
  if (!WantsNotes)
    return;
  relate(Problems.back(), Map->Sources.getFileLoc(Info.getLocation()),
         toUTF8(Text));
  addFix(Problems.back(), Info.getFixItHints(), /*IsGuess=*/true);
}

} // namespace hlslspv::server
