/// Rewrites of structured control flow that several passes need.
#pragma once

#include "hlslspv/IR/ModuleBuilder.h"

namespace hlslspv::transforms {

/// The results of \p Control, then the parameters of its blocks.
llvm::SmallVector<ir::Phi *, 8> phisOf(const ir::ControlInst &Control);

/// A new phi in the same place as \p Model, undefined on every edge.
ir::Phi *addPhiBeside(ir::Module &M, const ir::Phi &Model, const ir::Type *Ty);

/// The exits of one kind that target \p Control.
llvm::SmallVector<ir::ExitInst *, 4> exitsOf(const ir::ControlInst &Control,
                                             ir::Op Kind);

/// Whether \p V may be used just before \p Position, given that it is visible
/// somewhere in that instruction.
bool isVisibleAround(const ir::Value *V, const ir::Instruction &Position);

/// Whether \p B is, or is nested in, the continuing block of a loop.
bool isInContinuing(const ir::Block *B);

/// The innermost loop around \p I, if any.
ir::LoopInst *enclosingLoop(const ir::Instruction &I);

/// Replaces \p Control by the instructions of \p Taken, one of its blocks.
/// Requires: no exit in \p Taken but its terminator targets \p Control, and its
///           parameters are unused.
void replaceByBlock(ir::Module &M, ir::ControlInst &Control, ir::Block &Taken);

/// Rearranges \p Body so that, of the exits of kind \p Kind to its owner, only
/// its terminator is left. Changes nothing and returns false if that would take
/// a flag, a copy of code or deep nesting.
bool gatherExits(ir::Module &M, ir::Block &Body, ir::Op Kind);

/// Does the same by putting the body in a switch that the exits leave. Changes
/// nothing and returns false if one of them is in a switch already.
bool gatherExitsInSwitch(ir::Module &M, ir::Block &Body, ir::Op Kind);

/// Removes the parameters and the continuing code of a loop without a continue,
/// and the loop itself if `gatherExits` can deal with its breaks.
void dissolveOneShotLoop(ir::Module &M, ir::LoopInst &Loop);

} // namespace hlslspv::transforms
