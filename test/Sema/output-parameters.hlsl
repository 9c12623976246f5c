// Outputs may be const, have defaults, and tell overloads apart.
// RUN: %execute -HV 202x
// RUN: %verify -HV 202x -DWRONG %s
// EXEC: expect Out = uint 4 3 12 7 9 2 2
RWStructuredBuffer<uint> Out;
struct Log { uint2 counts[2]; };
static Log Shared;
static uint Total;

uint read(const inout uint n) { return n; }
void add(uint n, inout uint sum = Total) { sum += n; }
void note(uint n, out uint slot = Shared.counts[1].y) { slot = n; }
template <typename T> void bump(T n, inout T sum = Total) { sum += n; }
struct Counter { void step(inout uint sum = Total) { ++sum; } };

void clear(out uint n) { n = 0; }
void clear(inout uint n) { n *= 0; }

uint where(groupshared uint n) { return 1; }
uint where(uint n) { return 2; }

[numthreads(1, 1, 1)] void main() {
  uint own = 4;
  Out[0] = read(own);
  add(1);
  add(2);
  add(8, own);
  Out[1] = Total;
  Out[2] = own;
  note(7);
  Out[3] = Shared.counts[1].y;
  bump(5u);
  Counter counter;
  counter.step();
  Out[4] = Total;
  Out[5] = where(own);
  Out[6] = where(7u);
}

#ifdef WRONG
void literal(out int a = 1) { a = 0; }
void converted(inout float a = Total) {}
void write(const inout int a) { a = 1; } // expected-error {{const}}
void calls() {
  literal(); // expected-error {{the default for the output parameter 'a' must be a variable of its type}}
  converted(); // expected-error {{must be a variable of its type}}
}
#endif
