// RUN: %execute -fspv-target-env=vulkan1.2
// EXEC: buffer Data = float 1 2 3 4 5 6 7 8
// EXEC: push = &Data
// EXEC: expect Data = float 1 20 3 4 5 60 70 8
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

struct Base {
  float first;
};
struct Derived : Base {
  float second;
};
struct Arguments {
  uint64_t address;
};
[[vk::push_constant]] Arguments Push;

[numthreads(1, 1, 1)]
void main() {
  put(vk::RawBufferLoad<float>(Push.address + 4));       // EXEC: 2
  put(vk::RawBufferLoad<float4>(Push.address + 16, 16)); // EXEC: 5 6 7 8
  put(asfloat(vk::RawBufferLoad(Push.address + 8)));     // EXEC: 3
  put(asfloat(uint(vk::RawBufferLoad<uint64_t>(Push.address + 8) >> 32))); // EXEC: 4
  vk::RawBufferStore<float2>(Push.address + 20, float2(60, 70));

  vk::BufferPointer<Derived> derived = vk::BufferPointer<Derived>(Push.address);
  derived.Get().second = 20;
  put(vk::static_pointer_cast<Base>(derived).Get().first);  // EXEC: 1
  put(vk::reinterpret_pointer_cast<float3>(derived).Get()); // EXEC: 1 20 3

  put((uint64_t)derived - Push.address); // EXEC: 0
  put((bool)derived);                    // EXEC: 1
  put((bool)vk::BufferPointer<Base>(0)); // EXEC: 0
}
