// A buffer is chosen at run time, differently by each invocation.
// RUN: %execute
// EXEC: buffer A = uint 10..13
// EXEC: buffer B = uint 20..22
// EXEC: buffer C = uint 30..33
// EXEC: buffer Out = uint 0*12
// EXEC: expect Out = uint 10 21 4 3 30 21 40 51 11 31 20 10
// EXEC: expect First = uint 5 0
// EXEC: expect Second = uint 0 7
StructuredBuffer<uint> A, B, C;
RWStructuredBuffer<uint> Out;
RWByteAddressBuffer First, Second;

static StructuredBuffer<uint> Current;

struct Source {
  StructuredBuffer<uint> Data;
  uint Offset;
  uint read() { return Data[Offset]; }
};

StructuredBuffer<uint> pick(uint i) {
  if (i == 0)
    return C;
  return B;
}

[numthreads(2, 1, 1)]
void main(uint i : SV_GroupIndex) {
  StructuredBuffer<uint> local = A;
  if (i == 1)
    local = B;
  Out[i] = local[i];
  uint count, stride;
  local.GetDimensions(count, stride);
  Out[2 + i] = count;

  Current = pick(i);
  Out[4 + i] = Current[i];

  // The two swap in each iteration.
  StructuredBuffer<uint> front = A, back = C;
  uint sum = 0;
  for (uint k = 0; k < 2 + i; ++k) {
    sum += front[k / 2];
    StructuredBuffer<uint> old = front;
    front = back;
    back = old;
  }
  Out[6 + i] = sum;

  Source sources[2] = {{A, 1}, {C, 1}};
  Out[8 + i] = sources[i].read();

  StructuredBuffer<uint> slots[2] = {A, A};
  slots[i] = B;
  Out[10 + i] = slots[0][0];

  RWByteAddressBuffer target = First;
  if (i == 1)
    target = Second;
  target.InterlockedAdd(4 * i, 5 + 2 * i);
}
