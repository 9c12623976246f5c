// The interpreter of generated programs objects to what a driver may let pass. In[i] holds i.
// DEFINE: %{entry} =
// DEFINE: %{run} = %hlslspv -T cs_6_0 -O0 -no-warnings -E %{entry} %s -Fo %t.spv \
// DEFINE:   && %python -B %S/Inputs/interpret.py %t.spv 0 \
// DEFINE:   | FileCheck %s --check-prefix=%{entry}

StructuredBuffer<uint> In;
RWStructuredBuffer<uint> Out;

// REDEFINE: %{entry} = Defined
// RUN: %{run}
// Defined: as expected
[numthreads(1, 1, 1)] void Defined() { Out[0] = In[0] / In[1]; }

// REDEFINE: %{entry} = Unset
// RUN: %{run}
// Unset: error: the interpreter got
[numthreads(1, 1, 1)] void Unset() {
  uint unset;
  Out[0] = unset;
}

// REDEFINE: %{entry} = Division
// RUN: %{run}
// Division: error: the interpreter met division of 1 by 0
[numthreads(1, 1, 1)] void Division() { Out[0] = In[1] / In[0] * In[0]; }

// REDEFINE: %{entry} = Index
// RUN: %{run}
// Index: error: the interpreter met index 2 into 2 elements
[numthreads(1, 1, 1)] void Index() {
  uint zeros[2] = {0, 0};
  Out[0] = zeros[In[2]];
}
