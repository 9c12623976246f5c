// Initializers run in source order, also those of statics that nothing reads.
// RUN: %execute
// EXEC: expect Out = uint 3 1 3
RWStructuredBuffer<uint> Out;

static uint ticket;
uint take() { return ++ticket; }

static const uint first = take();
namespace inner {
static uint unread = take();
}
static const uint third = take();

[numthreads(1, 1, 1)]
void main() {
  Out[0] = third;
  Out[1] = first;
  Out[2] = ticket;
}
