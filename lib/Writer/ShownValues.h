/// Keeps what a debugger shows of each variable equal to what it holds.
///
/// RenderDoc reads a module as text. It files each DebugValue and DebugDeclare
/// under the scope that it stands in, whatever the call or the path. At an
/// instruction it shows the last ones filed under each enclosing scope, an
/// inner scope's over an outer one's. Left alone, it would lose `x = 2` after
/// `{ x = 2; }`, and show values from the other arm of an `if`, from an earlier
/// round of an unrolled loop, and from another inlined call.
#pragma once

#include "Section.h"
#include "hlslspv/IR/DebugInfo.h"

#include "llvm/ADT/DenseMap.h"

#include <map>

namespace hlslspv::writer {

/// The indices that select a part of a variable; none for the whole.
using PartPath = llvm::SmallVector<uint32_t, 4>;

/// A DebugValue or DebugDeclare.
struct Binding {
  const ir::SourceVariable *Variable;
  PartPath Part;
  Id Value; ///< 0 for undefined.
  bool IsAddress = false;
};

class ShownValues {
public:
  void startFunction();
  /// Notes that the variable of one inlined call lives at \p Address.
  void declare(const ir::SourceVariable &Variable, const ir::DebugLoc *Call,
               Id Address);
  bool isInMemory(const ir::SourceVariable &Variable,
                  const ir::DebugLoc *Call) const {
    return Addresses.contains({&Variable, Call});
  }

  /// Forgets the assignments in the blocks that do not enclose \p B, whose
  /// values may not reach it. The IR assigns again where paths meet.
  void enterBlock(const ir::Block &B);
  /// Notes an assignment that is written at \p Where.
  void assign(const ir::DebugLoc &Where, const Binding &Assigned);
  /// Gives \p Write what must be said at \p Where for the variables in scope to
  /// show their values. \p Skipped is about to be assigned.
  void restate(const ir::DebugLoc &Where, const ir::SourceVariable *Skipped,
               llvm::function_ref<void(const Binding &)> Write);

private:
  /// The value of each part that has one. A part comes after those that hold
  /// it, and overrides them.
  using Parts = std::map<PartPath, Id>;
  /// A variable in one inlined call.
  using Instance = std::pair<const ir::SourceVariable *, const ir::DebugLoc *>;

  /// What a debugger has filed for one variable under one scope.
  struct Filed {
    Parts Values;
    /// The variable's revision, and the call, when it last showed right here.
    std::pair<unsigned, const ir::DebugLoc *> Checked;
  };

  struct OpenBlock {
    const ir::Block *Block = nullptr;
    /// What the variables that it assigns held before.
    llvm::DenseMap<Instance, Parts> Before;
  };

  void noteChange(const ir::SourceVariable &Variable);
  Parts shownIn(const ir::Scope *S, const ir::SourceVariable &Variable) const;
  void restateVariable(const ir::DebugLoc &Where,
                       const ir::SourceVariable &Variable,
                       llvm::function_ref<void(const Binding &)> Write);

  llvm::DenseMap<Instance, Parts> Held;
  llvm::DenseMap<Instance, Id> Addresses;
  llvm::DenseMap<std::pair<const ir::SourceVariable *, const ir::Scope *>,
                 Filed>
      Files;
  /// Counts the changes to what each variable holds or shows.
  llvm::DenseMap<const ir::SourceVariable *, unsigned> Revisions;
  llvm::DenseMap<const ir::Scope *,
                 llvm::SmallVector<const ir::SourceVariable *, 4>>
      Declared;
  std::vector<OpenBlock> Open;
  /// The scope and call in which all variables are known to show right.
  std::pair<const ir::Scope *, const ir::DebugLoc *> Settled;
};

} // namespace hlslspv::writer
