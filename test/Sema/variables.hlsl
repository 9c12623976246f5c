// RUN: %verify %s
float twice; // expected-note {{the earlier declaration is here}}
int twice; // expected-error {{redefinition of 'twice'}}
struct Forward;
static Forward early; // expected-error {{type 'Forward' is incomplete}}
void nothing; // expected-error {{type 'void' is incomplete}}
static uniform float both; // expected-error {{'static' cannot be combined with 'uniform'}}
row_major column_major float2x2 undecided; // expected-error {{'column_major' cannot be combined with 'row_major'}}
row_major float4 notMatrix; // expected-error {{'row_major' needs a matrix type, not 'float4'}}
unorm int notFloat; // expected-error {{'unorm' needs a floating-point type, not 'int'}}
unsigned float notInteger; // expected-error {{'unsigned' needs an integer type, not 'float'}}
uint16_t narrow; // expected-error {{'uint16_t' needs -enable-16bit-types}}
float negative[-1]; // expected-error {{an array's size must be positive, not -1}}
static float unsized[]; // expected-error {{array 'unsized' needs a size or an initializer}}
Texture2D unbounded[];
vector<3, float> swapped; // expected-error {{'vector' takes a scalar type and a size}}
matrix<float, 2, 5> wide; // expected-error {{the size of a matrix must be from 1 to 4, not 5}}
groupshared int tile = 1; // expected-warning {{the initializer of a groupshared variable is ignored}}
string title = "fine";
string untitled; // expected-error {{a string must be a global variable with an initializer}}

typedef float Real; // expected-note {{the earlier declaration is here}}
typedef float Real;
typedef int Real; // expected-error {{redefinition of 'Real'}}

void locals(int parameter) { // expected-note {{the earlier declaration is here}}
  int parameter; // expected-error {{redefinition of 'parameter'}}
  extern int outside; // expected-error {{'extern' is not allowed on a local variable}}
  const int unset;
  auto listed = {1, 2}; // expected-error {{'auto' needs a variable with an initializer that is not a list}}
  auto heap = ResourceDescriptorHeap[0]; // expected-error {{'auto' cannot stand for}}
  cbuffer Inside { int x; } // expected-error {{a buffer cannot be declared here}}
}

_Static_assert(sizeof(float3) == 12, "unused");
_Static_assert(sizeof(float3) == 16, "not padded"); // expected-error {{static assertion failed: not padded}}

struct Material { float gloss; SamplerState filter; };
groupshared Texture2D sharedTexture; // expected-error {{'groupshared' is not allowed on a variable that holds a resource}}
groupshared RWByteAddressBuffer sharedBuffers[2]; // expected-error {{holds a resource}}
groupshared Material sharedMaterial; // expected-error {{holds a resource}}
groupshared RayQuery<0> sharedQuery; // expected-error {{'groupshared' is not allowed on a ray query}}
