// What no pass can make legal is reported at its use.
// RUN: %hlslspv -T ps_6_0 -E unassigned -verify=unassigned %s
// RUN: %hlslspv -T ps_6_0 -E offset -verify=offset %s
// RUN: %hlslspv -T ps_6_0 -E count -fspv-use-unknown-image-format -verify=format %s
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=universal1.5 -DEXPORTS -verify=exports %s
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=universal1.5 -DSTATIC -verify=static %s
// RUN: %hlslspv -T lib_6_3 -fspv-target-env=universal1.5 -DATOMIC -verify=atomic %s
Texture2D Color, Other;
SamplerState Point;

float4 unassigned() : SV_Target {
  Texture2D nothing;
  return nothing.Load(0); // unassigned-error {{nothing is assigned to this resource}}
}

float4 offset(int2 by : BY) : SV_Target {
  return Color.Sample(Point, 0, by); // offset-error {{must be known at compile time}}
}

RWTexture2D<uint> Counts;
void count() {
  InterlockedAdd(Counts[uint2(0, 0)], 1); // format-error {{name it with vk::image_format}}
}

#ifdef EXPORTS
export float4 either(Texture2D given, bool own) {
  if (own)
    given = Color;
  return given.Load(0); // exports-error {{chosen at run time}}
}
#endif

#ifdef STATIC
static Texture2D Current;
export void choose(Texture2D given) { Current = given; }
export float4 read() {
  return Current.Load(0); // static-error {{'Current' holds a resource and has to stay in memory}}
}
#endif

#ifdef ATOMIC
export void count(RWBuffer<uint> given) {
  InterlockedAdd(given[0], 1); // atomic-error {{an atomic operation needs a global texture or buffer}}
}
#endif
