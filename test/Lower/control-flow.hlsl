// Loops and switches, with every way out of them.
// RUN: %execute
// EXEC: buffer In = uint 0..9
// EXEC: expect Out = uint 12 4 1 9 23 100 7 6
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

uint firstProduct(uint wanted) {
  for (uint a = 1; a < 5; ++a)
    for (uint b = a; b < 5; ++b)
      if (a * b == wanted)
        return a * 10 + b;
  return 100;
}

[numthreads(1, 1, 1)]
void main() {
  // `continue` runs the increment.
  for (uint i = 0; i < In[9]; ++i) {
    if (i & 1)
      continue;
    if (i > 6)
      break;
    Out[0] += i;
  }

  // `continue` runs the test of a `do`, whose body runs at least once.
  uint n = 0;
  do {
    continue;
  } while (++n < In[4]);
  Out[1] = n;
  do
    ++Out[2];
  while (In[0]);

  // In a switch, `continue` belongs to the loop and `break` to the switch.
  n = 0;
  while (true) {
    switch (In[n++]) {
    case 0:
    case 1:
      continue;
    case 2:
      break;
    default:
      Out[3] += 7;
    }
    ++Out[3];
    if (n > 3)
      break;
  }

  Out[4] = firstProduct(In[6]);
  Out[5] = firstProduct(In[7]);

  switch ((int)In[0] - 1) {
    uint skipped;
  case -1:
    skipped = 7;
    Out[6] = skipped;
  }

  n = In[3];
  while (uint left = n--)
    Out[7] += left;
}
