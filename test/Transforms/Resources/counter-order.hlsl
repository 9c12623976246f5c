// As in DXC, counters are numbered by first use, with callers before callees.
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
RWStructuredBuffer<uint> Deep, First, Second, Own, Aliased;
static RWStructuredBuffer<uint> Alias = Aliased;

// CHECK-DAG: %counter_var_Aliased Binding 5
// CHECK-DAG: %counter_var_Own Binding 6
// CHECK-DAG: %counter_var_First Binding 7
// CHECK-DAG: %counter_var_Second Binding 8
// CHECK-DAG: %counter_var_Deep Binding 9
uint deep() { return Deep.IncrementCounter() + Own.IncrementCounter(); }
uint second() { return Second.IncrementCounter(); }
uint first() { return deep() + First.IncrementCounter(); }

[numthreads(1, 1, 1)] void main() {
  uint sum = first();
  sum += second();
  sum += Own.IncrementCounter();
  Own[0] = sum + Alias.IncrementCounter();
}
