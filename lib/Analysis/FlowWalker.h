/// Carries facts about variables forward through a function's control flow.
#pragma once

#include "Slots.h"

#include "llvm/ADT/DenseMap.h"

namespace clang {
class Stmt;
class SwitchStmt;
class VarDecl;
} // namespace clang

namespace hlslspv::analysis {

/// The slots of a variable that have the property which an analysis follows.
struct Marks {
  SlotMask OnSomePath = 0;
  SlotMask OnEveryPath = 0;
};

/// What holds at one point of a function.
struct FlowState {
  /// Adds the paths that lead to \p Other. Returns whether that changed a fact.
  bool join(const FlowState &Other);

  bool IsReachable = false;
  /// Variables without marks are left out. Null stands for `this`.
  llvm::SmallDenseMap<const clang::VarDecl *, Marks, 4> Variables{0};
  /// The condition on which threads have parted, or null.
  const clang::Expr *Split = nullptr;
  /// The depth of the statement at whose end they meet again.
  unsigned SplitDepth = 0;
};

/// Walks a body again and again until its loops add nothing. Every loop is
/// taken to run at least once.
class FlowWalker {
public:
  virtual ~FlowWalker() = default;

protected:
  /// Starts from State, and leaves there what holds when the function returns.
  /// Gives up, and returns false, on a body that would take too long.
  bool walkFunction(const clang::Stmt &Body);

  /// Walks `Condition ? IfTrue : IfFalse`, where either arm may be null.
  void walkChoice(const clang::Expr &Condition, const clang::Stmt *IfTrue,
                  const clang::Stmt *IfFalse);

  virtual void startPass() {}
  virtual void visitDiscard() {}
  /// Returns whether threads may disagree on the value.
  virtual bool visitExpr(const clang::Expr &E) = 0;
  virtual void visitVariable(const clang::VarDecl &Var) = 0;
  /// \p Value may be null; \p Loc is that of `return` or of the closing brace.
  virtual void visitReturn(const clang::Expr *Value,
                           clang::SourceLocation Loc) = 0;

  FlowState State;
  /// Whether a constant condition skips the code being walked.
  bool IsSkipped = false;

private:
  /// Where `break`, `continue` or `return` leads.
  struct Target {
    unsigned Depth = 0;
    FlowState Arriving;
  };
  class Region;

  void walk(const clang::Stmt *S);
  void branchOn(const clang::Expr &Condition);
  void walkLoop(const clang::Stmt &Loop, const clang::Expr *Condition,
                const clang::Stmt *Body, const clang::Expr *Step);
  void walkSwitch(const clang::SwitchStmt &Switch);
  void jump(Target &To);
  bool merge(FlowState &Into, const FlowState &From);

  Target Return;
  Target *Break = nullptr;
  Target *Continue = nullptr;
  const FlowState *BeforeSwitch = nullptr;
  llvm::DenseMap<const clang::Stmt *, FlowState> BackEdges;
  bool NeedsAnotherPass = false;
  unsigned Depth = 0;
  /// The least depth to which a jump in the current region leads.
  unsigned FarthestJump = 0;
  size_t Work = 0;
};

} // namespace hlslspv::analysis
