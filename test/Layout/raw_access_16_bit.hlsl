// Templated 16-bit loads and stores reach either half of a word and leave the other half alone.
// RUN: %execute -T cs_6_2 -enable-16bit-types
// RUN: %execute -T cs_6_2 -enable-16bit-types -fvk-portable-layout
// EXEC: buffer Bytes = uint 0..4095
// EXEC: expect Out = uint 196613 5 3 3 6 0
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] RWByteAddressBuffer Bytes;

[numthreads(1, 1, 1)]
void main() {
  uint odd = Bytes.Load(88);
  Bytes.Store<uint16_t>(odd, uint16_t(3));
  Out[0] = Bytes.Load(20);
  Out[1] = Bytes.Load<uint16_t>(odd - 2);
  Out[2] = Bytes.Load<uint16_t>(odd);
  uint16_t3 run = Bytes.Load<uint16_t3>(odd);
  Out[3] = run.x;
  Out[4] = run.y;
  Out[5] = run.z;
}
