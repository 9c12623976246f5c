// RUN: %hlslspv -T cs_6_0 %s -DROWS=32 -Fo %t.spv
// RUN: %hlslspv -T cs_6_0 %s -DROWS=33 -Fo %t.spv -verify

[numthreads(32, ROWS, 1)] void main() {} // expected-error {{more than 1024 threads}}
