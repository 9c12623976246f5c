// As in DXC, some types are shifted only if they have a register.
// RUN: %hlslspv -T ps_6_7 %s -fspv-target-env=vulkan1.2 -fspv-preserve-bindings \
// RUN:   -fvk-t-shift 10 0 -fvk-u-shift 30 0 -fvk-auto-shift-bindings | FileCheck %s
struct Tint {
  float4 color;
};
struct Material {
  Texture2D albedo;
  SamplerState filter;
};

RaytracingAccelerationStructure scene;                 // CHECK-DAG: %scene Binding 0{{$}}
RaytracingAccelerationStructure placed : register(t5); // CHECK-DAG: %placed Binding 15{{$}}
[[vk::input_attachment_index(0)]] SubpassInput before; // CHECK-DAG: %before Binding 1{{$}}
TextureBuffer<Tint> tint;                              // CHECK-DAG: %tint Binding 2{{$}}
vk::SampledTexture2D<float4> combined;                 // CHECK-DAG: %combined Binding 3{{$}}
RWTexture2DMS<float4> samples;                         // CHECK-DAG: %samples Binding 4{{$}}
Material material;                                     // CHECK-DAG: %material_filter Binding 6{{$}}
Texture2D shifted;                                     // CHECK-DAG: %shifted Binding 10{{$}}

float4 main() : SV_Target { return material.albedo.Sample(material.filter, 0); }
