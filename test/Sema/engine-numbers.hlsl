// Mixed widths, bit-fields, enums and matrices, as engines pack their data.
// RUN: %execute -T cs_6_2 -enable-16bit-types -Wno-conversion
// RUN: %execute -T cs_6_2 -enable-16bit-types -Wno-conversion -DFOLD
// EXEC: expect Out = uint 1 0*7
#include "Inputs/require.hlsli"

enum Kind : uint { Point, Spot, Area = 7 };
enum class Mask : uint16_t { Low = 1, High = 0x8000 };
struct Header {
  Kind kind : 3;
  int bias : 5;
  uint index : 24;
  uint64_t address : 40;
  uint64_t size : 24;
};
struct Vertex { float3 position; uint16_t2 uv; bool visible; };

void widths() {
  uint16_t small = 65535 + Zero;
  int16_t negative = Zero - 2;
  REQUIRE(small + 1 == 0 && small + 1u == 65536 && uint(small) << 1 == 131070);
  REQUIRE(small << 17 == 65534 && negative >> 1 == -1);
  REQUIRE(uint(negative) == 0xFFFFFFFE && int(small) == 65535);
  REQUIRE(uint64_t(negative) == ~1ull && int64_t(uint(negative)) == 0xFFFFFFFE);
  REQUIRE(small + Spot == 0 && Spot << uint16_t(16) == 65536);
  REQUIRE(negative * small == 2 && -small == 1);
  uint64_t wide = uint64_t(small) << 32 | uint(Zero + 5);
  REQUIRE(uint(wide) == 5 && wide / 0x100000000 == 65535 && wide % 16 == 5);
  REQUIRE((wide > negative) == false && bool(wide << 32));
  half third = half(Zero + 1) / 3;
  REQUIRE(asuint16(third) == 0x3555 && third * 3.0 == 1 && third * 3.0f != 1);
  REQUIRE(half(2048 + Zero) + 1 == 2048 && double(wide) + 1 == wide + 1);

  int whole = 7 + Zero;
  whole *= 0.5;
  REQUIRE(whole == 3);
  whole /= 2u;
  whole -= 1.5f;
  REQUIRE(whole == 0);
  small += 2;
  small <<= wide;
  REQUIRE(small == 32);
  bool flag = Zero;
  flag |= 2;
  REQUIRE(flag == true && flag + flag == 2 && (flag ^ 3) == 2);
}

void bitFields() {
  Header h = (Header)Zero;
  h.kind = Area;
  h.bias = -3;
  h.index = ~Zero;
  h.address = 0x1234567890ull + Zero;
  REQUIRE(h.kind == Area && h.bias == -3 && h.index == 0xFFFFFF);
  REQUIRE(++h.index == 0 && h.bias-- == -3 && (h.bias *= 5) == 12);
  h.size = h.address >> 8;
  REQUIRE(h.size == 0x345678 && h.address == 0x1234567890ull && h.kind == 7);
  REQUIRE(sizeof(Header) == 16 && (uint(Mask::High) | Spot) == 0x8001);
}

void matrices() {
  float2x3 m = {1, 2, 3, 4, 5, 6 + Zero};
  REQUIRE(m._12_23 == float2(2, 6));
  REQUIRE(transpose(m)[2] == float2(3, 6));
  REQUIRE(mul(float2(1, 10), m) == float3(41, 52, 63));
  REQUIRE((float4)(float2x2)m == float4(1, 2, 4, 5));
  m[Zero + 1].zx += m[0].xy;
  m._m00_m01 = m._m01_m00;
  m[Zero][Zero + 2]++;
  REQUIRE(m * 2 - 1 == float2x3(3, 1, 7, 11, 9, 13));
  int3x1 column = int3(1, 2, 3) + Zero;
  REQUIRE(mul(m, column) == float2x1(16, 37));
  REQUIRE((column << 1 | 1) % 4 == int3x1(3, 1, 3));
  bool2x3 large = m > 4;
  REQUIRE(select(!large, m, -m)[1] == -m[1]);
  REQUIRE(float3x2(m[1], m[0])[1] == float2(7, 2));
  float4 flat = float4((int2x2)large);
  REQUIRE(flat == float4(0, 0, 1, 1));
  (float3)flat += 2;
  (float)m[Zero + 1] = 0;
  REQUIRE(flat == float4(2, 2, 3, 1));
  REQUIRE(m._21 == 0);
}

void flatCasts() {
  float raw[6] = {1, 2, 3, 4.5, 5, Zero + 0.5};
  Vertex v = (Vertex)raw;
  REQUIRE(v.uv == uint2(4, 5));
  REQUIRE(v.visible && ((int4)v).w == 4);
  Vertex copies[] = {v, v.position.zyx, 1.xx, false};
  REQUIRE(sizeof(copies) == 2 * sizeof(v) && copies[Zero + 1].position.x == 3);
  REQUIRE(((float2[3])v)[2] == float2(5, 1));
}

void test() {
  widths();
  bitFields();
  matrices();
  flatCasts();
}
