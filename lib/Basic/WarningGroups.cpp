#include "hlslspv/Basic/WarningGroups.h"

#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Driver.h"

using namespace clang;

namespace hlslspv {

using ClangSeverity = clang::diag::Severity;
constexpr auto WarningFlavor = clang::diag::Flavor::WarningOrError;

/// The groups that Clang lacks: ours, and DXC's, which builds name.
constexpr llvm::StringLiteral OwnGroups[] = {
    "ambig-lit-shift",
    "attribute-statement",
    "attribute-type",
    "comma-in-init",
    "effects-syntax",
    "eval-order",
    "for-redefinition",
    "hlsl-availability",
    "hlsl-legacy-literal",
    "ignored-initializer",
    "inline-asm",
    "parameter-usage",
    "payload-access-call",
    "payload-access-perf",
    "payload-access-shader",
    "payload-access-trace",
    "semantic-collision",
    "semantic-override",
    "structurize-lifetime-markers",
    "vk-emulated-features",
    "vk-ignored-features",
};

bool isOwnWarningGroup(StringRef Group) {
  return !DiagnosticIDs::getGroupForWarningOption(Group);
}

unsigned getGroupStandIn(DiagnosticsEngine &Engine, StringRef Group,
                         Severity Default) {
  return Engine.getDiagnosticIDs()->getCustomDiagID(
      {Default == Severity::Warning ? ClangSeverity::Warning
                                    : ClangSeverity::Ignored,
       Group.str()});
}

static void setOwnGroup(DiagnosticsEngine &Engine, StringRef Group,
                        ClangSeverity Level, SourceLocation Loc) {
  for (Severity Default : {Severity::OptionalWarning, Severity::Warning})
    Engine.setSeverity(getGroupStandIn(Engine, Group, Default), Level, Loc);
}

static void warnOfUnknownGroup(Diagnostics &Diags, StringRef Group,
                               SourceLocation Loc) {
  StringRef Nearest = DiagnosticIDs::getNearestOption(WarningFlavor, Group);
  constexpr unsigned MostTypos = 2;
  for (StringRef Own : OwnGroups)
    if (Own.edit_distance(Group) <= MostTypos)
      Nearest = Own;
  Diags.report(Loc, diag::warn_unknown_warning)
      << Group << (Nearest.edit_distance(Group) <= MostTypos) << Nearest;
}

void setWarningGroup(Diagnostics &Diags, StringRef Group, ClangSeverity Level,
                     SourceLocation Loc) {
  DiagnosticsEngine &Engine = Diags.engine();
  if (Group == "all" || Group == "everything")
    for (StringRef Own : OwnGroups)
      setOwnGroup(Engine, Own, Level, Loc);
  if (Group == "everything")
    Engine.setEnableAllWarnings(Level != ClangSeverity::Ignored);
  else if (!isOwnWarningGroup(Group))
    Engine.setSeverityForGroup(WarningFlavor, Group, Level, Loc);
  else if (llvm::is_contained(OwnGroups, Group))
    setOwnGroup(Engine, Group, Level, Loc);
  else
    warnOfUnknownGroup(Diags, Group, Loc);
}

void applyWarningFlags(Diagnostics &Diags, ArrayRef<std::string> Flags) {
  for (StringRef Flag : Flags) {
    bool IsOn = !Flag.consume_front("no-");
    if (Flag == "error")
      Diags.engine().setWarningsAsErrors(IsOn);
    else if (!Flag.consume_front("error="))
      setWarningGroup(Diags, Flag,
                      IsOn ? ClangSeverity::Warning : ClangSeverity::Ignored);
    else if (IsOn)
      setWarningGroup(Diags, Flag, ClangSeverity::Error);
    else
      Diags.engine().setDiagnosticGroupWarningAsError(Flag, false);
  }
}

} // namespace hlslspv
