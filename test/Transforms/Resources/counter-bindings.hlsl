// A counter has its own binding, and travels with its buffer into functions.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// EXEC: buffer Source = uint 4 5 6
// EXEC: buffer counter.var.Source = uint 3
// EXEC: expect Sink = uint 6 5
// EXEC: expect counter.var.Sink = uint 2
// EXEC: expect counter.var.Source = uint 1
// EXEC: expect Out = uint 9
// EXEC: expect counter.var.Out = uint 1

// CHECK-DAG: %counter_var_Source Binding 1
ConsumeStructuredBuffer<uint> Source;
// CHECK-DAG: %counter_var_Sink Binding 9
[[vk::counter_binding(9)]] AppendStructuredBuffer<uint> Sink;
// CHECK-DAG: %Out Binding 3
// CHECK-DAG: %counter_var_Out Binding 4
RWStructuredBuffer<uint> Out;

void move(ConsumeStructuredBuffer<uint> from, AppendStructuredBuffer<uint> to) {
  to.Append(from.Consume());
}

[numthreads(1, 1, 1)]
void main() {
  move(Source, Sink);
  move(Source, Sink);
  Out[Out.IncrementCounter()] = 9;
}
