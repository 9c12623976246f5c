// A constant table is an initializer, not a run of stores.
// RUN: %execute
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s --implicit-check-not=OpCompositeConstruct
// EXEC: buffer In = uint 1 2
// EXEC: expect Out = float 4 -0.5 30
struct Tap {
  float2 offset;
  float weight;
};
static const Tap Taps[] = {{1, 2, 0.25}, {float2(3, 4), -0.5}};
StructuredBuffer<uint> In;
RWStructuredBuffer<float> Out;

// CHECK:         OpConstantComposite %Tap
// CHECK:         OpFunction
// CHECK-COUNT-3: OpStore
// CHECK-NOT:     OpStore
[numthreads(1, 1, 1)]
void main() {
  const float tens[3] = {10, 2 * 10, 30};
  Out[0] = Taps[In[0]].offset.y;
  Out[1] = Taps[In[0]].weight;
  Out[2] = tens[In[1]];
}
