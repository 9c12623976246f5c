// The inputs choose the rate of the interlock, whether or not they are read.
// RUN: %hlslspv -T ps_6_4 -E Sampled %s | FileCheck %s -DRATE=Sample --implicit-check-not=InterlockOrdered
// RUN: %hlslspv -T ps_6_4 -E Coarse %s | FileCheck %s -DRATE=ShadingRate --implicit-check-not=InterlockOrdered
// RUN: %hlslspv -T ps_6_4 -E Unordered %s | not grep Interlock

// CHECK: OpExecutionMode {{.*}} [[RATE]]InterlockOrderedEXT
RasterizerOrderedBuffer<uint> Counts;
void count() { Counts[0] += 1; }

void Sampled(uint unread : SV_SampleIndex) { count(); }
void Coarse(uint unread : SV_ShadingRate) { count(); }
uint Unordered(uint index : SV_SampleIndex) : SV_Target { return index; }
