// The printed text declares what a constant names but does not evaluate.
// RUN: %execute
// EXEC: expect Out = uint 3 4 7
[[vk::constant_id(0)]] const uint Special = 7;
static const uint First = true ? 3 : Special;
static const uint Second = First + 1;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  uint sized[Second] = {First, Second, Special, 0};
  for (uint i = 0; i < 3; ++i)
    Out[i] = sized[i];
}
