// A method may write a `const` variable, as in DXC. Of what the host gave, it gets a copy.
// RUN: %execute
// RUN: %verify %s
// EXEC: buffer Constants = uint 10
// EXEC: buffer In = uint 20
// EXEC: expect In = uint 20
// EXEC: expect Out = uint 12 10 22 20 22 22 5 7 7 6 3
struct Counter {
  uint count;
  uint get() { return count; }
  void step() { ++count; }
  uint stepTwice() {
    step();
    step();
    return count;
  }
};

struct Holder {
  Counter counter;
  void step() const { counter.step(); } // expected-warning {{later code sees the change}}
};

static const Counter Lasting = {2};
cbuffer Constants { Counter Uniform; }
StructuredBuffer<Counter> In;
RWStructuredBuffer<uint> Out;

void draw(const Counter c) {
  Out[6] = c.stepTwice(); // expected-warning {{later code sees the change}}
  Out[7] = c.stepTwice(); // expected-warning {{later code sees the change}}
}

[numthreads(1, 1, 1)]
void main() {
  Out[0] = Uniform.stepTwice(); // expected-warning {{'stepTwice' writes this read-only object; the change is lost}}
  Out[1] = Uniform.count;
  Out[2] = In[0].stepTwice(); // expected-warning {{the change is lost}}
  Out[3] = In[0].count;
  const Counter local = In[0];
  Out[4] = local.stepTwice(); // expected-warning {{later code sees the change}}
  Out[5] = local.count;
  const Counter known = {3};
  draw(known);
  Out[8] = Lasting.count + Lasting.stepTwice(); // expected-warning {{later code sees the change}}
  Out[8] += Lasting.get() - 3;
  const Holder holder = {4};
  holder.step(); // expected-warning {{later code sees the change}}
  holder.step(); // expected-warning {{later code sees the change}}
  Out[9] = holder.counter.count;
  Out[10] = known.get();
}
