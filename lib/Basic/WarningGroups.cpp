#include "hlslspv/Basic/WarningGroups.h"

#include "hlslspv/Basic/ClangDiagnostics.h"
#include "hlslspv/Basic/Diagnostics/Driver.h"

#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace hlslspv {

using ClangSeverity = clang::diag::Severity;
constexpr auto WarningFlavor = clang::diag::Flavor::WarningOrError;

/// DXC's groups that Clang lacks, which builds name.
constexpr llvm::StringLiteral DXCGroups[] = {
    "address-of-array-temporary",
    "ambig-lit-shift",
    "attribute-statement",
    "attribute-type",
    "bad-array-new-length",
    "comma-in-init",
    "const-expr-overflow",
    "dx9-deprecation",
    "effects-syntax",
    "extended-offsetof",
    "fallback",
    "for-redefinition",
    "hlsl-202x-extensions",
    "hlsl-availability-constant",
    "hlsl-barrier",
    "hlsl-groupshared-202x",
    "hlsl-legacy-literal",
    "hlsl-rayquery-flags",
    "inherited-variadic-ctor",
    "misplaced-attributes",
    "overriding-t-option",
    "packoffset-override",
    "parameter-usage",
    "payload-access-call",
    "payload-access-perf",
    "payload-access-qualifier",
    "payload-access-shader",
    "payload-access-trace",
    "receiver-is-weak",
    "rtti-for-exceptions",
    "semantic-identifier-collision",
    "specifier-override",
    "structurize-exits-lifetime-markers-conflict",
    "vk-emulated-features",
    "vk-ignored-features",
};

/// Stands for all the warnings that -WX leaves alone.
constexpr llvm::StringLiteral AllOfOurs = "hlslspv";

/// The groups that neither DXC nor Clang has.
constexpr llvm::StringLiteral OwnGroups[] = {
    AllOfOurs,
    "binding-collision",
    "composite-parameter-usage",
    "const-write",
    "divergent-barrier",
    "divergent-derivative",
    "duplicate-overload",
    "dxc-difference",
    "eval-order",
    "hidden-overload",
    "ignored-initializer",
    "ignored-stage-attributes",
    "integer-literal-range",
    "semantic-collision",
    "semantic-override",
    "shared-write-back",
    "unwritten-output",
    "vector-condition",
    "write-back-conversion",
};

/// The groups in which Clang's preprocessor warns, and that DXC's predates.
constexpr llvm::StringLiteral NewerClangGroups[] = {
    "expansion-to-defined", "nonportable-include-path", "unicode-homoglyph",
    "unicode-zero-width",   "unknown-directives",
};

/// The groups that DXC knows, but in which we find more than its -WX fails on.
constexpr llvm::StringLiteral WiderGroups[] = {
    "array-bounds",
    "padded",
    "sometimes-uninitialized",
    "uninitialized",
    "unused-command-line-argument",
    "vk-ignored-features",
};

/// A group, and one of ours that its flags reach too: a part of it that DXC
/// lacks, or our name for it.
constexpr std::pair<llvm::StringLiteral, llvm::StringLiteral> Subgroups[] = {
    {"attribute-statement", "ignored-attributes"},
    {"attribute-type", "ignored-attributes"},
    {"conversion", "vector-condition"},
    {"conversion", "write-back-conversion"},
    {"ignored-attributes", "ignored-stage-attributes"},
    {"literal-range", "integer-literal-range"},
    {"misplaced-attributes", "ignored-attributes"},
    {"parameter-usage", "composite-parameter-usage"},
    {"semantic-identifier-collision", "semantic-collision"},
};

constexpr Severity Defaults[] = {Severity::OptionalWarning, Severity::Warning,
                                 Severity::Error};

static bool isClangGroup(StringRef Group) {
  return DiagnosticIDs::getGroupForWarningOption(Group).has_value();
}

static auto groupsBeyondClang() {
  return llvm::concat<const llvm::StringLiteral>(DXCGroups, OwnGroups);
}

static auto unpromotedGroups() {
  return llvm::concat<const llvm::StringLiteral>(OwnGroups, NewerClangGroups,
                                                 WiderGroups);
}

bool isPromotedByWX(StringRef Group) {
  return Group == "semantic-collision" ||
         !llvm::is_contained(unpromotedGroups(), Group);
}

bool isOwnWarningFlag(StringRef Flag) {
  if (!Flag.consume_front("-W"))
    return false;
  Flag.consume_front("no-");
  Flag.consume_front("error=");
  return llvm::is_contained(OwnGroups, Flag) ||
         llvm::is_contained(NewerClangGroups, Flag);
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
    Groups.insert_range(groupsBeyondClang());
  if (Group == AllOfOurs)
    Groups.insert_range(unpromotedGroups());
  for (auto [Outer, Inner] : Subgroups)
    if (Group == Outer)
      Groups.insert(Inner);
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
  for (StringRef Own : groupsBeyondClang())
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
  if (Group == AllOfOurs)
    for (StringRef Newer : NewerClangGroups)
      Engine.setSeverityForGroup(WarningFlavor, Newer, Level, Loc);
  else if (Group == "everything")
    Engine.setSeverityForAll(WarningFlavor, Level, Loc);
  else if (isClangGroup(Group))
    Engine.setSeverityForGroup(WarningFlavor, Group, Level, Loc);
  else if (!llvm::is_contained(groupsBeyondClang(), Group))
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

/// Unlike `-Werror=` with another group, turns on nothing that is off.
static void promoteOurWarnings(DiagnosticsEngine &Engine) {
  for (unsigned StandIn : findStandIns(Engine, AllOfOurs))
    if (Engine.getDiagnosticLevel(StandIn, {}) == DiagnosticsEngine::Warning)
      Engine.setSeverity(StandIn, ClangSeverity::Error, {});
  for (StringRef Group : NewerClangGroups)
    if (!Engine.isIgnored(getGroupStandIn(Engine, Group, Severity::Warning),
                          {}))
      Engine.setDiagnosticGroupWarningAsError(Group, true);
}

void applyWarningFlags(Diagnostics &Diags, ArrayRef<std::string> Flags) {
  DiagnosticsEngine &Engine = Diags.engine();
  if (Engine.getWarningsAsErrors() || llvm::is_contained(Flags, "error"))
    for (StringRef Group : NewerClangGroups)
      Engine.setDiagnosticGroupWarningAsError(Group, false);
  bool PromotesOurs = false;
  for (StringRef Flag : Flags) {
    bool IsOn = !Flag.consume_front("no-");
    if (Flag == "error")
      Engine.setWarningsAsErrors(IsOn);
    else if (!Flag.consume_front("error="))
      setWarningGroup(Diags, Flag,
                      IsOn ? ClangSeverity::Warning : ClangSeverity::Ignored);
    else if (Flag == AllOfOurs)
      PromotesOurs = IsOn;
    else if (IsOn)
      setWarningGroup(Diags, Flag, ClangSeverity::Error);
    else
      exemptFromErrors(Engine, Flag);
  }
  if (PromotesOurs)
    promoteOurWarnings(Engine);
}

} // namespace hlslspv
