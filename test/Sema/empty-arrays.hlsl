// A shader's own arrays may have no elements.
// RUN: %execute -Werror=uninitialized
// RUN: %verify -DWRONG %s
// EXEC: expect Out = uint 1 0 5 6 2
RWStructuredBuffer<uint> Out;
static float3 Kept[0];
groupshared uint Tile[0][2];

template <int N> uint choose(uint unused[N]) { return 1; }
template <int N> uint choose(uint unused) { return 2; }

uint sum(uint list[0], uint count) {
  uint total = 1;
  for (uint i = 0; i < count; ++i)
    total += list[i] + Kept[i].x + Tile[i][1];
  return total;
}

[numthreads(1, 1, 1)] void main() {
  uint none[0];
  Out[0] = sum(none, 0);
  Out[1] = sizeof(none);
  for (uint i = 0; i < Out[1]; ++i)
    Out[1] += none[i];
  uint2 pair = {none, 5, none, 6};
  Out[2] = pair.x;
  Out[3] = pair.y;
  Out[4] = choose<0>(1u);
}

#ifdef WRONG
float Uniform[0]; // expected-error {{an array of length 0 can only be}}
struct Holder { float member[0]; }; // expected-error {{an array of length 0}}
static float Inner[2][0]; // expected-error {{an array of length 0}}
StructuredBuffer<float[0]> Elements; // expected-error {{an array of length 0}}
void stage(float input[0] : INPUT) {} // expected-error {{an array of length 0}}
#endif
