// A function that takes a resource cannot stay one. Too many copies of it are
// refused before they are made.
// RUN: %hlslspv -T cs_6_0 -verify %s
RWBuffer<uint> Out;

#define FOUR(X) X X X X
#define THOUSAND(X) FOUR(FOUR(FOUR(FOUR(FOUR(X)))))

void fill(RWBuffer<uint> buffer, uint x) { THOUSAND(buffer[x] = x = x * x + (x >> 1);) }

[numthreads(1, 1, 1)]
void main(uint x : SV_GroupIndex) {
  THOUSAND(fill(Out, x);) // expected-error {{inlining 'fill' takes more than 1000000 instructions}}
}
