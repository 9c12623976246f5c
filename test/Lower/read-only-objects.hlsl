// A method that writes its object works on a copy of a read-only one.
// RUN: %execute
// EXEC: buffer Constants = uint 10
// EXEC: buffer In = uint 20
// EXEC: expect In = uint 20
// EXEC: expect Out = uint 12 10 22 20 22 20
struct Counter {
  uint count;
  void step() { ++count; }
  uint stepTwice() {
    step();
    step();
    return count;
  }
};

cbuffer Constants { Counter Uniform; }
StructuredBuffer<Counter> In;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Uniform.stepTwice();
  Out[1] = Uniform.count;
  Out[2] = In[0].stepTwice();
  Out[3] = In[0].count;
  const Counter local = In[0];
  Out[4] = local.stepTwice();
  Out[5] = local.count;
}
