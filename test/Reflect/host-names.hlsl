// Names that C++, its macros or the header itself have a use for are changed.
// RUN: rm -rf %t && mkdir %t
// RUN: %hlslspv -T cs_6_0 %s -Fo %t/out.spv -Fhost "%t/2 class.cs.h"
// RUN: FileCheck %s < "%t/2 class.cs.h"
// RUN: %cxx -x c++ -std=gnu++17 -Wall -Wextra -Wshadow -pedantic -Werror -fsyntax-only -include "%t/2 class.cs.h" /dev/null
// RUN: %cxx -x c++ -std=c++23 -Wall -Wextra -Werror -fsyntax-only -include cerrno -include climits -include cmath -include cstdio -include "%t/2 class.cs.h" /dev/null

// CHECK: namespace shaders::n2_class_cs {
// CHECK: float requires_{};
// CHECK-NEXT: float requires_2{};
// CHECK-NEXT: float Time{};
struct Empty {};
struct std { float types; };
struct types { std bytes; };
struct Padding { uint : 4; };
template <typename T> struct Box { T Box; };
namespace inner { struct types { bool detail; }; }

struct Awkward : types {
  float requires;
  float requires_;
  float _Time;
  float NULL, linux, INT32_MAX, errno, offsetof, constexpr, nullptr, xor, __int128, _;
  float EDOM, ERANGE, M_PI, HUGE_VAL, BUFSIZ, SEEK_SET, CHAR_BIT, LONG_MAX;
  float pad4;
  float4 base;
  std bytes;
  inner::types value;
  Box<int> ints;
  Box<bool2> bools;
  Empty nothing[2];
  Padding unnamed;
  float größe;
};

float4 loose;
ConstantBuffer<Awkward> binding;
StructuredBuffer<Awkward> Value;
StructuredBuffer<bool2x2> detail;
ConstantBuffer<Empty> pack;
cbuffer Globals { float data; };
Texture2D noexcept;
[[vk::constant_id(0)]] const int constantIds = 1;

[numthreads(1, 1, 1)]
void main() {}
