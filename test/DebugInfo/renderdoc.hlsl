// Each variable shows its value to a debugger that reads the module as RenderDoc does.
// DEFINE: %{read} = %python %S/Inputs/read_as_renderdoc.py %s
// RUN: %hlslspv -T cs_6_0 -fspv-debug=vulkan %s | %{read}
// RUN: %hlslspv -T cs_6_0 -fspv-debug=vulkan -O0 %s | %{read}
StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

struct Pair {
  uint first, second;
};

// Each call has an array of its own, which stays in memory.
void lookUp(uint slot) {
  uint table[4] = {slot, 1, 2, 3};
  table[In[slot]] = 9;
  Out[slot] = table[In[slot + 1]]; // SHOWS: table
}

// The second call must not show what the first left in either scope.
void scale(uint slot, uint factor) {
  uint scaled = In[slot] * factor;
  {
    Out[slot] = scaled; // SHOWS: scaled
    scaled += 5;
    Out[slot + 1] = scaled; // SHOWS: scaled
  }
  Out[slot + 2] = scaled; // SHOWS: scaled
}

[noinline] void apart(uint slot) { scale(slot, 7); }

void leaveScopes() {
  uint outer = In[0] + 1;
  Pair pair;
  pair.first = In[1] + 2;
  pair.second = In[2] + 3;
  {
    uint middle = In[3] + 4;
    {
      outer *= 11;
      middle *= 12;
      pair.second *= 13;
    }
    Out[0] = middle; // SHOWS: middle
    Out[1] = outer; // SHOWS: outer
  }
  Out[2] = outer; // SHOWS: outer
  Out[3] = pair.first; // SHOWS: pair.0
  Out[4] = pair.second; // SHOWS: pair.1
}

void enterScopesAgain() {
  uint sum = In[4] + 1;
  [unroll] for (uint round = 0; round < 3; ++round) {
    {
      Out[10 + round] = sum; // SHOWS: sum
      sum *= 3;
    }
    Out[13 + round] = sum; // SHOWS: sum
    sum += 17;
  }
  Out[16] = sum; // SHOWS: sum
}

void branch(uint index) {
  uint chosen = In[5] + 1;
  if (index > 1) {
    chosen *= 5;
    Out[20] = chosen; // SHOWS: chosen
  } else {
    Out[21] = chosen; // SHOWS: chosen
  }
  Out[22] = chosen; // SHOWS: chosen
  for (uint step = 0; step < index; ++step) {
    Out[23] = chosen; // SHOWS: chosen
    switch (In[step]) {
    case 0: {
      chosen += 3;
      break;
    }
    case 1:
      Out[24] = chosen; // SHOWS: chosen
      chosen ^= 6;
      break;
    }
    Out[25] = chosen; // SHOWS: chosen
  }
  Out[26] = chosen; // SHOWS: chosen
}

// Early exits, which the optimizer turns into regions of its own.
void leaveEarly(uint index) {
  uint kept = In[6] + 1;
  if (index == 9)
    return;
  kept *= 3;
  [unroll] for (uint round = 0; round < 3; ++round) {
    if (In[round] == index)
      continue;
    kept += In[7];
    if (kept == 5)
      return;
    Out[50] = kept; // SHOWS: kept
    if (kept == 6)
      break;
  }
  Out[51] = kept; // SHOWS: kept
}

[numthreads(4, 1, 1)] void main(uint index : SV_GroupIndex) {
  lookUp(30);
  lookUp(32);
  scale(40, 3);
  scale(44, 5);
  apart(48);
  leaveScopes();
  enterScopesAgain();
  branch(index);
  leaveEarly(index);
  leaveEarly(index + 1);
}
