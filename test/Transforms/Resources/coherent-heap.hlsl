// A heap's view is coherent if what receives the resource is.
// RUN: %hlslspv -T cs_6_6 %s -DCASE=1 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=2 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=3 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=4 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=5 | not grep Coherent
// RUN: %hlslspv -T cs_6_6 %s -DCASE=6 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=7 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=8 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=9 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=10 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=11 | FileCheck %s
// RUN: %hlslspv -T cs_6_6 %s -DCASE=12 | FileCheck %s
// CHECK: OpDecorate %ResourceDescriptorHeap Coherent
globallycoherent RWBuffer<uint> returned() { return ResourceDescriptorHeap[0]; }
void passed(globallycoherent RWBuffer<uint> words) { words[0] = 1; }
RWBuffer<uint> plain() { return ResourceDescriptorHeap[0]; }
void fetch(out RWBuffer<uint> words) { words = ResourceDescriptorHeap[0]; }
struct Holder { globallycoherent RWBuffer<uint> words; };
bool First;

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
  globallycoherent RWBuffer<uint> unused = ResourceDescriptorHeap[words[1]];
#elif CASE == 6
  Holder holder = {ResourceDescriptorHeap[0]};
  RWBuffer<uint> words = holder.words;
#elif CASE == 7
  globallycoherent RWBuffer<uint> words =
      First ? ResourceDescriptorHeap[0] : ResourceDescriptorHeap[1];
#elif CASE == 8
  globallycoherent RWBuffer<uint> list[2];
  list[1] = ResourceDescriptorHeap[0];
  RWBuffer<uint> words = list[1];
#elif CASE == 9
  globallycoherent RWBuffer<uint> list[2] = {ResourceDescriptorHeap[0], ResourceDescriptorHeap[1]};
  RWBuffer<uint> words = list[1];
#elif CASE == 10
  RWBuffer<uint> earlier = ResourceDescriptorHeap[0];
  globallycoherent RWBuffer<uint> words = earlier;
#elif CASE == 11
  globallycoherent RWBuffer<uint> words = plain();
#elif CASE == 12
  globallycoherent RWBuffer<uint> words;
  fetch(words);
#endif
#if CASE == 4
  passed(ResourceDescriptorHeap[0]);
#else
  words[0] = 1;
#endif
}
