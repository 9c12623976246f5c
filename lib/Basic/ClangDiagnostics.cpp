/// Maps our diagnostics to custom IDs of Clang's engine.
#include "hlslspv/Basic/ClangDiagnostics.h"

using namespace clang;

namespace hlslspv {

static DiagnosticIDs::CustomDiagDesc describe(const Diag &D) {
  using Desc = DiagnosticIDs::CustomDiagDesc;
  using clang::diag::Severity;
  switch (D.Level) {
  case hlslspv::Severity::Note:
    return Desc(Severity::Fatal, D.Format, DiagnosticIDs::CLASS_NOTE);
  case hlslspv::Severity::Error:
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

unsigned Diagnostics::idOf(const Diag &D) {
  auto [Entry, IsNew] = Ids.try_emplace(&D);
  if (IsNew)
    Entry->second = Engine.getDiagnosticIDs()->getCustomDiagID(describe(D));
  return Entry->second;
}

DiagnosticBuilder Diagnostics::report(SourceLocation Loc, const Diag &D) {
  return Engine.Report(Loc, idOf(D));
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
