// Each layout gets its own best order, also where the least gap first is not it.
// DEFINE: %{print} = %hlslspv -T cs_6_0 %s -Fo %t.spv --print-layout -WX
// RUN: %{print} | FileCheck %s --check-prefix=DEFAULT
// RUN: %{print} -fvk-use-dx-layout | FileCheck %s --check-prefix=DX
// RUN: %{print} -fvk-use-scalar-layout | FileCheck %s --check-prefix=SCALAR

// Only a vector of three and a scalar, or two of two, fill a register.
// DEFAULT: Mixed {{.*}}: 48 bytes, 0 of them padding
// DX:      Mixed {{.*}}: 48 bytes, 0 of them padding
// SCALAR:  Mixed {{.*}}: 48 bytes, 0 of them padding
[[vk::compact]] cbuffer Mixed { float2 a; float3 b; float2 c; float3 d; float e; float f; };

// In D3D, each array leaves a tail that one vector fills.
// DEFAULT: Tails {{.*}}: 96 bytes
// DX:      Tails {{.*}}: 64 bytes
// SCALAR:  Tails {{.*}}: 44 bytes
[[vk::compact]] cbuffer Tails { float3 three; float2 pairs[2]; float singles[2]; float2 two; };

// D3D starts a register at each change of precision.
// DX: Precise {{.*}}: 24 bytes
[[vk::compact]] cbuffer Precise { float g; min16float h; float i; min16float j; };

RWStructuredBuffer<float> Out;
[numthreads(1, 1, 1)] void main() { Out[0] = a.x + two.x + j; }
