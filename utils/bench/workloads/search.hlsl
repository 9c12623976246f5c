// A search of a tree, and a sort of what it finds: branches, and arrays with run-time indices.
#include "workload.hlsli"

struct Stack {
  uint items[16];
  uint count;
  void push(uint item) { items[count++] = item; }
  uint pop() { return items[--count]; }
};

void insertSorted(inout uint best[8], uint key) {
  if (key >= best[7])
    return;
  uint place = 7;
  for (; place > 0 && best[place - 1] > key; --place)
    best[place] = best[place - 1];
  best[place] = key;
}

float work(uint id, uint lane) {
  uint best[8] = (uint[8])~0u;
  for (uint round = 0; round < Rounds; ++round) {
    Stack stack = (Stack)0;
    stack.push(1);
    while (stack.count > 0) {
      uint node = stack.pop();
      uint key = scramble(In[node] + id * 131 + round);
      if (node >= 32) {
        insertSorted(best, key);
        continue;
      }
      switch (key % 4) {
      case 0:
        stack.push(2 * node);
        break;
      case 1:
      case 2:
        stack.push(2 * node);
      default:
        stack.push(2 * node + 1);
      }
    }
  }
  return (best[0] ^ best[3] ^ best[7]) % 4096;
}
