// The evaluator and the folder give the same bits, whatever the host: those of
// D3D, with one NaN.
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// RUN: %hlslspv -T cs_6_0 -DTHROUGH_CALL %s | FileCheck %s
RWStructuredBuffer<uint> Out;

#ifdef THROUGH_CALL
template <typename T> T pass(T x) { return x; }
#else
#define pass(x) (x)
#endif

[numthreads(1, 1, 1)]
void main() {
  // CHECK: OpStore {{%.+}} %uint_2147483647
  Out[0] = (int)pass(3e9f);
  // CHECK: OpStore {{%.+}} %uint_0
  Out[1] = (uint)pass(-1.0f);
  // CHECK: OpStore {{%.+}} %uint_2147483648
  Out[2] = pass(int(-2147483648)) / -1;
  // CHECK-COUNT-4: OpStore {{%.+}} %uint_2143289344
  Out[3] = asuint(pass(1.0f) % 0.0f);
  Out[4] = asuint(pass(0.0f) / 0.0f);
  Out[5] = asuint(pass(1.#INF) - 1.#INF);
  Out[6] = asuint(sqrt(pass(-1.0)));
  // A signaling NaN keeps its bits.
  // CHECK: OpStore {{%.+}} %uint_2139095041
  Out[7] = asuint(pass(asfloat(0x7F800001)));
  // CHECK: OpStore {{%.+}} %uint_1062693540
  Out[8] = asuint(sin(pass(1.0)));
  // CHECK: OpStore {{%.+}} %uint_1000
  Out[9] = pow(pass(10.0), 3);
  // CHECK: OpStore {{%.+}} %uint_8
  Out[10] = -pow(pass(-2.0), 3);
  // CHECK: OpStore {{%.+}} %uint_5
  Out[11] = pow(pass(0.0), 2.5) + 5;
  // CHECK: OpStore {{%.+}} %uint_4286578688
  Out[12] = asuint(log2(pass(0.0)));
}
