// A store through a swizzle changes only the named components.
// RUN: %execute
// EXEC: buffer In = uint 0..9
// EXEC: buffer Shared = uint 0 0 0 0
// EXEC: expect Shared = uint 2 4 1 3
// EXEC: expect Out = uint 8 2 9 7 3 2 1 0 1 2 6 5
StructuredBuffer<uint> In;
RWStructuredBuffer<uint4> Shared;
RWStructuredBuffer<uint4> Out;

[numthreads(2, 1, 1)]
void main(uint lane : SV_GroupIndex) {
  // Neither invocation may write back the other's half.
  if (lane == 0) {
    Shared[0].zx = uint2(In[1], In[2]);
    return;
  }
  Shared[0].wy = uint2(In[3], In[4]);

  uint4 v = uint4(In[1], In[2], In[3], In[4]);
  v.wzx.xz = uint2(In[7], In[8]);
  v.yzx[In[1]] = In[9];
  Out[0] = v;

  v.wzyx = uint4(In[0], In[1], In[2], In[3]);
  Out[1] = v;

  uint2x2 m = {In[1], In[2], In[3], In[4]};
  m._m11_m10 = uint2(In[5], In[0]);
  m._m00_m10[In[1]] = In[6];
  Out[2] = (uint4)m;
}
