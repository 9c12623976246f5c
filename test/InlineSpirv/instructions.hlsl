// Instructions with values, literals, references and extended sets.
// RUN: %execute
// EXEC: buffer In = uint 0xF0 7 3
// EXEC: expect Out = uint 4 7 0x40400000 10 9 10 4 21 5
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;
[[vk::ext_storage_class(/* Workgroup */ 4)]] uint Shared;

[[vk::ext_instruction(/* OpBitCount */ 205)]] uint ones(uint bits);
[[vk::ext_instruction(/* UMax */ 41, "GLSL.std.450")]] uint larger(uint a, uint b);
template <typename To, typename From> [[vk::ext_instruction(/* OpBitcast */ 124)]] To bits(From v);
[[vk::ext_instruction(/* OpCompositeExtract */ 81)]]
uint part(uint3 whole, [[vk::ext_literal]] uint index = 1);
[[vk::ext_instruction(/* OpStore */ 62)]] void put([[vk::ext_reference]] uint place, uint v);
[[vk::ext_instruction(/* OpLoad */ 61)]] vk::ext_result_id<uint> get([[vk::ext_reference]] uint place);
[[vk::ext_instruction(/* OpStore */ 62)]]
void putId([[vk::ext_reference]] uint place, vk::ext_result_id<uint> v);
[[vk::ext_instruction(/* OpAtomicIAdd */ 234)]]
uint add([[vk::ext_reference]] uint place, uint scope, uint semantics, uint v);
template <uint Opcode> [[vk::ext_instruction(Opcode)]] uint apply(uint a, uint b);

[[vk::ext_builtin_input(/* NumWorkgroups */ 24)]] static const uint3 Groups;

[numthreads(1, 1, 1)] void main() {
  Out[0] = ones(In[0]);
  Out[1] = larger(In[1], In[2]);
  Out[2] = bits<uint>(float(In[2]));
  Out[3] = part(uint3(0, In[1] + In[2], 0));

  // What an instruction writes is seen, although no pass knows the instruction.
  uint local = 1;
  put(local, 9);
  Out[4] = local;
  Out[5] = 2;
  add(Out[5], vk::DeviceScope, 0, 3);
  Out[5] *= 2;
  Shared = 4;
  putId(Out[6], get(Shared));
  Shared = 0;

  Out[7] = apply</* OpIMul */ 132>(In[1], In[2]);
  Out[8] = Groups.x + Groups.y + Groups.z + 2;
}
