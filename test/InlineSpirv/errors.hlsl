// RUN: %hlslspv -T ps_6_0 -verify %s
// RUN: %hlslspv -T ps_6_0 -verify=twice -DTWICE %s

[[vk::ext_instruction(/* OpCompositeExtract */ 81)]] uint part(uint3 v, [[vk::ext_literal]] uint index);
[[vk::ext_instruction(/* OpLoad */ 61)]] float2 get([[vk::ext_reference]] float2 place);
// expected-error@+1 {{opcode 249 would change control flow}}
[[vk::ext_instruction(/* OpBranch */ 249)]] void jump(uint label);
// expected-error@+1 {{opcode 70000 does not fit in 16 bits}}
[[vk::ext_instruction(70000)]] void huge();
// expected-error@+1 {{cannot decorate a function}}
[[vk::ext_decorate_string(5636, "text")]] void described() {}
[[vk::ext_type_def(1, /* OpTypeVector */ 23)]]
void define([[vk::ext_reference]] vk::ext_type<1> component, [[vk::ext_literal]] uint count);

[[vk::ext_builtin_input(/* SampleMask */ 20)]] static const int MaskIn[1];
#ifdef TWICE
// twice-error@+1 {{built-in 20 is declared both as an input and as an output}}
[[vk::ext_builtin_output(20)]] static int MaskOut[1];
#endif

// twice-warning@+2 {{has no effect on a typedef}}
// expected-warning@+1 {{has no effect on a typedef}}
[[vk::ext_decorate(/* RelaxedPrecision */ 0)]] typedef float Rough;
cbuffer Settings {
  uint First;
  // expected-error@+1 {{not supported on a constant that the application sets}}
  [[vk::ext_decorate_id(27, First)]] uint Second;
}

// expected-error@+1 {{not supported on a stage's input or output}}
float4 main([[vk::ext_decorate_id(27, 1)]] float4 color : COLOR, uint index : INDEX) : SV_Target {
  part(uint3(1, 2, 3), index); // expected-error {{must be a constant scalar}}
  get(color.zx);               // expected-error {{has no address}}
  vk::ext_execution_mode_id(38, index); // expected-error {{a constant or a specialization constant}}
  jump(0);
  huge();
  described();
  vk::ext_type<1> endless;
  define(endless, 2);      // expected-error {{is defined in terms of itself}}
  vk::ext_type<2> unknown; // expected-error {{no function with 'vk::ext_type_def(2, ...)' is called}}
  return color * Second;
}
