// The language's rules hold in functions that nothing calls.
// RUN: %verify %s
static const string First = "first", Second = First;
Texture2D<float4> Image;
struct Bits { uint low : 4; };
groupshared Bits Shared;

uint odd(uint n);
uint even(uint n) { return n == 0 ? 1 : odd(n - 1); } // expected-note {{this call of 'odd' closes}}
uint odd(uint n) { return n == 0 ? 0 : even(n - 1); } // expected-error {{'odd' is called recursively}}

void spare(uint flags) {
  uint local = 0;
  InterlockedAdd(local, 1);      // expected-error {{the destination of an atomic operation must be}}
  InterlockedAdd(Shared.low, 1); // expected-error {{the destination of an atomic operation must be}}
  Barrier(flags, 1);             // expected-error {{the flags of 'Barrier' must be integer constants}}
  AddUint64(flags.xxx, flags.xxx); // expected-error {{takes uint2 or uint4}}
  printf(Second);                // expected-error {{the format of 'printf' must be a string literal}}
  RayQuery<0> a, b;
  b.Proceed();
  a = b;                     // expected-error {{a RayQuery cannot be assigned}}
  Image.mips[0];             // expected-error {{need two subscripts}}
  ResourceDescriptorHeap[0]; // expected-error {{must be converted to a resource type}}
}

static uint Early = vk::RawBufferLoad<uint>(0, 3); // expected-error {{the alignment must be a constant power of two}}

// A branch that a template's arguments rule out may break them.
template <bool IsShared> uint count(uint n) {
  uint local = 0;
  if (IsShared)
    InterlockedAdd(local, 1);
  return IsShared && count<IsShared>(n);
}
uint quiet() { return count<false>(1); }
