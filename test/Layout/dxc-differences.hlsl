// A buffer in use gets a warning at the first member whose bytes are not those of dxc -spirv.
// DEFINE: %{compile} = %hlslspv -T cs_6_2 -enable-16bit-types %s -Fo %t.spv
// RUN: %{compile} -verify
// RUN: %{compile} -verify=expected,dx -fvk-use-dx-layout
// RUN: %{compile} -verify=expected,dx -fvk-use-dx-layout -fvk-portable-layout -O0 -Fre %t.json
// RUN: %{compile} -fvk-use-dx-layout -Wno-dxc-difference -Werror=hlslspv
enum class Small : uint16_t { A, B };
enum Wide : uint64_t { C };
enum Plain : uint { D };

struct Item {
  Small first; // expected-warning {{the enum 'Small' takes 2 bytes in this buffer, as on Direct3D; dxc -spirv gives it 4}}
  Small second;
  uint last;
};
struct Pointed {
  Wide list[2]; // expected-warning {{the enum 'Wide' takes 8 bytes}}
  uint last;
};
struct Bits {
  int low : 4; // dx-warning {{signed and unsigned bit-fields share the word of 'low'}}
  uint high : 4;
};
struct Same {
  Plain kind;
  uint low : 4, high : 4;
  half4x4 matrix;
  half behind;
};
struct Unused {
  Small never;
};
struct Empty {};
struct Rows {
  row_major float2x3 rows;
};
StructuredBuffer<Item> Items;
StructuredBuffer<Bits> Words;
StructuredBuffer<Same> Sames;
StructuredBuffer<Unused> Spare;
ByteAddressBuffer Bytes;
RWStructuredBuffer<float> Out;

cbuffer HalfMatrix {
  half4x4 full;
  half behind; // dx-warning {{'behind' is at offset 64, as on Direct3D; dxc -spirv puts it at 56}}
};
cbuffer DoubleMatrix {
  float4 front;
  double4x4 wide; // dx-warning {{'wide' is at offset 16, as on Direct3D; dxc -spirv puts it at 32}}
};
struct Long {
  half2 front, more;
  half4x1 column; // dx-warning {{'column' is at offset 16, as on Direct3D; dxc -spirv puts it at 8}}
};
cbuffer Nested {
  Long longs[2];
};
cbuffer Hollow {
  float one;
  Empty nothing;
  float two; // dx-warning {{'two' is at offset 4, as on Direct3D; dxc -spirv puts it at 16}}
};
cbuffer Usual {
  float4x4 view;
  float3 eye;
  half exposure;
  uint64_t address;
};

[numthreads(1, 1, 1)] void main() {
  Out[0] = Items[0].last + Words[0].high + Sames[0].behind + behind + float(wide._11) + two + exposure;
  Out[1] = vk::RawBufferLoad<Pointed>(address, 8).last + longs[1].more.x;
  Out[2] = Bytes.Load<float2x3>(0)._12;
  Out[3] = Bytes.Load<Rows>(0).rows._12; // dx-warning {{this accesses a row-major matrix by rows}}
}
