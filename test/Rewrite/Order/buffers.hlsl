// A read of a buffer stays ahead of a later write to it, by whatever name.
// RUN: %execute
// EXEC: buffer Data = uint 3 0
// EXEC: expect Out = uint 34 45 12
#include "../Inputs/tickets.hlsli"
RWStructuredBuffer<uint> Data;

uint bump(RWStructuredBuffer<uint> buffer) { return ++buffer[0]; }

[numthreads(1, 1, 1)] void main() {
  put(Data[0] * 10 + bump(Data));
  RWStructuredBuffer<uint> same = Data;
  put(same[0] * 10 + ++Data[0]);
  Data.IncrementCounter();
  put(Data.IncrementCounter() * 10 + Data.IncrementCounter());
}
