// As in DXC, the pragma passes over a type that depends on a template parameter.
// RUN: %execute
// EXEC: buffer Matrices = float 0..63
// EXEC: expect Out = float 4 12 20 28 33 41 52
#pragma pack_matrix(row_major)
template <typename T, int N, typename M> struct Holder {
  using Alias = matrix<T, 2, 2>;
  static const int Two = 2;
  matrix<T, 2, 2> byElement;
  matrix<float, N, 2> bySize;
  M whole;
  Alias byAlias;
  matrix<float, 2, 2> independent;
  row_major float2x2 byKeyword;
  matrix<float, Two, 2> byMember[1];
};

cbuffer Matrices { Holder<float, 2, float2x2> h; };
RWStructuredBuffer<float> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = h.byElement[0][1];
  Out[1] = h.bySize[0][1];
  Out[2] = h.whole[0][1];
  Out[3] = h.byAlias[0][1];
  Out[4] = h.independent[0][1];
  Out[5] = h.byKeyword[0][1];
  Out[6] = h.byMember[0][0][1];
}
