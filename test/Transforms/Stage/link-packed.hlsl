// Inputs that the previous stage packs into one location must be interpolated alike.
// RUN: %hlslspv -T vs_6_0 -E VSMain -pack-optimized %s -Fo %t.spv -Fre %t.json
// RUN: %hlslspv -T ps_6_0 -E differing %s -Fo %t.spv -fvk-stage-io-link=%t.json -verify
// RUN: %hlslspv -T ps_6_0 -E alike %s -Fo %t.spv -fvk-stage-io-link=%t.json
// RUN: %hlslspv -T vs_6_0 -E VSMain %s -Fo %t.spv -Fre %t.json
// RUN: %hlslspv -T ps_6_0 -E differing %s -Fo %t.spv -fvk-stage-io-link=%t.json
void VSMain(out float2 uv : UV, out float fog : FOG, out float4 color : COLOR) {
  color = 1, uv = 2, fog = 3;
}

float differing(float2 uv : UV, // expected-note {{here}}
                nointerpolation float fog : FOG) : SV_Target { // expected-error {{inputs 'FOG' and 'UV' are interpolated differently}}
  return uv.x + fog;
}

float alike(centroid float2 uv : UV, centroid float fog : FOG, nointerpolation float4 color : COLOR) : SV_Target {
  return uv.x + fog + color.x;
}
