// RUN: %execute -T cs_6_2 -enable-16bit-types
// RUN: %execute -T cs_6_2 -enable-16bit-types -DFOLD
// EXEC: expect Out = uint64
#define RESULT uint64_t
#include "Inputs/put.hlsli"

[numthreads(1, 1, 1)]
void main() {
  put(countbits(v(uint3(0, 0xf0f1, ~0u))));  // EXEC: 0 9 32
  put(countbits(v((int16_t)-1)));            // EXEC: 16
  put(countbits(v(0xff00000001ull)));        // EXEC: 9

  put(firstbitlow(v(uint2(0x50, 0))));       // EXEC: 4 0xffffffff
  put(firstbitlow(v((uint16_t)0x8000)));     // EXEC: 15
  put(firstbitlow(v(uint64_t3(0x500000000ull, 0x100000002ull, 0)))); // EXEC: 32 1 0xffffffff

  // Of a negative number, the highest bit that is 0.
  put(firstbithigh(v(uint3(0x50, ~0u, 0)))); // EXEC: 6 31 0xffffffff
  put(firstbithigh(v(int3(0x50, -0x51, -1)))); // EXEC: 6 6 0xffffffff
  put(firstbithigh(v((uint16_t)0x8000)));    // EXEC: 15
  put(firstbithigh(v((int16_t)-9)));         // EXEC: 3
  put(firstbithigh(v(uint64_t3(0x500000000ull, 9, 0)))); // EXEC: 34 3 0xffffffff
  put(firstbithigh(v(int64_t2(-0x500000000ll, -9))));    // EXEC: 34 3

  put(reversebits(v(0x12345678u)));          // EXEC: 0x1e6a2c48
  put(reversebits(v((uint16_t)0x1234)));     // EXEC: 0x2c48
  put(reversebits(v(0x300000001ull)));       // EXEC: 0x80000000c0000000

  put(AddUint64(v(uint4(~0u, 1, 2, 3)), v(uint4(2, 10, 20, 30)))); // EXEC: 1 12 22 33
  // Against the bytes 2 0 5 10; the zero is left out.
  put(msad4(v(0x0a050002u), v(uint2(0x04030201, 0x08070605)), v(uint4(100, 200, 300, 400))));
  // EXEC: 109 206 305 406
}
