// RUN: %hlslspv -T cs_6_0 -verify %s -Fo %t.spv

struct Node; // expected-error {{'Node' cannot be compiled to SPIR-V}}

[numthreads(1, 1, 1)] void main() {
  vk::BufferPointer<Node> first = vk::BufferPointer<Node>(0ull);
}
