// Literals that need no 64-bit type at run time ask for no such capability.
// RUN: %hlslspv -T cs_6_0 -O0 -WX -fspv-target-env=vulkan1.1 %s | FileCheck %s
// CHECK-NOT: Int64
// CHECK-NOT: Float64
// CHECK:     OpMemoryModel
RWStructuredBuffer<uint4> Ints;
RWStructuredBuffer<float4> Floats;

[numthreads(1, 1, 1)]
void main() {
  bool4 c = Ints[0];
  Ints[1] = select(c, 0xffffffff, 0) - 1;
  Ints[2] = mad(select(c, 65536, 1), 65536, 1) ^ 0xdeadbeef;
  Ints[3] = (abs(-1) << 40 >> 38) + WaveActiveSum(1);
  Ints[4] = abs(select(c, -3, 4)) % 3 > 0;
  Floats[0] = sqrt(2.0) * select(c, 0.1, 0.2);
  Floats[1] = lerp(0.1, 0.2, c.x ? 0.5 : 1) + pow(2.0, select(c, 1, 2));
  Floats[2] = normalize(1.0.xxxx) + length(2.0.xx);
}
