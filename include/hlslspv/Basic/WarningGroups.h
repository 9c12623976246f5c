/// Turns warnings on and off by group: Clang's groups, and those that it lacks.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"

#include "clang/Basic/Diagnostic.h"

namespace hlslspv {

class Diagnostics;

/// The diagnostic on which the engine tracks the state of our warnings with
/// that group and default. Clang's table of groups cannot be extended, and it
/// lets a pragma's effect on a custom diagnostic outlast the pop. As a remark,
/// the stand-in stands for warnings that -WX leaves alone.
unsigned getGroupStandIn(clang::DiagnosticsEngine &Engine,
                         llvm::StringRef Group, Severity Default);

/// Whether DXC gives the group's warnings too, and fails on them under -WX.
bool isPromotedByWX(llvm::StringRef Group);

/// Whether \p Flag is a `-W` flag for a group that DXC would call unknown.
bool isOwnWarningFlag(llvm::StringRef Flag);

/// Applies from \p Loc on, or everywhere without one. Warns of an unknown
/// group.
void setWarningGroup(Diagnostics &Diags, llvm::StringRef Group,
                     clang::diag::Severity Level,
                     clang::SourceLocation Loc = {});

/// Changes our warnings in a group, and leaves Clang's own alone.
void setStandIns(clang::DiagnosticsEngine &Engine, llvm::StringRef Group,
                 clang::diag::Severity Level, clang::SourceLocation Loc);

/// Applies what follows each `-W` of a command line, in order.
void applyWarningFlags(Diagnostics &Diags, llvm::ArrayRef<std::string> Flags);

} // namespace hlslspv
