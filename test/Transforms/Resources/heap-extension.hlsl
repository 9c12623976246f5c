// With SPV_EXT_descriptor_heap, the heaps are built-ins and take no binding.
// DEFINE: %{compile} = %hlslspv -T cs_6_6 %s -fspv-use-descriptor-heap
// RUN: %{compile} -fspv-target-env=vulkan1.3 -Fc - -Fre %t.json | FileCheck %s --implicit-check-not=Binding
// RUN: %{compile} -E Old -Fo %t.spv -verify=old
// RUN: %{compile} -E Counted -fspv-target-env=vulkan1.3 -Fo %t.spv -verify=counted
// RUN: %{compile} -E Coherent -fspv-target-env=vulkan1.3 -fspv-use-vulkan-memory-model | FileCheck %s --check-prefix=COHERENT

// CHECK: OpCapability DescriptorHeapEXT
// CHECK-DAG: OpDecorate %resource_heap BuiltIn ResourceHeapEXT
// CHECK-DAG: OpDecorate %sampler_heap BuiltIn SamplerHeapEXT
// CHECK-DAG: ArrayStrideIdEXT
// CHECK: %resource_heap = OpUntypedVariableKHR
// CHECK-DAG: OpUntypedAccessChainKHR {{.*}} %resource_heap %uint_1
// CHECK-DAG: OpUntypedAccessChainKHR {{.*}} %sampler_heap %uint_2
// CHECK-DAG: OpBufferPointerEXT
// CHECK-DAG: OpUntypedImageTexelPointerEXT
struct Frame { float2 uv; };

[numthreads(1, 1, 1)]
void main() {
  Texture2D image = ResourceDescriptorHeap[1];
  SamplerState filter = SamplerDescriptorHeap[2];
  ConstantBuffer<Frame> frame = ResourceDescriptorHeap[3];
  RWStructuredBuffer<float4> colors = ResourceDescriptorHeap[4];
  RWTexture2D<uint> counts = ResourceDescriptorHeap[5];
  colors[0] = image.SampleLevel(filter, frame.uv, 0);
  InterlockedAdd(counts[uint2(0, 0)], 1);
}

[numthreads(1, 1, 1)]
void Old() {
  RWByteAddressBuffer bytes = ResourceDescriptorHeap[0]; // old-error {{with -fspv-use-descriptor-heap, 'RWByteAddressBuffer' needs -fspv-target-env=vulkan1.1spirv1.4}}
  globallycoherent RWBuffer<uint> words = ResourceDescriptorHeap[1]; // old-error {{'globallycoherent' needs -fspv-use-vulkan-memory-model}}
  bytes.Store(0, words[0]);
}

[numthreads(1, 1, 1)]
void Counted() {
  AppendStructuredBuffer<uint> list = ResourceDescriptorHeap[0]; // counted-error {{a buffer from the heap has no counter}}
  list.Append(1);
}

// COHERENT-COUNT-2: OpLoad {{.*}} MakePointerVisible
// COHERENT:         OpStore {{.*}} MakePointerAvailable
// COHERENT:         OpImageWrite {{.*}} MakeTexelAvailable
[numthreads(1, 1, 1)]
void Coherent() {
  globallycoherent RWStructuredBuffer<uint> words = ResourceDescriptorHeap[0];
  globallycoherent RWBuffer<uint> texels = ResourceDescriptorHeap[1];
  words[1] = words[0] - words[0];
  texels[0] = 1;
}
