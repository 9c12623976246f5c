// Each layout's offsets, read back from buffers whose words count from 0.
// RUN: %execute(DEFAULT)
// RUN: %execute(DEFAULT) -fvk-portable-layout
// RUN: %execute(GL) -fvk-use-gl-layout
// RUN: %execute(DX) -fvk-use-dx-layout
// RUN: %execute(DX) -fvk-use-dx-layout -fvk-portable-layout
// RUN: %execute(SCALAR) -fvk-use-scalar-layout
// RUN: %execute(SCALAR) -fvk-use-scalar-layout -fvk-portable-layout
// EXEC: buffer Constant = uint 0..63
// EXEC: buffer Texture = uint 0..63
// EXEC: buffer Structured = uint 0..63
// EXEC: push uint 0..31

// The rows are for Constant, Texture, Push and Structured[1].
// DEFAULT: expect Out = uint 1 4 8 12 16 20 24 28
// DEFAULT:                   1 4 5 6 8 10 12 13
// DEFAULT:                   1 4 5 6 8 10 12 13
// DEFAULT:                   17 20 21 22 24 26 28 29
// GL: expect Out = uint 4 8 12 16 20 24 28 32
// GL:                   4 7 8 9 10 12 14 15
// GL:                   4 7 8 9 10 12 14 15
// GL:                   20 23 24 25 26 28 30 31
// DX: expect Out = uint 1 4 8 9 12 16 20 21
// DX:                   1 4 8 9 12 16 20 21
// DX:                   1 4 5 6 7 9 11 12
// DX:                   14 17 18 19 20 22 24 25
// SCALAR: expect Out = uint 1 4 5 6 7 9 11 12
// SCALAR:                   1 4 5 6 7 9 11 12
// SCALAR:                   1 4 5 6 7 9 11 12
// SCALAR:                   14 17 18 19 20 22 24 25

struct Inner { uint x; };
struct Data {
  uint first;
  uint3 vec;
  uint array[2];
  uint afterArray;
  uint2x2 mat;
  Inner inner;
  uint afterStruct;
};

ConstantBuffer<Data> Constant;
TextureBuffer<Data> Texture;
[[vk::push_constant]] Data Push;
StructuredBuffer<Data> Structured;
RWStructuredBuffer<uint> Out;

void report(Data d, uint row, uint zero) {
  uint words[8] = {d.vec[zero],  d.array[zero], d.array[zero + 1], d.afterArray,
                   d.mat[0][zero], d.mat[0][zero + 1], d.inner.x, d.afterStruct};
  for (uint i = 0; i < 8; ++i)
    Out[row * 8 + i] = words[i];
}

[numthreads(1, 1, 1)]
void main(uint zero : SV_GroupIndex) {
  report(Constant, 0, zero);
  report(Texture, 1, zero);
  report(Push, 2, zero);
  report(Structured[zero + 1], 3, zero);
}
