// Text that can be read in two ways is read as C++ and DXC read it.
// RUN: %execute
// EXEC: expect Out = int -3 2 1 4 6 15 3 31 9 5 7 3
RWStructuredBuffer<int> Out;

template <typename T> struct Box { T value; };
template <int N> int number() { return N; }
typedef int Count;

[numthreads(1, 1, 1)]
void main() {
  int a = 5, b = 3;
  Out[0] = (Count)-b;
  Out[1] = (a)-b;
  Out[2] = b < a > (0);
  Box<Box<int>> nested = {16};
  Out[3] = nested.value.value >> 2;
  Out[4] = number<(24 >> 2)>();
  // Modifiers are names wherever they modify nothing.
  int sample = 1, line = 2, point = 3, center = 4, payload = 5;
  Out[5] = sample + line + point + center + payload;
  Out[6] = dot(1.xxx, 1.0.xxx);
  Out[7] = 0x1e+1;
  {
    int Count = 3;
    Out[8] = Count * b;
  }
  if (int rest = a % 5)
    Out[9] = -1;
  else
    Out[9] = rest + 5;
  unsigned bare = 3;
  unsigned int full = 4;
  Out[10] = bare + full;
  int steps = 0;
  while (int left = b - steps)
    ++steps;
  Out[11] = steps;
}
