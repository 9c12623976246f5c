// Several parameters may ask for one thread ID.
// RUN: %execute
// EXEC: expect Out = uint 0 11 22
RWStructuredBuffer<uint> Out;

[numthreads(3, 1, 1)]
void main(uint3 id : SV_DispatchThreadID, uint x : SV_DispatchThreadID,
          uint first : SV_GroupIndex, int second : SV_GroupIndex) {
  Out[id.x] = 10 * x + (first + second) / 2;
}
