// A built-in may be declared with fewer components or another integer type.
// RUN: %execute -T cs_6_2 -enable-16bit-types

// EXEC: dispatch 1 2 1
// EXEC: expect Out = uint 0 1010 0 0  101 1111 0 0
RWStructuredBuffer<uint> Out;

[numthreads(2, 1, 1)]
void main(int2 thread : SV_DispatchThreadID, uint16_t2 group : SV_GroupID,
          uint local : SV_GroupThreadID, bool second : SV_GroupIndex) {
  Out[thread.y * 4 + thread.x] =
      second * 1000 + thread.y * 100 + local * 10 + group.y;
}
