/// What the parts of the buffer pass share: a repacker for each layout, and the
/// rewriting of accesses through logical pointers.
#pragma once

#include "hlslspv/Layout/Access.h"
#include "hlslspv/Layout/DXCLayoutCheck.h"
#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv {

class BufferRewriter {
public:
  BufferRewriter(ir::Module &M, PassContext &Ctx) : M(M), Ctx(Ctx) {}

  Repacker &repacker(const ir::Type *Content, ir::LayoutRule Rule,
                     bool IsUniform);

  /// Replaces the user of \p U, a logical pointer to \p Part, by accesses to
  /// storage, and erases it.
  void rewriteUse(ir::Use &U, Repacker &R, StoredPart Part);
  /// Likewise for all the users of \p Pointer.
  void rewriteUses(ir::Value *Pointer, Repacker &R, const StoredPart &Part);
  /// Reports a user that cannot be rewritten, and cuts it off.
  void reject(ir::Use &U, const Diag &Why);

  ir::Module &M;
  PassContext &Ctx;

private:
  LayoutCalculator Relaxed{ir::LayoutRule::RelaxedStd430};
  DXCLayoutCheck Differences{Ctx.Diags};
  void rewriteLoad(ir::ModuleBuilder &B, ir::Instruction &Loaded, Repacker &R,
                   const StoredPart &Part);
  void rewriteOther(ir::Use &U, Repacker &R, const StoredPart &Part);

  std::map<std::pair<ir::LayoutRule, StorageTarget>, Repacker> Repackers;
};

/// Makes physical pointers point to storage types, wherever they are held.
void repackPhysicalPointers(BufferRewriter &Rewriter);

} // namespace hlslspv
