// RUN: %execute -fspv-target-env=vulkan1.3
// RUN: %hlslspv -T cs_6_0 -verify %s
// RUN: %hlslspv -T cs_6_0 -E Scaled -DFLOAT -fspv-target-env=vulkan1.3 -verify=float %s

// EXEC: constant 1 = uint 3
// EXEC: expect Out = uint 1 1 1 0

[[vk::constant_id(1)]] const uint Width = 1;
RWStructuredBuffer<uint> Out;

[numthreads(Width, 1, 1)] // expected-error {{a specialization constant in 'numthreads' needs -fspv-target-env=vulkan1.3 or later}}
void main(uint id : SV_GroupIndex) { Out[id] = 1; }

#ifdef FLOAT
[[vk::constant_id(2)]] const float Scale = 2;
[numthreads(uint(Scale * Scale), 1, 1)] // float-error {{SPIR-V cannot compute this argument of 'numthreads' from specialization constants}}
void Scaled() {}
#endif
