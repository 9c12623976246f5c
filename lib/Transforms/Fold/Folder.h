/// The rules of folding, by subject. A rule looks at one instruction and
/// returns what replaces it, the instruction itself if it changed it in place,
/// or null. It adds instructions through the builder, which folds them next.
#pragma once

#include "FunctionPasses.h"

namespace hlslspv::transforms {

/// The result of an operation whose operands are all constants.
ir::Constant *evaluate(ir::Module &M, const ir::Instruction &I);

/// Constructs, extracts, inserts and shuffles.
ir::Value *foldComposite(ir::ModuleBuilder &B, ir::Instruction &I);

/// The scalar that \p V repeats, if it is a construct that does.
ir::Value *repeatedScalar(ir::Value *V);

/// Identities of arithmetic, logic and conversions.
ir::Value *foldAlgebra(ir::ModuleBuilder &B, ir::Instruction &I);

/// Gives Pow the results that DXIL has for a known exponent.
ir::Value *foldPower(ir::ModuleBuilder &B, const ir::Instruction &Pow,
                     const Options &Opts);

/// The constant that \p V is, if NonUniformResourceIndex has marked it.
ir::Constant *markedConstant(ir::Value *V);

/// Moves that mark from the constant operands of \p I to its result.
ir::Value *sinkNonUniform(ir::ModuleBuilder &B, ir::Instruction &I);

/// Replaces an if or switch whose way is known by the block that runs.
bool foldKnownBranch(ir::Module &M, ir::ControlInst &Control);

/// Simplifies a control instruction whose blocks are folded, and may erase it.
/// Returns whether that changed code inside it or moved code out of it.
bool foldControl(ir::Module &M, ir::ControlInst &Control);

/// The scalar that fills every component of \p V, if \p V is such a constant.
const ir::Constant *splatOf(const ir::Value *V);

} // namespace hlslspv::transforms
