// A [branch] switch keeps fallthrough, case-local variables, early returns and a default in the middle.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 110 101 1007 7 1007
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

uint price(uint item) {
  uint total = 0;
  [branch] switch (item) {
    case 0: {
      uint deposit = item + 10;
      total += deposit;
    }
    case 1: {
      uint fee = item + 100;
      return total + fee;
    }
    default:
      total += 1000;
    case 3:
      total += 7;
      break;
  }
  return total;
}

[numthreads(5, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  Out[lane] = price(In[lane]);
}
