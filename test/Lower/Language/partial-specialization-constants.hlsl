// Static constants of dependent type work in recursive, partially specialized templates.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 15 1 206
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

template <typename T, uint N>
struct Mask {
  static const T bits = Mask<T, N - 1>::bits * 2 + 1;
};

template <typename T>
struct Mask<T, 1> {
  static const T bits = T(1);
};

template <typename M>
struct Shape;

template <typename T, int Rows, int Columns>
struct Shape<matrix<T, Rows, Columns> > {
  static const uint cells = Rows * Columns;
};

[numthreads(1, 1, 1)]
void main() {
  Out[0] = In[255] & Mask<uint, 4>::bits;
  Out[1] = Mask<int, 1>::bits;
  Out[2] = In[200] + Shape<float2x3>::cells;
}
