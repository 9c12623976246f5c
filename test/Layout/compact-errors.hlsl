// RUN: %verify %s

struct [[vk::compact]] Placed {
  float a;
  [[vk::offset(16)]] float b; // expected-error {{'vk::offset' cannot be combined with 'vk::compact'}}
};

[[vk::compact]] cbuffer Registers {
  float c : packoffset(c1); // expected-error {{'packoffset' cannot be combined with 'vk::compact'}}
};

struct Defined { float a; };
struct [[vk::compact]] Defined; // expected-error {{needs to be on the struct's definition, or to come before it}}

[[vk::compact]] Defined variable;                 // expected-error {{is not allowed on a global variable}}
template <typename T> struct [[vk::compact]] Later; // expected-error {{is not allowed on this declaration}}

// The offsets inside a member are its own.
struct Inner { [[vk::offset(8)]] float a; };
struct [[vk::compact]] Holder { float a; Inner inner; };
