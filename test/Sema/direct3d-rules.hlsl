// What SPIR-V could express, but DXC refuses.

// RUN: %hlslspv -fsyntax-only -T lib_6_6 %s -verify=expected,old
// RUN: %hlslspv -fsyntax-only -T lib_6_7 %s -verify
// RUN: %hlslspv -fsyntax-only -T lib_6_7 %s -verify=packed -DPACKED

#ifdef PACKED
cbuffer Packed {
  float2 fits : packoffset(c0.z);
  float3 straddles : packoffset(c1.z); // packed-error {{does not fit}}
  float list[1] : packoffset(c3.y);    // packed-error {{must start a register}}
};
#else
globallycoherent RWBuffer<uint> Written[2];
globallycoherent Buffer<uint> Read; // expected-error {{needs a writable resource}}
struct Holder { globallycoherent uint n; }; // expected-error {{needs a writable resource}}

typedef row_major float2x2 Rows;
static row_major Rows same;
static column_major Rows other; // expected-error {{is already row_major}}

Texture2D Twice : register(t0) : register(t1);      // expected-error {{another 't' register}}
Texture2D Any : register(t2) : register(vs, t3);    // expected-error {{another 't' register}}
Texture2D Staged : register(ps, t4) : register(vs, t5);

Texture2D<int> Ids;
SamplerState Near;
SamplerComparisonState Less;

void use(float2 uv, uint3 at) {
  Ids.SampleLevel(Near, uv, 0); // old-error {{needs shader model 6.7}}
  Ids.SampleCmpLevelZero(Less, uv, 0); // expected-error {{cannot take a texture of integers}}
  Ids.Gather(Near, uv);
  int id = Ids[at];       // expected-error {{has 3 components}}
  id = Ids.mips[0][at];   // expected-error {{has 3 components}}
  Written[0][at.xy] = id; // expected-error {{has 2 components}}
  id = Ids[at.x];
}
#endif
