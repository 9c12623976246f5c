/// How far the passes have taken a module, and what that rules out.
#pragma once

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace hlslspv::ir {

/// In the order in which a module goes through them. What holds in one phase
/// holds in all later ones, unless it says "until". The verifier checks it.
enum class Phase : uint8_t {
  /// As lowering leaves it. An entry point's `Interface` describes each
  /// parameter. Until calls are inlined, none in a loop's continuing block can
  /// end the invocation: hoisting has moved those into the body.
  Lowered,
  /// The variable of each descriptor has its DescriptorSet and Binding, but for
  /// a heap's, which may need none.
  BindingsAssigned,
  /// No entry point has parameters, a result or an `Interface`, and there is no
  /// OpStreamAppend.
  EntryPointsWrapped,
  /// No groupshared variable or parameter is Volatile; its accesses are.
  VolatileMarked,
  /// No call passes or returns a resource, and a logical pointer that it passes
  /// is a whole variable or a parameter, of exactly the type that is taken.
  CallsInlined,
  /// There is no OpStagePointer, OpInterpolateAttribute or OpAttributeAtVertex.
  StageAccessesExpanded,
  /// No phi or select chooses a resource, and none is loaded from a local or a
  /// static.
  ResourcesResolved,
  /// There is no OpRawLoad or OpRawStore.
  RawAccessExpanded,
  /// No array of descriptors has more than one dimension.
  DescriptorsShaped,
  /// No global has a buffer type, and there is no OpBufferData or
  /// OpBufferCounter. What the host sees has offsets, strides and no bool.
  BuffersRepacked,
  /// OpImageTexelPointer takes a pointer, and no control flow lies between an
  /// OpSampledImage and its uses.
  ImagesLegalized,
  /// A pixel shader's own function begins the interlock outside all branches.
  InterlockPlaced,
  /// Under the Vulkan memory model, no global is Coherent or Volatile.
  MemoryModelApplied,
  /// Ready for the writer. Only now may there be untyped access chains.
  Final,
};

/// As in the text form: "calls_inlined".
llvm::StringRef phaseName(Phase P);
std::optional<Phase> parsePhase(llvm::StringRef Name);

} // namespace hlslspv::ir
