// What can size an array, label a case or be a template's argument.
// RUN: %verify %s

struct Base { int first; };
struct Packed : Base { int low : 4; uint high : 4; float2 pair; };
enum Flags { A = 1, B = A << 1, C = (A | B) + 1 };
static const int Table[2][2] = {1, 2, 3, 4};
static const float2x2 Turn = {0, -1, 1, 0};
static const Packed Sample = {5, 15, 17, 0.5, 1.5};
static int changing = 1;
const int Uniform = 1;
[[vk::constant_id(0)]] const int Special = 1;
int call() { return 1; }

_Static_assert(C == 4 && sizeof(Packed) == 16, "");
_Static_assert(Table[1][0] == 3 && Turn[0].y == -1 && Turn._m10 == 1, "");
_Static_assert(Sample.first == 5 && Sample.low == -1 && Sample.high == 1, "");
_Static_assert(((float3)Table).z == 3 && ((Packed)2).pair.y == 2, "");
_Static_assert((int4(1, 2.9f.xx, -2.9f) * 2).wy.x == -4, "");
_Static_assert(((int2x2)int3x3(1, 2, 3, 4, 5, 6, 7, 8, 9))[1][0] == 4, "");
_Static_assert(0u - 1 == 0xFFFFFFFFu && int(0x80000000u) / -1 < 0, "");
_Static_assert(-7 / 2 == -3 && -8 >> 1 == -4 && 1u << 33 == 2, "");
_Static_assert(max(2, min(7, 5)) == 5 && asuint(1.0f) == 0x3F800000, "");

// An operand that is not chosen need not be constant, if it has no effect.
template <int N> struct Share {
  static const int Each = N == 0 ? 0 : 12 / N;
  static const bool IsEven = N != 0 && 12 % N == 0;
};
_Static_assert(Share<0>::Each == 0 && Share<4>::Each == 3, "");
_Static_assert(!Share<0>::IsEven && (true || changing), "");

int a[changing]; // expected-error {{must be an integer constant expression}}
int b[Uniform]; // expected-error {{must be an integer constant expression}}
int c[Special]; // expected-error {{must be an integer constant expression}}
int d[call()]; // expected-error {{must be an integer constant expression}}
int e[1 / 0]; // expected-error {{must be an integer constant expression}}
int f[true ? 1 : changing++]; // expected-error {{must be an integer constant expression}}
