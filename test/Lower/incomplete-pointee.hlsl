// RUN: %hlslspv -T cs_6_0 -verify %s -Fo %t.spv

struct Node; // expected-error {{type 'Node' is used, but never defined}}

[numthreads(1, 1, 1)] void main() {
  vk::BufferPointer<Node> first = vk::BufferPointer<Node>(0ull);
}
