// RUN: %execute
// EXEC: buffer Items = float 1 2 3 4 5 6
// EXEC: buffer Slots = uint 0*4
// EXEC: buffer Sink = float 0*4
// EXEC: buffer Source = float 7 8 9
// EXEC: buffer counter.var.Slots = int 2
// EXEC: buffer counter.var.Source = int 3
// EXEC: expect Sink = float 9 1 8 2
// EXEC: expect counter.var.Slots = int 3
// EXEC: expect counter.var.Sink = int 2
// EXEC: expect counter.var.Source = int 1
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

struct Item {
  float a, b, c;
};
StructuredBuffer<Item> Items;
RWStructuredBuffer<uint> Slots;
AppendStructuredBuffer<float2> Sink;
ConsumeStructuredBuffer<float> Source;

[numthreads(1, 1, 1)]
void main() {
  put(Items[1].b);      // EXEC: 5
  put(Items.Load(0).c); // EXEC: 3

  uint2 size;
  Items.GetDimensions(size.x, size.y);
  put(size); // EXEC: 2 12
  Sink.GetDimensions(size.x, size.y);
  put(size); // EXEC: 2 8

  // Incrementing gives the count before, and decrementing the count after.
  put(Slots.IncrementCounter()); // EXEC: 2
  put(Slots.IncrementCounter()); // EXEC: 3
  put(Slots.DecrementCounter()); // EXEC: 3

  Sink.Append(float2(Source.Consume(), 1));
  Sink.Append(float2(Source.Consume(), 2));
}
