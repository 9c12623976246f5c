// A conditional operand is branch-free only if it cannot fault.
// RUN: %hlslspv -T ps_6_0 -E safe -O0 %s | FileCheck %s --check-prefix=SAFE --implicit-check-not=OpBranchConditional
// RUN: %hlslspv -T ps_6_0 -E guarded %s | FileCheck %s --check-prefix=GUARDED
StructuredBuffer<float> Data;

// SAFE: OpLogicalAnd
// SAFE: OpSelect
float safe(float a : A, float b : B) : SV_Target {
  return a > 0 && b > 0 ? abs(a) : a + b;
}

// GUARDED:      OpBranchConditional
// GUARDED:      OpAccessChain {{.*}} %Data
// GUARDED-NEXT: OpLoad
float guarded(uint index : A) : SV_Target {
  return index < 4 ? Data[index] : 0;
}
