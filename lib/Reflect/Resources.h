/// What the JSON, the host header and the tables all say about a resource.
#pragma once

#include "hlslspv/IR/Binding.h"
#include "hlslspv/IR/Module.h"
#include "hlslspv/Layout/Layout.h"

namespace hlslspv::reflect {

struct Resource {
  const ir::ResourceBinding *Record;
  /// Null for a texture, a sampler and their like.
  const ir::BufferType *Buffer;
  bool IsUsed;
  bool IsCounterUsed;

  bool hasDescriptor() const { return Record->Class != RegisterClass::None; }
  /// The descriptors in its binding; 0 for an array without a size.
  uint32_t descriptorCount() const;
  /// Whether it is a buffer whose bytes have a declared type.
  bool hasMembers() const;
  /// The runtime array of a structured buffer; otherwise null.
  const ir::StructMember *elements() const;
};

/// In source order.
std::vector<Resource> collectResources(const ir::Module &M);

/// The lengths of the arrays around \p T, outermost first; 0 for no length.
llvm::SmallVector<uint32_t, 2> dimensions(DeclaredType T);

} // namespace hlslspv::reflect
