// RUN: %hlslspv -T vs_6_0 -E Vertex -Wno-parameter-usage -verify=vertex %s
// RUN: %hlslspv -T ps_6_0 -E Pixel -Wno-parameter-usage -verify=pixel %s
// RUN: %hlslspv -T vs_6_0 -E Repeats -Wno-parameter-usage -verify=repeats %s
// RUN: %hlslspv -T ps_6_0 -E Overlaps -Wno-parameter-usage -verify=overlaps %s
// RUN: %hlslspv -T vs_6_0 -E Huge -Wno-parameter-usage -verify=huge %s
// RUN: %hlslspv -T hs_6_0 -E NoId -Wno-parameter-usage -verify=id %s
// RUN: %hlslspv -T hs_6_0 -E OtherPatch -Wno-parameter-usage -verify=patch %s

struct Named {
  float a : INNER; // vertex-warning {{'INNER' is replaced by the enclosing semantic 'OUTER'}}
};

void Vertex(
    float bare,              // vertex-error {{'bare' needs a semantic, since it is a vertex shader's input}}
    float a : SV_VertxID,    // vertex-error {{unknown system value 'SV_VertxID'; did you mean 'SV_VertexID'?}}
    uint b : SV_GroupIndex,  // vertex-error {{'SV_GroupIndex' cannot be a vertex shader's input}}
    uint c : SV_ViewID,      // vertex-error {{'SV_ViewID' needs shader model 6.1 or later}}
    Texture2D d : D,         // vertex-error {{'d' cannot be a vertex shader's input: it is not made of numbers}}
    [[vk::location(3)]] Named e : OUTER, // vertex-warning {{vk::location on a struct has no effect}}
    out float3 f : SV_Position,          // vertex-error {{'SV_Position' must be a float4}}
    out int g : SV_ClipDistance,         // vertex-error {{'SV_ClipDistance' must be made of floats}}
    [[vk::builtin("PointSize")]] float h : H, // vertex-error {{'PointSize' cannot be a vertex shader's input}}
    [[vk::builtin("Size")]] float i : I,      // vertex-error {{unknown Vulkan built-in 'Size'}}
    [[vk::builtin("DrawIndex"), vk::location(1)]] uint j : J // vertex-error {{a vk::builtin cannot have a vk::location}}
) {}

void Pixel(
    centroid int a : A, // pixel-error {{'A' cannot be interpolated}}
    nointerpolation float3 b : SV_Barycentrics, // pixel-error {{cannot be 'nointerpolation'}} pixel-error {{needs shader model}}
    out float c : COLOR, // pixel-error {{'COLOR' cannot be a pixel shader's output}}
    [[vk::location(1), vk::index(1)]] out float d : SV_Target // pixel-error {{vk::index must be 0 or 1}}
) {}

void Repeats(
    float a : A,                // repeats-note {{the other one}}
    float b : A,                // repeats-error {{'A' is given twice as an input}}
    out float4 c : SV_Position, // repeats-note {{the other one}}
    out float4 d : SV_POSITION  // repeats-error {{'SV_POSITION' is given twice as an output}}
) {}

void Overlaps(
    [[vk::location(1)]] float2x2 a : A, // overlaps-note {{the other one}}
    [[vk::location(2)]] float b : B,    // overlaps-error {{'B' needs input location 2, which 'A' already has}}
    [[vk::location(4294967295)]] float c[2] : C // overlaps-error {{does not fit below location}}
) {}

template <typename T> struct Six { T a, b, c, d, e, f; };
void Huge(Six<Six<Six<Six<float> > > > all : ALL) {} // huge-error {{more than 1024 members}}

void Constants(InputPatch<Named, 4> points, // patch-error {{'points' does not have the type and size of the hull shader's input control points}}
               out float edges[2] : SV_TessFactor) {}

[domain("isoline")] [outputtopology("point")] [outputcontrolpoints(1)] [patchconstantfunc("Constants")]
void NoId() {} // id-error {{a hull shader needs an SV_OutputControlPointID input}}

[domain("isoline")] [outputtopology("point")] [outputcontrolpoints(1)] [patchconstantfunc("Constants")]
void OtherPatch(InputPatch<Named, 3> points, uint id : SV_OutputControlPointID) {}
