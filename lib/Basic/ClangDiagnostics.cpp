/// Maps our diagnostics to custom IDs of Clang's engine.
#include "hlslspv/Basic/ClangDiagnostics.h"

#include "hlslspv/Basic/WarningGroups.h"
#include "hlslspv/Support/Coverage.h"

#include "llvm/Support/Path.h"

using namespace clang;

namespace hlslspv {

static DiagnosticIDs::CustomDiagDesc describe(const Diag &D) {
  using clang::diag::Severity;
  if (D.Level == hlslspv::Severity::Note)
    return {Severity::Fatal, D.Format, DiagnosticIDs::CLASS_NOTE};

  return {D.Level == hlslspv::Severity::Error ? Severity::Error
                                              : Severity::Fatal,
          D.Format, DiagnosticIDs::CLASS_ERROR, /*ShowInSystemHeader=*/true,
          /*ShowInSystemMacro=*/true};
}

/// A diagnostic with a group, at the level that its stand-in has at some place.
static DiagnosticIDs::CustomDiagDesc
describeAt(const Diag &D, DiagnosticsEngine::Level Level,
           const DiagnosticsEngine &Engine) {
  std::string Format = D.Format;
  bool IsError = Level >= DiagnosticsEngine::Error ||
                 (Level == DiagnosticsEngine::Warning &&
                  Engine.getWarningsAsErrors() && isPromotedByWX(D.Group));
  if (Engine.getDiagnosticOptions().ShowOptionNames)
    Format +=
        (IsError && D.Level != Severity::Error ? " [-Werror,-W" : " [-W") +
        std::string(D.Group) + "]";
  return {IsError ? clang::diag::Severity::Error
                  : clang::diag::Severity::Warning,
          std::move(Format), DiagnosticIDs::CLASS_WARNING,
          /*ShowInSystemHeader=*/D.Level == Severity::Error,
          /*ShowInSystemMacro=*/D.Level == Severity::Error};
}

unsigned Diagnostics::idOf(const Diag &D) {
  auto [Entry, IsNew] = Ids.try_emplace(&D);
  if (IsNew)
    Entry->second =
        D.Group ? getGroupStandIn(Engine, D.Group, D.Level)
                : Engine.getDiagnosticIDs()->getCustomDiagID(describe(D));
  return Entry->second;
}

DiagnosticBuilder Diagnostics::report(SourceLocation Loc, const Diag &D) {
  DiagnosticIDs &Table = *Engine.getDiagnosticIDs();
  if (isIgnored(Loc, D)) {
    unsigned Silent = Table.getCustomDiagID(
        {clang::diag::Severity::Ignored, "", DiagnosticIDs::CLASS_REMARK});
    return Engine.Report(Loc, Silent);
  }
  if (!Engine.getSuppressAllDiagnostics())
    HLSLSPV_COVER("diagnostics",
                  llvm::sys::path::filename(D.Definition.file_name()) + ":" +
                      llvm::Twine(D.Definition.line()));
  if (!D.Group)
    return Engine.Report(Loc, idOf(D));
  return Engine.Report(
      Loc, Table.getCustomDiagID(
               describeAt(D, Engine.getDiagnosticLevel(idOf(D), Loc), Engine)));
}

bool Diagnostics::isIgnored(SourceLocation Loc, const Diag &D) {
  // Clang's -w does not reach a custom diagnostic outside its groups.
  return D.Group &&
         ((D.Level != Severity::Error && Engine.getIgnoreAllWarnings()) ||
          Engine.isIgnored(idOf(D), Loc));
}

void Diagnostics::emit(Location Loc, const Diag &D,
                       llvm::ArrayRef<DiagArgument> Arguments) {
  DiagnosticBuilder Builder =
      report(SourceLocation::getFromRawEncoding(Loc.Raw), D);
  for (const DiagArgument &Argument : Arguments)
    std::visit([&](const auto &Value) { Builder << Value; }, Argument.Value);
}

} // namespace hlslspv
