// Using a resource that was never assigned is an error, unless a condition may
// keep the use from running.

// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -Wno-uninitialized -verify
// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -E guarded
// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -E dead -O0

struct Pair { Texture2D set, unset; };
Texture2D Image;

float4 read(Pair pair) {
  return pair.unset[uint2(0, 0)]; // expected-error {{nothing is assigned}}
}

float4 main() : SV_Target {
  Pair pair;
  pair.set = Image;
  return read(pair);
}

float4 guarded(float use : USE) : SV_Target {
  if (use == 0)
    return 0;
  return main();
}

void dead() {
  Pair pair;
  float4 unused = pair.unset[uint2(0, 0)];
}
