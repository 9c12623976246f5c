/// Turns warnings on and off by group: Clang's groups, and those that it lacks.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

#include "clang/Basic/Diagnostic.h"

namespace hlslspv {

class Diagnostics;

/// Whether the group is ours alone. Clang's table cannot be extended, so the
/// engine tracks such a group's state on a stand-in diagnostic.
bool isOwnWarningGroup(llvm::StringRef Group);

/// The stand-in for the warnings of an own group with that default.
unsigned getGroupStandIn(clang::DiagnosticsEngine &Engine,
                         llvm::StringRef Group, Severity Default);

/// Applies from \p Loc on, or everywhere without one. Warns of an unknown
/// group.
void setWarningGroup(Diagnostics &Diags, llvm::StringRef Group,
                     clang::diag::Severity Level,
                     clang::SourceLocation Loc = {});

/// Applies what follows each `-W` of a command line, in order.
void applyWarningFlags(Diagnostics &Diags, llvm::ArrayRef<std::string> Flags);

} // namespace hlslspv
