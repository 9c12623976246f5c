// A heap's view is coherent if what receives the resource is.
// RUN: %hlslspv -T cs_6_6 %s -DCASE=1 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=2 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=3 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=4 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=5 | not grep Coherent
// CHECK: OpDecorate %ResourceDescriptorHeap Coherent
globallycoherent RWBuffer<uint> returned() { return ResourceDescriptorHeap[0]; }
void passed(globallycoherent RWBuffer<uint> words) { words[0] = 1; }

[numthreads(1, 1, 1)]
void main() {
#if CASE == 1
  globallycoherent RWBuffer<uint> words = ResourceDescriptorHeap[0];
#elif CASE == 2
  globallycoherent RWBuffer<uint> words;
  words = ResourceDescriptorHeap[0];
#elif CASE == 3
  RWBuffer<uint> words = returned();
#elif CASE == 5
  RWBuffer<uint> words = ResourceDescriptorHeap[0];
#endif
#if CASE == 4
  passed(ResourceDescriptorHeap[0]);
#else
  words[0] = 1;
#endif
}
