// A conditional operand is branch-free only if it cannot fault.
// RUN: %hlslspv -T ps_6_0 -E safe -O0 %s | FileCheck %s --check-prefix=SAFE --implicit-check-not=OpBranchConditional
// RUN: %hlslspv -T ps_6_0 -E guarded %s | FileCheck %s --check-prefix=GUARDED
// RUN: %hlslspv -T ps_6_0 -E member %s | FileCheck %s --check-prefix=GUARDED
// RUN: %hlslspv -T ps_6_0 -E argument %s | FileCheck %s --check-prefix=GUARDED
struct Light {
  float power;
  float powerIf(bool present) { return present ? power : 0; }
};
RWStructuredBuffer<Light> Data;

// SAFE: OpLogicalAnd
// SAFE: OpSelect
float safe(float a : A, float b : B) : SV_Target {
  return a > 0 && b > 0 ? abs(a) : a + b;
}

// GUARDED-NOT: OpLoad %float
// GUARDED:     OpBranchConditional
// GUARDED:     OpLoad %float
float guarded(uint index : A) : SV_Target {
  return index < 4 ? Data[index].power : 0;
}

float member(uint index : A) : SV_Target { return Data[index].powerIf(index < 4); }

bool isLit(bool present, inout Light light) { return present && light.power > 0; }
float argument(uint index : A) : SV_Target { return isLit(index < 4, Data[index]); }
