// In HLSL 202x, a vector's first component chooses between scalar arms.
// RUN: %execute -HV 202x
// RUN: %verify -HV 202x %s
// EXEC: expect Out = int 1
RWStructuredBuffer<int> Out;

[numthreads(1, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  bool3 condition = uint3(0, 1, 1) == lane;
  Out[0] = condition ? 1 : 2; // expected-warning {{only the first component}}
}
