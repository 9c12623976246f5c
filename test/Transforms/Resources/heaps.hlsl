// Each type read from a heap is an array at the heap's one binding.
// RUN: %hlslspv -T ps_6_6 %s | FileCheck %s
// RUN: %hlslspv -T ps_6_6 %s -fvk-bind-resource-heap 7 1 -fvk-bind-sampler-heap 8 2 \
// RUN:   -fvk-bind-counter-heap 9 3 | FileCheck %s --check-prefix=PLACED

// CHECK-DAG: %ResourceDescriptorHeap Binding 0
// CHECK-DAG: %ResourceDescriptorHeap_0 Binding 0
// CHECK-DAG: %SamplerDescriptorHeap Binding 2
// CHECK-DAG: %counter_var_ResourceDescriptorHeap Binding 3
// PLACED-DAG: %ResourceDescriptorHeap Binding 7
// PLACED-DAG: %ResourceDescriptorHeap_0 DescriptorSet 1
// PLACED-DAG: %SamplerDescriptorHeap Binding 8
// PLACED-DAG: %counter_var_ResourceDescriptorHeap DescriptorSet 3
[[vk::binding(1)]] Texture2D other;

float4 main(float2 uv : UV) : SV_Target {
  Texture2D image = ResourceDescriptorHeap[1];
  SamplerState filter = SamplerDescriptorHeap[2];
  RWStructuredBuffer<uint> list = ResourceDescriptorHeap[3];
  list[list.IncrementCounter()] = 1;
  return image.Sample(filter, uv);
}
