#include "hlslspv/Basic/WarningGroups.h"

#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Driver.h"

#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace hlslspv {

using ClangSeverity = clang::diag::Severity;
constexpr auto WarningFlavor = clang::diag::Flavor::WarningOrError;

/// The groups that Clang lacks: ours, and DXC's, which builds name.
constexpr llvm::StringLiteral OwnGroups[] = {
    "ambig-lit-shift",
    "attribute-statement",
    "attribute-type",
    "binding-collision",
    "comma-in-init",
    "const-write",
    "divergent-barrier",
    "divergent-derivative",
    "duplicate-overload",
    "dxc-difference",
    "effects-syntax",
    "eval-order",
    "for-redefinition",
    "hidden-overload",
    "hlsl-202x-extensions",
    "hlsl-availability-constant",
    "hlsl-barrier",
    "hlsl-groupshared-202x",
    "hlsl-legacy-literal",
    "hlsl-rayquery-flags",
    "ignored-initializer",
    "misplaced-attributes",
    "packoffset-override",
    "parameter-usage",
    "payload-access-call",
    "payload-access-perf",
    "payload-access-qualifier",
    "payload-access-shader",
    "payload-access-trace",
    "semantic-collision",
    "semantic-identifier-collision",
    "semantic-override",
    "shared-write-back",
    "specifier-override",
    "structurize-exits-lifetime-markers-conflict",
    "unwritten-output",
    "vk-emulated-features",
    "vk-ignored-features",
};

constexpr Severity Defaults[] = {Severity::OptionalWarning, Severity::Warning,
                                 Severity::Error};

static bool isClangGroup(StringRef Group) {
  return DiagnosticIDs::getGroupForWarningOption(Group).has_value();
}

unsigned getGroupStandIn(DiagnosticsEngine &Engine, StringRef Group,
                         Severity Default) {
  bool IsError = Default == Severity::Error;
  return Engine.getDiagnosticIDs()->getCustomDiagID(
      {IsError                        ? ClangSeverity::Error
       : Default == Severity::Warning ? ClangSeverity::Warning
                                      : ClangSeverity::Ignored,
       Group.str(), DiagnosticIDs::CLASS_WARNING,
       /*ShowInSystemHeader=*/IsError, /*ShowInSystemMacro=*/IsError});
}

/// The stand-ins of a group, and of the groups within it.
static std::vector<unsigned> findStandIns(DiagnosticsEngine &Engine,
                                          StringRef Group) {
  llvm::SetVector<StringRef> Groups;
  Groups.insert(Group);
  if (Group == "all" || Group == "everything")
    Groups.insert_range(OwnGroups);
  SmallVector<clang::diag::kind> Members;
  if (std::vector<clang::diag::kind> All; Group == "everything") {
    DiagnosticIDs::getAllDiagnostics(WarningFlavor, All);
    Members.assign(All.begin(), All.end());
  } else {
    Engine.getDiagnosticIDs()->getDiagnosticsInGroup(WarningFlavor, Group,
                                                     Members);
  }
  for (clang::diag::kind Member : Members)
    Groups.insert(Engine.getDiagnosticIDs()->getWarningOptionForDiag(Member));
  std::vector<unsigned> StandIns;
  for (StringRef Name : Groups)
    for (Severity Default : Defaults)
      StandIns.push_back(getGroupStandIn(Engine, Name, Default));
  return StandIns;
}

void setStandIns(DiagnosticsEngine &Engine, StringRef Group,
                 ClangSeverity Level, SourceLocation Loc) {
  for (unsigned StandIn : findStandIns(Engine, Group))
    Engine.setSeverity(StandIn, Level, Loc);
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
  if (Group == "everything" && Level == ClangSeverity::Warning)
    return Engine.setEnableAllWarnings(true);
  if (Group == "everything")
    Engine.setSeverityForAll(WarningFlavor, Level, Loc);
  else if (isClangGroup(Group))
    Engine.setSeverityForGroup(WarningFlavor, Group, Level, Loc);
  else if (!llvm::is_contained(OwnGroups, Group))
    return warnOfUnknownGroup(Diags, Group, Loc);
  setStandIns(Engine, Group, Level, Loc);
}

static void exemptFromErrors(DiagnosticsEngine &Engine, StringRef Group) {
  if (isClangGroup(Group))
    Engine.setDiagnosticGroupWarningAsError(Group, false);
  for (unsigned StandIn : findStandIns(Engine, Group))
    if (!Engine.isIgnored(StandIn, {}))
      Engine.setSeverity(StandIn, ClangSeverity::Remark, {});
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
      exemptFromErrors(Diags.engine(), Flag);
  }
}

} // namespace hlslspv
