// Arithmetic on a choice of literals may outgrow an int without turning negative.
// RUN: %execute
// EXEC: buffer In = uint 1
// EXEC: expect Out = uint 255 1 1 1500000000 1
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  bool c = In[0];
  Out[0] = (c ? 255 : 0) << 24 >> 24;
  Out[1] = (c ? 1 : 0) << 31 > 0;
  float sum = (c ? 0x7fffffff : 0) + 1;
  Out[2] = sum > 0;
  Out[3] = (c ? 3 : 1) * 1000000000 / 2;
  Out[4] = (c ? 1 : 0) - 2 < 0;
}
