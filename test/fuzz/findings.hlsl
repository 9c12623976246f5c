// Inputs that once crashed, hung or gave an invalid module.
// RUN: split-file %s %t
// DEFINE: %{check} = %hlslspv -T cs_6_2 -Fo %t/out.spv -verify
// RUN: %{check} %t/undefined-sum.hlsl -no-warnings
// RUN: %{check} %t/system-header.hlsl
// RUN: %{check} %t/unused-doubles.hlsl -fspv-preserve-bindings
// RUN: %{check} %t/negative-index.hlsl
// RUN: %{check} %t/negative-index.hlsl -O0
// RUN: %{check} %t/clock.hlsl
// RUN: %{check} %t/wide-heap-atomic.hlsl -T cs_6_6 -fspv-use-descriptor-heap
// RUN: %{check} %t/uniform-records.hlsl -fspv-preserve-bindings
// RUN: %{check} %t/subpass-format.hlsl
// RUN: %{check} %t/unset-pointer.hlsl
// RUN: %{check} %t/pointee-resource.hlsl
// RUN: %{check} %t/string-array.hlsl
// RUN: %{check} %t/point-size.hlsl -T ps_6_0
// RUN: %{check} %t/long-array.hlsl
// RUN: %{check} %t/value-parameters.hlsl
// RUN: %{check} %t/odd-parameters.hlsl -T lib_6_8 -fspv-target-env=vulkan1.3
// RUN: %{check} %t/every-warning.hlsl -Weverything -Werror
// RUN: %{check} %t/top-bit-arguments.hlsl
// RUN: %{check} %t/group.hlsl
// RUN: %{check} %t/node.hlsl -T lib_6_8 -fspv-target-env=vulkan1.3
// RUN: %{check} %t/pointee-offsets.hlsl
// RUN: %{check} %t/mesh-counts.hlsl -T ms_6_5 -fspv-target-env=vulkan1.2
// RUN: %{check} %t/unsized-parameters.hlsl -T lib_6_5 -fspv-target-env=vulkan1.2
// RUN: %{check} %t/bare-decorations.hlsl -T ps_6_0
// RUN: %hlslspv -T cs_6_0 %t/null-in-string.hlsl | FileCheck %s --check-prefix=NULL
// NULL: OpString "seen"
// RUN: not %hlslspv -T cs_6_0 %t/last-capabilities.hlsl 2>&1 | FileCheck %s --check-prefix=LAST
// LAST: Invalid capability operand: 4294967295
// RUN: printf 'struct S {};\r\r[numthreads(1, 1, 1)]\n\nvoid main(uint id : SV_GroupIndex) {}' > %t/cr.hlsl
// RUN: %hlslspv -T cs_6_0 -fspv-debug=vulkan-with-source %t/cr.hlsl | FileCheck %s --check-prefix=CR
// CR: DebugFunction {{%[^ ]+ %[^ ]+ %[^ ]+}} %uint_5 %uint_6
// RUN: %hlslspv -T lib_6_9 -fsyntax-only %t/last-line.hlsl 2>&1 | FileCheck %s
// CHECK: last-line.hlsl:4294967295:2: warning: careful

//--- last-line.hlsl
#line 4294967295
#warning careful

//--- last-capabilities.hlsl
[[vk::ext_capability(4294967295), vk::ext_capability(4294967294)]]
[numthreads(1, 1, 1)] void main() {}

//--- top-bit-arguments.hlsl
template <uint64_t Bits> struct Mask { static const uint64_t high = Bits >> 60; };
template <typename T, uint64_t Bits> struct IsFull { static const bool value = false; };
template <typename T> struct IsFull<T, 0xffffffffffffffffull> { static const bool value = true; };
_Static_assert(Mask<0x9000000000000000ull>::high == 9, "");
_Static_assert(IsFull<int, ~0ull>::value && !IsFull<int, 0xffffffffull>::value, "");
vector<float, 0xffffffffffffffffull> Wide; // expected-error {{must be from 1 to 4}}
[numthreads(1, 1, 1)] void main() {}

//--- long-array.hlsl
static uint Wraps[4294967297]; // expected-error {{this array has more than the limit of 16777216 scalars}}
[numthreads(1, 1, 1)] void main() {}

//--- value-parameters.hlsl
template <uint8_t4_packed Bytes> struct Packed { static const uint value = Bytes; };
_Static_assert(Packed<0xff000001>::value == 0xff000001, "");
template <auto N> struct Deduced {}; // expected-error {{'auto'}}
static Deduced<2> Two;
[numthreads(1, 1, 1)] void main() {}

//--- odd-parameters.hlsl
struct Item { uint value; };
[shader("pixel")] void text(string name : NAME) {} // expected-error {{'name' must be made of numbers}}
[shader("node")] [NodeLaunch("thread")]
void single(vertices ThreadNodeInputRecord<Item> item) {} // expected-error {{'item' must be passed by value}}

//--- every-warning.hlsl
// expected-no-diagnostics
[numthreads(1, 1, 1)] void main() {}

//--- unset-pointer.hlsl
// expected-no-diagnostics
struct Node;
typedef vk::BufferPointer<Node> Link;
struct Node { Link next; bool seen; };
static Link Head;
RWStructuredBuffer<uint64_t> Out;
[numthreads(1, 1, 1)] void main() {
  Head.Get().next.Get().seen = true;
  Out[0] = (uint64_t)Head;
}

//--- pointee-resource.hlsl
struct Material { Texture2D image; float gloss; };
uint64_t Address;
[numthreads(1, 1, 1)] void main() { vk::BufferPointer<Material>(Address).Get().gloss = 1; } // expected-error {{'BufferPointer' cannot hold 'Material'}}

//--- string-array.hlsl
groupshared string Names[4]; // expected-error {{a string must be a global variable with an initializer}}
[numthreads(1, 1, 1)] void main() {}

//--- point-size.hlsl
float main([[vk::builtin("PointSize")]] float size : PSIZE) : SV_Target { return size; } // expected-error {{PointSize cannot be used in pixel shaders}}

//--- uniform-records.hlsl
struct Item { uint value; };
DispatchNodeInputRecord<Item> Record; // expected-error {{DispatchNodeInputRecord<Item>}}
[numthreads(1, 1, 1)] void main() {}

//--- subpass-format.hlsl
[[vk::input_attachment_index(0), vk::image_format("rgba8")]] SubpassInput Color; // expected-error {{a texture or a typed buffer}}
[numthreads(1, 1, 1)] void main() {}

//--- wide-heap-atomic.hlsl
// expected-no-diagnostics
[numthreads(1, 1, 1)] void main() {
  RWTexture2D<uint64_t> counts = ResourceDescriptorHeap[0];
  InterlockedAdd(counts[uint2(0, 0)], 1);
}

//--- undefined-sum.hlsl
// expected-no-diagnostics
RWStructuredBuffer<uint> Out;
[numthreads(1, 1, 1)] void main() {
  uint a, b, c;
  Out[0] = a + b + c;
}

//--- system-header.hlsl
# 1 "library.h" 3
int f() { return missing; } // expected-error {{missing}}
[numthreads(1, 1, 1)] void main() {}

//--- unused-doubles.hlsl
// expected-no-diagnostics
RWBuffer<double> Unused;
[numthreads(1, 1, 1)] void main() {}

//--- negative-index.hlsl
// expected-no-diagnostics
RWStructuredBuffer<uint> Out;
groupshared uint Keys[2];
[numthreads(1, 1, 1)] void main() {
  [unroll] for (int i = 0; i < 2; ++i)
    if (Out[i])
      Out[i] = Keys[i - 1];
  int before = -1;
  Out[before] = Keys[before];
}

//--- clock.hlsl
RWStructuredBuffer<uint> Out;
uint now(uint scope) { return vk::ReadClock(scope); }
[numthreads(1, 1, 1)] void main() {
  Out[0] = now(vk::DeviceScope);
  Out[1] = vk::ReadClock(Out[0]); // expected-error {{a clock's scope must be}}
}

//--- group.hlsl
[numthreads(65536, 65536, 1)] void main() {} // expected-error {{more than 1024 threads}}

//--- node.hlsl
[shader("node")] [NodeLaunch("thread")]
void node([vk::ext_reference] EmptyNodeOutput to) {} // expected-error {{passed by value}}

//--- pointee-offsets.hlsl
struct S {
  [[vk::offset(0)]] float2 a; // expected-note {{'a' is declared here}}
  [[vk::offset(4)]] float b;  // expected-error {{'b' at offset 4 overlaps 'a'}}
};
uint64_t Address;
[numthreads(1, 1, 1)] void main() { vk::BufferPointer<S>(Address).Get().b = 1; }

//--- mesh-counts.hlsl
struct Vertex { float4 position : SV_Position; };
[numthreads(1, 1, 1)] [outputtopology("triangle")]
void main(out vertices Vertex v[3], out indices uint3 i[1]) {
  SetMeshOutputCounts(3, 2); // expected-error {{this sets 2 primitives, but the entry point declares only 1}}
  v[0].position = 0;
  i[0] = 0;
}

//--- unsized-parameters.hlsl
struct Vertex { float4 position : SV_Position; };
[shader("vertex")] void plain(out float uv[] : UV) {} // expected-error {{'uv' must be given a size}}
[shader("miss")] void ray(inout float hit[]) {} // expected-error {{'hit' must be given a size}}
[shader("geometry")] [maxvertexcount(1)]
void spread(point Vertex v[], inout PointStream<Vertex> to) {} // expected-error {{'v' must be given a size}}

//--- null-in-string.hlsl
[numthreads(1, 1, 1)] void main() { printf("seen\0 and never printed"); }

//--- bare-decorations.hlsl
struct Block {
  [[vk::ext_decorate_id(35, 4)]] float a; // expected-error {{'Offset' needs 'vk::ext_decorate' with 1 more argument}}
};
ConstantBuffer<Block> Data;
[[vk::ext_decorate_string(1, "one")]] static int Number; // expected-error {{'SpecId' needs}}
float main([[vk::ext_decorate(11)]] float x : X) : SV_Target { // expected-error {{'BuiltIn' needs}}
  return x + Data.a + Number;
}
