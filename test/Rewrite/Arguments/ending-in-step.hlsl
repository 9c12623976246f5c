// A loop's step may end the invocation, though SPIR-V's continue target may not.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s
RWStructuredBuffer<float> Data;

void fade(inout float x) {
  x *= 0.5;
  if (x < 0.1)
    discard;
}

// CHECK-COUNT-2: OpKill
float main(uint n : COUNT) : SV_Target {
  for (uint i = 0; i < n; ++i, fade(Data[i]))
    continue;
  for (uint i = 0; i < n; clip(Data[i++]))
    ;
  return 1;
}
