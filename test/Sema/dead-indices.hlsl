// A constant index must be in bounds only where control can reach it.
// RUN: %execute -WX
// RUN: %verify -DWRONG %s
// EXEC: expect Out = uint 10 10 11 10 13
RWStructuredBuffer<uint> Out;
static const uint Table[2] = {10, 11};

template <int N> uint last() {
  if (N == 0)
    return Table[0];
  return Table[N - 1];
}

[numthreads(1, 1, 1)] void main() {
  uint own[2] = {10, Out[0]};
  uint2x2 grid = Out[0];
  Out[0] = last<0>();
  Out[1] = 1 > 2 ? own[2] + Table[-1] + grid[2].x : own[0];
  switch (2) {
  case 3: Out[2] = own[2]; break;
  case 2: Out[2] = Table[1]; break;
  default: own[-1] = 1;
  }
  while (false)
    own[7] = 1;
  Out[3] = own[0];
  if (false && own[2] != 0)
    return;
  Out[4] = 13;
}

#ifdef WRONG
static uint Early = Table[2]; // expected-error {{index 2 is outside}}
uint reached(uint n) {
  if (n == 0)
    return Table[3]; // expected-error {{index 3 is outside}}
  switch (1) {
  case 1: ++n;
  case 2: n += Table[4]; // expected-error {{index 4 is outside}}
  }
  for (; n < 9; n += Table[5]) // expected-error {{index 5 is outside}}
    continue;
  if (false)
    n = uint2(n, n)[2]; // expected-error {{index 2 is outside 'uint2'}}
  return Table[6]; // expected-error {{index 6 is outside}}
}
#endif
