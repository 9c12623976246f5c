#include "MessageCollector.h"

#include "clang/Basic/SourceManager.h"
#include "clang/Basic/SourceManagerInternals.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace hlslspv {

static unsigned countCodePoints(SourceLocation Loc,
                                const SourceManager &Sources) {
  unsigned Bytes = Sources.getSpellingColumnNumber(Loc) - 1;
  StringRef Before(Sources.getCharacterData(Loc) - Bytes, Bytes);
  Before.consume_front("\xEF\xBB\xBF");
  return llvm::count_if(Before, [](char C) { return (C & 0xC0) != 0x80; });
}

static SourceSpan toSpan(CharSourceRange Range, const SourceManager &Sources,
                         bool UseLineDirectives) {
  PresumedLoc Begin =
      Sources.getPresumedLoc(Range.getBegin(), UseLineDirectives);
  PresumedLoc End = Sources.getPresumedLoc(Range.getEnd(), UseLineDirectives);
  if (Begin.isInvalid() || End.isInvalid())
    return {};
  return {Begin.getFilename(), Begin.getLine(),
          countCodePoints(Range.getBegin(), Sources) + 1, End.getLine(),
          countCodePoints(Range.getEnd(), Sources) + 1};
}

/// All of a diagnostic's fixes, or none if one lies inside a macro.
static std::vector<Fix> collectFixes(const Diagnostic &Info,
                                     const LangOptions &Language) {
  const SourceManager &Sources = Info.getSourceManager();
  std::vector<Fix> Fixes;
  for (const FixItHint &Hint : Info.getFixItHints()) {
    CharSourceRange Range =
        Lexer::makeFileCharRange(Hint.RemoveRange, Sources, Language);
    if (Range.isInvalid() ||
        !Sources.getFileEntryRefForID(Sources.getFileID(Range.getBegin())))
      return {};
    unsigned Offset = Sources.getFileOffset(Range.getBegin());
    Fixes.push_back({toSpan(Range, Sources, /*UseLineDirectives=*/false),
                     Offset, Sources.getFileOffset(Range.getEnd()) - Offset,
                     Hint.CodeToInsert});
  }
  return Fixes;
}

/// Clang prints a margin of four gigabytes if the numbers of a snippet's lines
/// wrap around.
static bool mayLineNumbersWrap(SourceManager &Sources) {
  if (Sources.hasLineTable())
    for (const auto &[File, Directives] : Sources.getLineTable())
      for (const LineEntry &Directive : Directives)
        if (Directive.LineNo > INT32_MAX)
          return true;
  return false;
}

void MessageCollector::HandleDiagnostic(DiagnosticsEngine::Level Level,
                                        const Diagnostic &Info) {
  DiagnosticConsumer::HandleDiagnostic(Level, Info);
  if (Info.hasSourceManager() && mayLineNumbersWrap(Info.getSourceManager()))
    Info.getDiags()->getDiagnosticOptions().ShowLineNumbers = false;
  Next.HandleDiagnostic(Level, Info);

  SmallString<128> Formatted;
  Info.FormatDiagnostic(Formatted);
  StringRef Text = Formatted;
  StringRef Group =
      Info.getDiags()->getDiagnosticIDs()->getWarningOptionForDiag(
          Info.getID());
  // The group of one of our warnings is named at the end of the text.
  if (Group.empty() && Text.ends_with("]") && Text.contains(" [-W")) {
    Group = Text.rsplit("-W").second.drop_back();
    Text = Text.rsplit(" [-W").first;
  }
  Message New{Level == DiagnosticsEngine::Note   ? Severity::Note
              : Level < DiagnosticsEngine::Error ? Severity::Warning
                                                 : Severity::Error,
              Text.str(), Group.str()};
  if (Info.getLocation().isValid()) {
    const SourceManager &Sources = Info.getSourceManager();
    auto Token =
        CharSourceRange::getTokenRange(Sources.getFileLoc(Info.getLocation()));
    New.Span = toSpan(Lexer::makeFileCharRange(Token, Sources, *Language),
                      Sources, /*UseLineDirectives=*/true);
    New.Fixes = collectFixes(Info, *Language);
  }
  bool IsAttached = New.Level == Severity::Note && !List.empty();
  (IsAttached ? List.back().Notes : List).push_back(std::move(New));
}

} // namespace hlslspv
