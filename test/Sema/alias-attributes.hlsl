// An alias template's attributes reach what is declared with it.
// RUN: %hlslspv -T cs_6_0 %s | FileCheck %s
// CHECK: OpCapability Int8

template <class T> using Wide [[vk::ext_capability(/*Int8*/ 39)]] = T;
RWStructuredBuffer<uint> Out;

[numthreads(1, 1, 1)] void main() {
  Wide<uint> value = 1;
  Out[0] = value;
}
