// SPV_KHR_cooperative_matrix: matrices whose components are spread over the
// invocations of a scope.
#pragma once

#if __SPIRV_MAJOR_VERSION__ == 1 && __SPIRV_MINOR_VERSION__ < 6
#error "cooperative matrices need SPIR-V 1.6; compile with -fspv-target-env=vulkan1.3"
#endif

#include <vk/opcode_selector.h>
#include <vk/spirv.h>

namespace vk {
namespace detail {

// The instructions that reach memory, through a reference or a pointer. A memory
// scope follows the mask where that makes the access available or visible.
template <typename Matrix, typename T>
[[vk::ext_instruction(/* OpCooperativeMatrixLoadKHR */ 4457)]]
Matrix LoadAt([[vk::ext_reference]] T First, uint Layout, uint Stride,
              [[vk::ext_literal]] uint Access);
template <typename Matrix, typename T>
[[vk::ext_instruction(/* OpCooperativeMatrixLoadKHR */ 4457)]]
Matrix LoadAt([[vk::ext_reference]] T First, uint Layout, uint Stride,
              [[vk::ext_literal]] uint Access, uint MemoryScope);
template <typename Matrix, typename P>
[[vk::ext_instruction(/* OpCooperativeMatrixLoadKHR */ 4457)]]
Matrix LoadThrough(P First, uint Layout, uint Stride, [[vk::ext_literal]] uint Access,
                   uint MemoryScope);

template <typename T, typename Matrix>
[[vk::ext_instruction(/* OpCooperativeMatrixStoreKHR */ 4458)]]
void StoreAt([[vk::ext_reference]] T First, Matrix Value, uint Layout, uint Stride,
             [[vk::ext_literal]] uint Access);
template <typename T, typename Matrix>
[[vk::ext_instruction(/* OpCooperativeMatrixStoreKHR */ 4458)]]
void StoreAt([[vk::ext_reference]] T First, Matrix Value, uint Layout, uint Stride,
             [[vk::ext_literal]] uint Access, uint MemoryScope);
template <typename P, typename Matrix>
[[vk::ext_instruction(/* OpCooperativeMatrixStoreKHR */ 4458)]]
void StoreThrough(P First, Matrix Value, uint Layout, uint Stride,
                  [[vk::ext_literal]] uint Access, uint MemoryScope);

template <typename Accumulator, typename A, typename B>
[[vk::ext_instruction(/* OpCooperativeMatrixMulAddKHR */ 4459)]]
Accumulator MulAdd(A Left, B Right, Accumulator Sum, [[vk::ext_literal]] uint Operands);

template <typename Component, typename Matrix>
[[vk::ext_instruction(/* OpAccessChain */ 65)]]
Pointer</* Function */ 7, Component> ComponentOf([[vk::ext_reference]] Matrix Whole,
                                                 uint Index);

static const uint MakeAvailable =
    MemoryAccessNonPrivatePointerMask | MemoryAccessMakePointerAvailableMask;
static const uint MakeVisible =
    MemoryAccessNonPrivatePointerMask | MemoryAccessMakePointerVisibleMask;

template <typename Component> struct MulAddOperands {
  // One bit each for the three operands and the result.
  static const uint value = Number<Component>::IsSigned ? 0xF : 0;
};

// What a component is converted to on its way to `To`.
template <typename To, bool InTwoSteps> struct FirstStep { using type = To; };
template <> struct FirstStep<int, true> { using type = uint; };
template <> struct FirstStep<int64_t, true> { using type = uint64_t; };

} // namespace detail

namespace khr {

template <typename ComponentType, Scope scope, uint rows, uint columns,
          CooperativeMatrixUse use>
struct CooperativeMatrix {
  using SpirvMatrixType =
      SpirvOpaqueType</* OpTypeCooperativeMatrixKHR */ 4456, ComponentType,
                      integral_constant<uint, scope>, integral_constant<uint, rows>,
                      integral_constant<uint, columns>, integral_constant<uint, use> >;
  using Arithmetic = util::ArithmeticSelector<ComponentType>;
  static const bool hasSignedIntegerComponentType = detail::Number<ComponentType>::IsSigned;

  [[vk::ext_capability(/* CooperativeMatrixKHR */ 6022),
    vk::ext_capability(/* VulkanMemoryModel */ 5345),
    vk::ext_extension("SPV_KHR_cooperative_matrix")]]
  SpirvMatrixType _matrix;

  static CooperativeMatrix Wrap(SpirvMatrixType Value) {
    CooperativeMatrix Wrapped;
    Wrapped._matrix = Value;
    return Wrapped;
  }

  // A matrix with `Value` in every component.
  static CooperativeMatrix Splat(ComponentType Value) {
    return Wrap(detail::Unary</* OpCompositeConstruct */ 80, SpirvMatrixType>(Value));
  }

  // The components that this invocation holds: their number, and each by index.
  static uint GetLength() {
    SpirvMatrixType Any;
    return detail::Unary</* OpCooperativeMatrixLengthKHR */ 4460, uint>(Any);
  }
  ComponentType Get(uint Index) {
    return detail::Unary</* OpLoad */ 61, ComponentType>(
        detail::ComponentOf<ComponentType>(_matrix, Index));
  }
  void Set(ComponentType Value, uint Index) {
    detail::Binary</* OpStore */ 62, void>(detail::ComponentOf<ComponentType>(_matrix, Index),
                                           Value);
  }

  // These work component by component.
  CooperativeMatrix negate() { return Wrap(Arithmetic::Negate(_matrix)); }
  CooperativeMatrix operator+(CooperativeMatrix Other) {
    return Wrap(Arithmetic::Add(_matrix, Other._matrix));
  }
  CooperativeMatrix operator-(CooperativeMatrix Other) {
    return Wrap(Arithmetic::Sub(_matrix, Other._matrix));
  }
  CooperativeMatrix operator*(CooperativeMatrix Other) {
    return Wrap(Arithmetic::Mul(_matrix, Other._matrix));
  }
  CooperativeMatrix operator/(CooperativeMatrix Other) {
    return Wrap(Arithmetic::Div(_matrix, Other._matrix));
  }
  CooperativeMatrix operator*(ComponentType Factor) {
    return Wrap(detail::Binary</* OpMatrixTimesScalar */ 143, SpirvMatrixType>(_matrix, Factor));
  }
  template <typename To> CooperativeMatrix<To, scope, rows, columns, use> cast() {
    using Step =
        typename detail::FirstStep<To, detail::NeedsTwoSteps<ComponentType, To>::value>::type;
    using Between = typename CooperativeMatrix<Step, scope, rows, columns, use>::SpirvMatrixType;
    using Result = CooperativeMatrix<To, scope, rows, columns, use>;
    Between Partly = util::ConversionSelector<ComponentType, Step>::template Convert<Between>(_matrix);
    return Result::Wrap(util::ConversionSelector<Step, To>::template Convert<
                        typename Result::SpirvMatrixType>(Partly));
  }

  // Loads and stores start at an element of a buffer or of groupshared memory.
  // `Stride` counts such elements from one row or column to the next. The
  // coherent forms are for a globallycoherent buffer.
  template <uint Access, CooperativeMatrixLayout Layout, typename T>
  static CooperativeMatrix Load(StructuredBuffer<T> Data, uint Index, uint Stride) {
    return Wrap(detail::LoadAt<SpirvMatrixType>(Data[Index], Layout, Stride, Access));
  }
  template <uint Access, CooperativeMatrixLayout Layout, typename T>
  static CooperativeMatrix Load(RWStructuredBuffer<T> Data, uint Index, uint Stride) {
    return Wrap(detail::LoadAt<SpirvMatrixType>(Data[Index], Layout, Stride, Access));
  }
  template <uint Access, CooperativeMatrixLayout Layout, typename T>
  static CooperativeMatrix CoherentLoad(RWStructuredBuffer<T> Data, uint Index, uint Stride) {
    return Wrap(detail::LoadAt<SpirvMatrixType>(Data[Index], Layout, Stride,
                                                Access | detail::MakeVisible, ScopeQueueFamily));
  }
  template <uint Access, CooperativeMatrixLayout Layout, typename P>
  static CooperativeMatrix Load(P Shared, uint Stride) {
    return Wrap(detail::LoadThrough<SpirvMatrixType>(Shared, Layout, Stride,
                                                     Access | detail::MakeVisible, ScopeWorkgroup));
  }

  template <uint Access, CooperativeMatrixLayout Layout, typename T>
  void Store(RWStructuredBuffer<T> Data, uint Index, uint Stride) {
    detail::StoreAt(Data[Index], _matrix, Layout, Stride, Access);
  }
  template <uint Access, CooperativeMatrixLayout Layout, typename T>
  void CoherentStore(RWStructuredBuffer<T> Data, uint Index, uint Stride) {
    detail::StoreAt(Data[Index], _matrix, Layout, Stride, Access | detail::MakeAvailable,
                    ScopeQueueFamily);
  }
  template <uint Access, CooperativeMatrixLayout Layout, typename P>
  void Store(P Shared, uint Stride) {
    detail::StoreThrough(Shared, _matrix, Layout, Stride, Access | detail::MakeAvailable,
                         ScopeWorkgroup);
  }

  // The same without a mask of memory operands.
  template <CooperativeMatrixLayout Layout, typename Memory>
  static CooperativeMatrix Load(Memory Data, uint Index, uint Stride) {
    return Load<MemoryAccessMaskNone, Layout>(Data, Index, Stride);
  }
  template <CooperativeMatrixLayout Layout, typename Memory>
  static CooperativeMatrix CoherentLoad(Memory Data, uint Index, uint Stride) {
    return CoherentLoad<MemoryAccessMaskNone, Layout>(Data, Index, Stride);
  }
  template <CooperativeMatrixLayout Layout, typename P>
  static CooperativeMatrix Load(P Shared, uint Stride) {
    return Load<MemoryAccessMaskNone, Layout>(Shared, Stride);
  }
  template <CooperativeMatrixLayout Layout, typename Memory>
  void Store(Memory Data, uint Index, uint Stride) {
    Store<MemoryAccessMaskNone, Layout>(Data, Index, Stride);
  }
  template <CooperativeMatrixLayout Layout, typename Memory>
  void CoherentStore(Memory Data, uint Index, uint Stride) {
    CoherentStore<MemoryAccessMaskNone, Layout>(Data, Index, Stride);
  }
  template <CooperativeMatrixLayout Layout, typename P> void Store(P Shared, uint Stride) {
    Store<MemoryAccessMaskNone, Layout>(Shared, Stride);
  }
};

template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixA = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAKHR>;
template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixB = CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixBKHR>;
template <typename T, Scope scope, uint rows, uint columns>
using CooperativeMatrixAccumulator =
    CooperativeMatrix<T, scope, rows, columns, CooperativeMatrixUseMatrixAccumulatorKHR>;

// A * B + C, where * is the product of linear algebra.
template <typename T, Scope scope, uint M, uint N, uint K>
CooperativeMatrixAccumulator<T, scope, M, N>
cooperativeMatrixMultiplyAdd(CooperativeMatrixA<T, scope, M, K> A,
                             CooperativeMatrixB<T, scope, K, N> B,
                             CooperativeMatrixAccumulator<T, scope, M, N> C) {
  C._matrix = detail::MulAdd(A._matrix, B._matrix, C._matrix, detail::MulAddOperands<T>::value);
  return C;
}

// The same, but an integer sum stops at the ends of its range.
template <typename T, Scope scope, uint M, uint N, uint K>
CooperativeMatrixAccumulator<T, scope, M, N>
cooperativeMatrixSaturatingMultiplyAdd(CooperativeMatrixA<T, scope, M, K> A,
                                       CooperativeMatrixB<T, scope, K, N> B,
                                       CooperativeMatrixAccumulator<T, scope, M, N> C) {
  C._matrix = detail::MulAdd(A._matrix, B._matrix, C._matrix,
                             detail::MulAddOperands<T>::value |
                                 CooperativeMatrixOperandsSaturatingAccumulationKHRMask);
  return C;
}

} // namespace khr
} // namespace vk
