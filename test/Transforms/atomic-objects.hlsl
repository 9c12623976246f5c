// An atomic operation in a method needs an object that invocations share.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 -E onLocal -Wno-const-write -verify %s
// RUN: %hlslspv -T cs_6_0 -E onLocal -Od -Wno-const-write -verify %s
// RUN: %hlslspv -T cs_6_0 -E onStatic -Wno-const-write -verify %s
// RUN: %hlslspv -T cs_6_0 -E onReadOnly -Wno-const-write -verify %s
// RUN: %hlslspv -T cs_6_0 -E onConstant -Wno-const-write -verify %s
// EXEC: buffer Writable = int 0
// EXEC: expect Out = int 5 6 0 1
struct Counter {
  int count;
  int next() {
    int before;
    InterlockedAdd(count, 1, before); // expected-error {{turns out to be the invocation's own}}
    return before;
  }
};

RWStructuredBuffer<int> Out;
RWStructuredBuffer<Counter> Writable;
StructuredBuffer<Counter> ReadOnly;
ConstantBuffer<Counter> Constant;
static Counter Static;
groupshared Counter Shared;

int advance(inout Counter counter) { return counter.next(); }

[numthreads(1, 1, 1)] void main() {
  Shared.count = 5;
  Out[0] = Shared.next();
  Out[1] = Shared.count;
  Out[2] = advance(Writable[0]);
  Out[3] = Writable[0].count;
}
[numthreads(1, 1, 1)] void onLocal() {
  Counter local = {1};
  Out[0] = local.next();
}
[numthreads(1, 1, 1)] void onStatic() { Out[0] = Static.next(); }
[numthreads(1, 1, 1)] void onReadOnly() { Out[0] = ReadOnly[0].next(); }
[numthreads(1, 1, 1)] void onConstant() { Out[0] = Constant.next(); }
