// Bit-fields of every width wrap on writing and extend on reading.
// RUN: %execute -T cs_6_2 -enable-16bit-types
// EXEC: buffer In = int 0..40
// EXEC: expect Out = int 1 -3 0 13 -1 -8 40 3 3
StructuredBuffer<int> In;
RWStructuredBuffer<int> Out;

struct Fields {
  uint small : 3;
  int bias : 4;
  uint : 2;
  uint after : 5;
  int64_t wide : 40;
  int64_t top : 4;
  uint16_t narrow : 6;
  uint16_t last : 2;
};

[numthreads(1, 1, 1)]
void main() {
  Fields f = (Fields)0;
  Out[0] = f.small = In[9];
  f.bias = In[13];
  f.after = In[13];
  f.small += In[7];
  f.wide = -In[1];
  f.top = In[7];
  ++f.top;
  f.narrow = (uint16_t)In[40];
  f.last--;
  Out[1] = f.bias;
  Out[2] = f.small;
  Out[3] = f.after;
  Out[4] = (int)(f.wide >> 36);
  Out[5] = (int)f.top;
  Out[6] = f.narrow;
  Out[7] = f.last;
  Out[8] = ((Fields)In[11]).small;
}
