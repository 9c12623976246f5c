/// Maps our diagnostics to custom IDs of Clang's engine.
#include "hlslspv/Basic/ClangDiagnostics.h"

#include "hlslspv/Basic/WarningGroups.h"

using namespace clang;

namespace hlslspv {

static DiagnosticIDs::CustomDiagDesc describe(const Diag &D) {
  using Desc = DiagnosticIDs::CustomDiagDesc;
  using clang::diag::Severity;
  switch (D.Level) {
  case hlslspv::Severity::Note:
    return Desc(Severity::Fatal, D.Format, DiagnosticIDs::CLASS_NOTE);
  case hlslspv::Severity::Error:
    // An error with a group is a warning that is an error by default.
    if (D.Group)
      return Desc(Severity::Error, D.Format, DiagnosticIDs::CLASS_WARNING, true,
                  true, DiagnosticIDs::getGroupForWarningOption(D.Group));
    return Desc(Severity::Error, D.Format, DiagnosticIDs::CLASS_ERROR);
  case hlslspv::Severity::Fatal:
    return Desc(Severity::Fatal, D.Format, DiagnosticIDs::CLASS_ERROR);
  case hlslspv::Severity::OptionalWarning:
  case hlslspv::Severity::Warning:
    break;
  }
  return Desc(D.Level == hlslspv::Severity::Warning ? Severity::Warning
                                                    : Severity::Ignored,
              D.Format, DiagnosticIDs::CLASS_WARNING, false, false,
              DiagnosticIDs::getGroupForWarningOption(D.Group));
}

static bool hasOwnGroup(const Diag &D) {
  return D.Group && isOwnWarningGroup(D.Group);
}

/// A warning of an own group, at the level that its stand-in has at some place.
static DiagnosticIDs::CustomDiagDesc
describeAt(const Diag &D, DiagnosticsEngine::Level Level, bool ShowGroup) {
  std::string Format = D.Format;
  bool IsError = Level >= DiagnosticsEngine::Error;
  if (ShowGroup)
    Format += (IsError ? " [-Werror,-W" : " [-W") + std::string(D.Group) + "]";
  return {IsError ? clang::diag::Severity::Error
                  : clang::diag::Severity::Warning,
          std::move(Format)};
}

unsigned Diagnostics::idOf(const Diag &D) {
  auto [Entry, IsNew] = Ids.try_emplace(&D);
  if (IsNew)
    Entry->second =
        hasOwnGroup(D)
            ? getGroupStandIn(Engine, D.Group, D.Level)
            : Engine.getDiagnosticIDs()->getCustomDiagID(describe(D));
  return Entry->second;
}

DiagnosticBuilder Diagnostics::report(SourceLocation Loc, const Diag &D) {
  unsigned Id = idOf(D);
  if (hasOwnGroup(D) && !Engine.isIgnored(Id, Loc))
    Id = Engine.getDiagnosticIDs()->getCustomDiagID(
        describeAt(D, Engine.getDiagnosticLevel(Id, Loc),
                   Engine.getDiagnosticOptions().ShowOptionNames));
  return Engine.Report(Loc, Id);
}

bool Diagnostics::isIgnored(SourceLocation Loc, const Diag &D) {
  return Engine.isIgnored(idOf(D), Loc);
}

void Diagnostics::emit(Location Loc, const Diag &D,
                       llvm::ArrayRef<DiagArgument> Arguments) {
  DiagnosticBuilder Builder =
      report(SourceLocation::getFromRawEncoding(Loc.Raw), D);
  for (const DiagArgument &Argument : Arguments)
    std::visit([&](const auto &Value) { Builder << Value; }, Argument.Value);
}

} // namespace hlslspv
