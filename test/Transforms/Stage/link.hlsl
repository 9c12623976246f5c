// Inputs find the previous stage's outputs by semantic, in any order and case.
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -Fo %t.vs.spv -Fre %t.json
// RUN: %hlslspv -T ps_6_0 -E PSMain %s -Fo %t.ps.spv -fvk-stage-io-link=%t.json
// RUN: hlslspv-run --prefix=EXEC %s %t.vs.spv %t.ps.spv
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -Fo %t.vs.spv -Fre %t.packed.json -pack-optimized
// RUN: %hlslspv -T ps_6_0 -E PSMain %s -Fo %t.ps.spv -fvk-stage-io-link=%t.packed.json
// RUN: hlslspv-run --prefix=EXEC %s %t.vs.spv %t.ps.spv
// RUN: %python %root/test/Frontend/Inputs/save_as.py %t.json %t.json utf-16-le bom crlf
// RUN: %hlslspv -T ps_6_0 -E Mismatched %s -fvk-stage-io-link=%t.json -verify
// RUN: not %hlslspv -T vs_6_0 -E VSMain %s -fvk-stage-io-link=%t.json 2>&1 | FileCheck %s --check-prefix=FIRST
// RUN: echo '{"version": 99}' > %t.json
// RUN: not %hlslspv -T ps_6_0 -E PSMain %s -fvk-stage-io-link=%t.json 2>&1 | FileCheck %s --check-prefix=VERSION
// RUN: not %hlslspv -T ps_6_0 -E PSMain %s -fvk-stage-io-link=%s 2>&1 | FileCheck %s --check-prefix=SYNTAX

// FIRST: error: cannot link to '{{.*}}': this stage takes no inputs from a previous one
// VERSION: error: cannot link to '{{.*}}': unsupported version
// SYNTAX: error: cannot link to '{{.*}}': {{.*}}Invalid JSON

// EXEC: target C size=1x1
// EXEC: draw 3
// EXEC: expect C = float 4 5 1 6

float4 VSMain(uint id : SV_VertexID, out float first : TEXCOORD,
              out float2 unread : TEXCOORD1, out float2 pair : Color,
              out float last : TEXCOORD2) : SV_Position {
  first = 1;
  unread = float2(2, 3);
  pair = float2(4, 5);
  last = 6;
  return float4(id == 1 ? 3 : -1, id == 2 ? 3 : -1, 0, 1);
}

float4 PSMain(float last : TEXCOORD2, float2 pair : COLOR0,
              float first : texcoord0) : SV_Target {
  return float4(pair, first, last);
}

void Mismatched(
    float a : NORMAL,  // expected-error {{has no output 'NORMAL'}}
    int2 b : COLOR,    // expected-error {{input 'COLOR' is 'int2', but the previous stage writes it as 'float2'}}
    [[vk::location(7)]] float c : TEXCOORD2 // expected-error {{has vk::location(7), but the previous stage writes it at 3}}
) {}
