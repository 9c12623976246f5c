/// The passes that connect entry points to the pipeline.
#pragma once

namespace hlslspv {

struct PassContext;

namespace ir {
class Module;
} // namespace ir

/// Gives each entry point a wrapper, which reads Input variables, calls the
/// source's function and writes Output variables.
/// Requires: functions are not inlined yet.
/// Ensures:  no entry point has parameters, a result or an `Interface`, and
///           there is no OpStreamAppend.
/// Before:   float4 main(float2 uv : UV) : SV_Target
/// After:    void main() { out.var.SV_Target = src.main(in.var.UV); }
void lowerStageIO(ir::Module &M, PassContext &Ctx);

/// Points each access to a payload or a mesh output at its variable, and each
/// evaluation of a pixel's attribute at its input.
/// Requires: calls are inlined, locals promoted and composites folded.
/// Ensures:  there is no OpStagePointer, OpInterpolateAttribute or
///           OpAttributeAtVertex.
/// Before:   vertices[i].uv = v;
/// After:    out.var.UV[i] = v;
void expandStageAccesses(ir::Module &M, PassContext &Ctx);

/// Reports operations that an entry point's stage cannot execute, and atomics
/// on an invocation's own memory.
/// Requires: calls are inlined and dead code is removed.
void checkStageOperations(ir::Module &M, PassContext &Ctx);

/// Adds the execution modes that an entry point's operations need, and replaces
/// a built-in by the alias that its stage has.
/// Requires: the operations are checked.
/// Before:   [numthreads(8, 8, 1)] with ddx(v)
/// After:    the same, with the mode DerivativeGroupQuads
void adaptToStages(ir::Module &M, PassContext &Ctx);

/// Requires: each access to a rasterizer-ordered view follows its own
///           OpBeginInvocationInterlockEXT.
/// Ensures:  every path through a pixel shader begins and ends the interlock
///           once, outside all branches, as SPIR-V demands.
/// Before:   if (c) { begin; view[p] = v; }
/// After:    begin; acquire; if (c) { view[p] = v; } release; end;
void placeInterlock(ir::Module &M, PassContext &Ctx);

} // namespace hlslspv
