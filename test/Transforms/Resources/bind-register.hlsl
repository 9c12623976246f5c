// RUN: %hlslspv -T ps_6_0 %s -fvk-bind-register t1 2 30 4 | FileCheck %s
// RUN: %hlslspv -T ps_6_0 %s -fvk-bind-register t1 2 30 4 -DFAULTS -Fo %t.spv -verify

// CHECK-DAG: %mapped DescriptorSet 4
// CHECK-DAG: %mapped Binding 30
Buffer<float4> mapped : register(t1, space2);

#ifdef FAULTS
Texture2D bare; // expected-error {{-fvk-bind-register needs a register on every resource, and 'bare' has none}}
Texture2D other : register(t1); // expected-error {{no -fvk-bind-register names t1 in space 0, for 'other'}}
float loose; // expected-error {{with -fvk-bind-register, '$Globals' needs -fvk-bind-globals}}
#endif

float4 main() : SV_Target { return mapped[0]; }

// RUN: %hlslspv -T ps_6_0 %s -fvk-bind-register t1 2 30 4 -fvk-bind-register u0 0 1 0 -E Count \
// RUN:   -DCOUNTER -Fo %t.spv -verify=counter
#ifdef COUNTER
RWStructuredBuffer<int> list : register(u0); // counter-error {{the counter of 'list' has no binding}}
void bump(RWStructuredBuffer<int> which) { which.IncrementCounter(); }
void Count() { bump(list); }
#endif
