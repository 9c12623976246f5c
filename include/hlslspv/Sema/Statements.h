/// Checks the statements of one function body.
#pragma once

#include "clang/AST/Decl.h"
#include "clang/AST/Stmt.h"
#include <map>

namespace hlslspv::sema {

class Context;

/// The labels of a `switch` that is being parsed.
struct SwitchLabels {
  clang::SwitchStmt *Switch;
  std::map<int64_t, clang::SourceLocation> Cases = {};
  clang::SourceLocation Default = {};
};

/// What the statement being parsed is inside.
struct JumpTargets {
  bool CanBreak = false;
  bool CanContinue = false;
  /// The switch, unless an `if` or a loop lies between.
  SwitchLabels *Labels = nullptr;
};

/// `case Value:`, or `default:` if Value is null, still without the statement
/// that follows. Null after an error.
clang::SwitchCase *buildLabel(Context &Ctx, const JumpTargets &Targets,
                              clang::SourceLocation Loc, clang::Expr *Value,
                              clang::SourceLocation ColonLoc);
clang::Stmt *buildBreak(Context &Ctx, const JumpTargets &Targets,
                        clang::SourceLocation Loc);
clang::Stmt *buildContinue(Context &Ctx, const JumpTargets &Targets,
                           clang::SourceLocation Loc);
clang::Stmt *buildDiscard(Context &Ctx, clang::SourceLocation Loc);
/// Value is null for `return;`.
clang::Stmt *buildReturn(Context &Ctx, clang::SourceLocation Loc,
                         clang::Expr *Value);

/// Reports a function that can end without returning its value.
void checkAllPathsReturn(Context &Ctx, const clang::FunctionDecl *Function);

} // namespace hlslspv::sema
