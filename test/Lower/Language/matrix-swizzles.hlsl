// Matrix swizzles that span rows can be read, assigned from themselves, updated and passed as inout.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 11 4 6 2 25 30 60 1
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

void stretch(inout float2 pair) { pair *= float2(2, 5); }

[numthreads(1, 1, 1)]
void main() {
  float2x3 m = {In[1], In[2], In[3], In[4], In[5], In[6]};
  m._m01_m10 = m._m10_m01;
  m._11_22 += float2(10, 20);
  stretch(m._m02_m12);
  for (uint i = 0; i < 6; ++i)
    Out[i] = m[i / 3][i % 3];
  Out[6] = (m * 2)._m12_m00.x;
  Out[7] = all(m._m00_m00_m11 == float3(11, 11, 25));
}
