// RUN: %hlslspv -T cs_6_0 -verify %s

RWStructuredBuffer<uint> Out;
[[vk::ext_instruction(/* OpGroupNonUniformElect */ 333)]] bool elect(uint scope);

[numthreads(4, 1, 1)] void main() {
  // expected-error@+1 {{needs SPIR-V 1.3; compile with -fspv-target-env=vulkan1.1 or later}}
  Out[0] = elect(vk::SubgroupScope);
}
