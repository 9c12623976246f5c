// Hoisting keeps the meaning of loops, statics and default arguments.
// RUN: %execute
// EXEC: buffer In = uint 0..9
// EXEC: expect Out = uint 12 34 1234 5 3 6 23 23 12 12 1
RWStructuredBuffer<uint> Out;
StructuredBuffer<uint> In;

static uint ticket = In[0];
uint take() { return ++ticket; }

static uint first[2] = {take() * 10 + take(), take() * 10 + take()};

uint once() {
  static const uint kept = take() * 10 + take();
  return kept;
}

uint byDefault(uint value = take() * 10 + take()) { return value; }

[numthreads(1, 1, 1)]
void main() {
  Out[0] = first[0];
  Out[1] = first[1];

  // The step runs after `continue`, and not after `break`.
  ticket = In[0];
  uint digits = 0;
  for (uint i = 0; i < In[9]; ++i, digits = digits * 100 + take() * 10 + take()) {
    switch (i) {
    case 0:
      continue;
    default:
      break;
    }
    if (i == 2)
      break;
  }
  Out[2] = digits;

  // So does the condition of `do`: 0 + 1, 1 + 2, 2 + 3.
  ticket = In[0];
  uint rounds = 0, sum;
  do {
    if (++rounds < In[9])
      continue;
    break;
  } while ((sum = ticket + take()) < 5);
  Out[3] = sum;
  Out[4] = rounds;

  ticket = In[0];
  Out[5] = take() + (In[1] == 1 ? take() + take() : take());

  ticket = In[1];
  Out[6] = once();
  Out[7] = once();

  ticket = In[0];
  Out[8] = byDefault();
  ticket = In[0];
  Out[9] = byDefault() + ticket - 2;
  Out[10] = In[0] == 0 || take() > 0 ? ticket / 2 : 9;
}
