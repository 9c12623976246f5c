/// What the source says about a global resource, and the descriptor it gets.
#pragma once

#include "hlslspv/Basic/Diagnostic.h"
#include "hlslspv/Basic/RegisterClass.h"
#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>

namespace hlslspv::ir {

class Type;

/// A module keeps one record for each declared resource, in source order, since
/// unused resources take binding numbers too. Only those that the shader names
/// need a global, which points to its record. Trivially destructible.
struct ResourceBinding {
  llvm::StringRef Name;
  /// The spelling for UserTypeGOOGLE, such as "texture2d:<float4>".
  llvm::StringRef UserType;
  /// The D3D register class that the type implies. None for push constants and
  /// shader records, which have no descriptor.
  RegisterClass Class = RegisterClass::None;

  /// `register(t3, space1)`; its class need not match Class.
  RegisterClass WrittenClass = RegisterClass::None;
  std::optional<uint32_t> Register;
  std::optional<uint32_t> Space;
  /// `vk::binding`, `vk::counter_binding` and `vk::input_attachment_index`.
  std::optional<uint32_t> ExplicitBinding;
  std::optional<uint32_t> ExplicitSet;
  std::optional<uint32_t> ExplicitCounter;
  std::optional<uint32_t> InputAttachment;
  /// `vk::image_format`, as a spv::ImageFormat.
  std::optional<uint32_t> ImageFormat;

  /// How many consecutive binding numbers the declaration takes.
  uint32_t Count = 1;
  /// A struct or flattened array has a record for each resource in it. The
  /// first speaks for the declaration; the others hold their distance from the
  /// first one's binding.
  std::optional<uint32_t> PartOffset;

  bool IsGlobals = false;
  /// One typed view of ResourceDescriptorHeap or, if Class is Sampler, of
  /// SamplerDescriptorHeap. All views of a heap share a binding.
  bool IsHeap = false;
  /// An append or consume buffer, whose counter exists even if it is not used.
  bool AlwaysHasCounter = false;
  /// -fvk-auto-shift-bindings passes it over.
  bool IsUnshifted = false;
  bool IsCombinedSampler = false;
  bool IsCoherent = false;
  bool IsRasterizerOrdered = false;

  /// The result of the bindings pass.
  std::optional<uint32_t> Set;
  std::optional<uint32_t> Binding;
  std::optional<uint32_t> CounterSet;
  std::optional<uint32_t> CounterBinding;

  /// Not part of the text form. DeclaredType is a handle or an array of them,
  /// outlives the passes, and is null while the resource has no global. It
  /// differs from the global's type where an attribute makes a ConstantBuffer a
  /// push constant or a shader record.
  Location Loc;
  /// In HLSL, without array dimensions; set with DeclaredType.
  llvm::StringRef TypeName;
  const Type *DeclaredType = nullptr;

  /// Calls `Visit(name, field)` with each field of the text form. A field is a
  /// StringRef, a RegisterClass, a bool, a uint32_t or an optional uint32_t.
  template <typename Visitor> void fields(Visitor &&Visit) {
    Visit("name", Name);
    Visit("user_type", UserType);
    Visit("class", Class);
    Visit("letter", WrittenClass);
    Visit("register", Register);
    Visit("space", Space);
    Visit("vk_binding", ExplicitBinding);
    Visit("vk_set", ExplicitSet);
    Visit("vk_counter", ExplicitCounter);
    Visit("input_attachment", InputAttachment);
    Visit("format", ImageFormat);
    Visit("count", Count);
    Visit("part_offset", PartOffset);
    Visit("globals", IsGlobals);
    Visit("heap", IsHeap);
    Visit("always_counter", AlwaysHasCounter);
    Visit("unshifted", IsUnshifted);
    Visit("combined", IsCombinedSampler);
    Visit("coherent", IsCoherent);
    Visit("ordered", IsRasterizerOrdered);
    Visit("set", Set);
    Visit("binding", Binding);
    Visit("counter_set", CounterSet);
    Visit("counter", CounterBinding);
  }
};

} // namespace hlslspv::ir
