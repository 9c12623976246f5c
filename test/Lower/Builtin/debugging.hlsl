// RUN: %execute -T cs_6_10
// RUN: %hlslspv -T cs_6_10 %s | FileCheck %s
// EXEC: expect Out = uint 1 1
RWStructuredBuffer<uint> Out;

// CHECK-DAG: [[PRINTF:%.+]] = OpExtInstImport "NonSemantic.DebugPrintf"
// CHECK-DAG: [[BREAK:%.+]] = OpExtInstImport "NonSemantic.DebugBreak"
// CHECK-DAG: [[FORMAT:%.+]] = OpString "%u and %f"
// CHECK-DAG: [[NAMED:%.+]] = OpString "named"
static const string Named = "named";

[numthreads(1, 1, 1)]
void main() {
  printf("%u and %f", ++Out[0], 0.5); // CHECK: [[PRINTF]] {{.+}} [[FORMAT]] %{{.+}} %float_0_5
  printf(Named);                      // CHECK: [[PRINTF]] {{.+}} [[NAMED]]
  DebugBreak();                       // CHECK: OpExtInst %void [[BREAK]]

  // CHECK-COUNT-2: OpReadClockKHR %ulong %uint_3
  const uint64_t start = vk::ReadClock(vk::SubgroupScope);
  Out[1] = vk::ReadClock(vk::SubgroupScope) >= start;
}
