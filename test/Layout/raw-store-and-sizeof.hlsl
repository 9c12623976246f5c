// Store<T> follows the layout flag, and sizeof does not.
// RUN: %execute
// EXEC: expect Out = uint 1 0 2 2 2 2 20
struct Entry {
  uint a;
  uint2x2 m;
};
[[vk::binding(0)]] RWByteAddressBuffer Out;

[numthreads(1, 1, 1)]
void main() {
  Entry entry = {1, 2, 2, 2, 2};
  Out.Store(4, 0);
  Out.Store<Entry>(0, entry);
  Out.Store(24, sizeof(Entry));
}
