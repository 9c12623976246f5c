// A counter goes wherever its buffer goes.
// RUN: %execute
// EXEC: buffer In = uint 0..3
// EXEC: expect Even = uint 0 2
// EXEC: expect Odd = uint 1 0
// EXEC: expect counter.var.Even = int 2
// EXEC: expect counter.var.Odd = int 1
StructuredBuffer<uint> In;
AppendStructuredBuffer<uint> Even, Odd;

struct Sinks {
  AppendStructuredBuffer<uint> ByParity[2];
};

void put(Sinks all, uint value) { all.ByParity[value & 1].Append(value); }

[numthreads(1, 1, 1)]
void main() {
  Sinks all = {Even, Odd};
  for (uint i = 0; i < In[3]; ++i)
    put(all, i);
}
