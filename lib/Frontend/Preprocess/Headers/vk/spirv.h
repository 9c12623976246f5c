// SPIR-V's enumerants and pointers, for use with inline SPIR-V.
#pragma once

namespace vk {

enum Scope {
  ScopeCrossDevice = 0,
  ScopeDevice = 1,
  ScopeWorkgroup = 2,
  ScopeSubgroup = 3,
  ScopeInvocation = 4,
  ScopeQueueFamily = 5,
  ScopeQueueFamilyKHR = ScopeQueueFamily,
  ScopeShaderCallKHR = 6,
  ScopeMax = 0x7fffffff
};

enum StorageClass { StorageClassWorkgroup = 4 };

enum MemoryAccessMask {
  MemoryAccessMaskNone = 0,
  MemoryAccessVolatileMask = 1 << 0,
  MemoryAccessAlignedMask = 1 << 1,
  MemoryAccessNontemporalMask = 1 << 2,
  MemoryAccessMakePointerAvailableMask = 1 << 3,
  MemoryAccessMakePointerVisibleMask = 1 << 4,
  MemoryAccessNonPrivatePointerMask = 1 << 5,
  MemoryAccessAliasScopeINTELMaskMask = 1 << 16,
  MemoryAccessNoAliasINTELMaskMask = 1 << 17,
  MemoryAccessMakePointerAvailableKHRMask = 1 << 3,
  MemoryAccessMakePointerVisibleKHRMask = 1 << 4,
  MemoryAccessNonPrivatePointerKHRMask = 1 << 5
};

enum CooperativeMatrixUse {
  CooperativeMatrixUseMatrixAKHR,
  CooperativeMatrixUseMatrixBKHR,
  CooperativeMatrixUseMatrixAccumulatorKHR,
  CooperativeMatrixUseMax = 0x7fffffff
};

enum CooperativeMatrixLayout {
  CooperativeMatrixLayoutRowMajorKHR,
  CooperativeMatrixLayoutColumnMajorKHR,
  CooperativeMatrixLayoutRowBlockedInterleavedARM = 4202,
  CooperativeMatrixLayoutColumnBlockedInterleavedARM,
  CooperativeMatrixLayoutMax = 0x7fffffff
};

enum CooperativeMatrixOperandsMask {
  CooperativeMatrixOperandsMaskNone = 0,
  CooperativeMatrixOperandsMatrixASignedComponentsKHRMask = 1 << 0,
  CooperativeMatrixOperandsMatrixBSignedComponentsKHRMask = 1 << 1,
  CooperativeMatrixOperandsMatrixCSignedComponentsKHRMask = 1 << 2,
  CooperativeMatrixOperandsMatrixResultSignedComponentsKHRMask = 1 << 3,
  CooperativeMatrixOperandsSaturatingAccumulationKHRMask = 1 << 4
};

namespace detail {

template <uint Class, typename Pointee>
using Pointer = SpirvOpaqueType</* OpTypePointer */ 32,
                                Literal<integral_constant<uint, Class> >, Pointee>;

} // namespace detail

// It is const because SPIR-V cannot choose between such pointers at run time.
template <typename Pointee>
using WorkgroupSpirvPointer = const detail::Pointer<StorageClassWorkgroup, Pointee>;

// The address of a groupshared variable, or of a part of one.
template <typename T>
[[vk::ext_instruction(/* OpCopyObject */ 83)]]
WorkgroupSpirvPointer<T> GetGroupSharedAddress([[vk::ext_reference]] T Shared);

} // namespace vk
