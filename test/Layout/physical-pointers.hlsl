// Data behind addresses is laid out and repacked as in a structured buffer.
// RUN: %execute
// RUN: %execute -fvk-use-scalar-layout -fvk-portable-layout
// EXEC: buffer First = &Second uint 5 1
// EXEC: buffer Second = &Third uint 7 0
// EXEC: buffer Third = &First uint 9 2
// EXEC: push &First
// EXEC: expect Out = uint 14 5 1
// EXEC: expect Second = uint _ _ 8 1
// EXEC: expect First = uint _ _ 42 1
struct Node;
typedef vk::BufferPointer<Node> Link;
struct Node {
  Link next;
  uint value;
  bool counts;
};
struct Root { Link head; };

[[vk::push_constant]] Root List;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  uint sum = 0;
  // The list is a ring, since lavapipe would read through a null at its end.
  Link at = List.head;
  do {
    sum += at.Get().counts ? at.Get().value : 0;
    at = at.Get().next;
  } while ((uint64_t)at != (uint64_t)List.head);
  Out[0] = sum;

  Link second = List.head.Get().next;
  Node changed = second.Get();
  changed.counts = true;
  second.Get() = changed;
  InterlockedAdd(second.Get().value, 1);

  uint64_t address = (uint64_t)List.head;
  Out[1] = vk::RawBufferLoad<uint>(address + 8);
  Out[2] = vk::RawBufferLoad<bool>(address + 12);
  vk::RawBufferStore<uint>(address + 8, 42);
}
