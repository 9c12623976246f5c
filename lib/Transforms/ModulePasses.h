/// The optimizing and legalizing passes that work on the whole module.
#pragma once

#include "hlslspv/Transforms/Pipeline.h"

namespace hlslspv::transforms {

/// Marks as precise all float arithmetic that a precise variable, member or
/// value depends on, through conditions too; under -Gis, all of it.
/// Requires: variables are not yet promoted.
void propagatePrecise(ir::Module &M, PassContext &Ctx);

/// Moves Volatile from groupshared variables and from parameters to the loads
/// and stores that reach them, in the functions that they are passed to as
/// well.
/// Before: x = load p            (p points into a Volatile variable)
/// After:  x = load p, Volatile
void markVolatile(ir::Module &M, PassContext &Ctx);

/// Inlines calls. A function that is called more than once is simplified first.
/// Requires: no call in a loop's continuing block can end the invocation.
/// Ensures:  a call remains only if SPIR-V allows its arguments, and the callee
///           is [noinline] or too costly to copy.
void inlineCalls(ir::Module &M, PassContext &Ctx);

/// Turns a private global that only entry points use into a local of each.
void localizeGlobals(ir::Module &M, PassContext &Ctx);

/// Requires: calls are inlined and functions simplified.
/// Ensures:  each resource that is used was loaded straight from a global or an
///           element of one; otherwise there is an error.
void resolveResources(ir::Module &M, PassContext &Ctx);

/// Marks as non-uniform the pointers and resources that a non-uniform index
/// selects from a descriptor array.
void propagateNonUniform(ir::Module &M, PassContext &Ctx);

/// Ensures: OpSampledImage directly precedes its use, OpImageTexelPointer takes
///          a pointer, OpImageWrite fills every channel, and constant offsets
///          are ConstOffset. Reports an offset that has to be constant and is
///          not, and a format without atomics.
void legalizeImages(ir::Module &M, PassContext &Ctx);

/// Gives Pow, at run time, the results that folding gives it for a known
/// exponent, where a variable or a call that was kept may hide one. A base of
/// 0 gives infinity for any negative exponent.
/// Before: r = pow x, y
/// After:  r = x == 0 && y < 0 ? inf : y == 0 ? 1 : y == 2 ? x * x : pow x, y
void testExponents(ir::Module &M, PassContext &Ctx);

/// Ensures: invocations that reach a wave operation in a case do so by one
///          selector, and none falls into a case with one or with a derivative.
/// Before:  switch s { 3: a; fallthrough; 5: wave }
/// After:   switch (s is 3 or 5 ? 0 : ...) { 0: if (s is 3) { a }; wave }
void rejoinCases(ir::Module &M, PassContext &Ctx);

/// Turns each loop that never repeats into a switch, which is shorter.
void shortenOneShotLoops(ir::Module &M, PassContext &Ctx);

/// Removes the functions and globals that no entry point or export needs, but
/// for those that -fspv-preserve-bindings and -fspv-preserve-interface keep.
void removeDeadGlobals(ir::Module &M, PassContext &Ctx);
/// The part of that which concerns functions.
void removeDeadFunctions(ir::Module &M);

/// Records each assignment to a source variable. Does nothing without rich
/// debug information.
/// Requires: nothing is inlined or promoted yet.
/// Before:   store (chain v, 1), x
/// After:    store (chain v, 1), x; debug_value x, 1 [variable "v"]
void trackVariables(ir::Module &M, PassContext &Ctx);

/// Warns of results that differ from those of `dxc -spirv`. Changes nothing.
/// Requires: calls are inlined, and payloads are accessed in place.
void warnOfDifferences(ir::Module &M, PassContext &Ctx);

} // namespace hlslspv::transforms
