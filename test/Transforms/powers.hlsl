// `pow` has DXIL's result for a base that is negative or 0, however the exponent
// becomes known.
// RUN: %execute(NEW)
// RUN: %execute(OLD) -HV 2016 -DOLD
// RUN: %hlslspv -T cs_6_0 -E folded %s | FileCheck %s --implicit-check-not=Pow
// RUN: %hlslspv -T cs_6_0 -E unknown %s | FileCheck %s --check-prefix=UNKNOWN
// RUN: %hlslspv -T cs_6_0 -E unknown -O0 %s | FileCheck %s --check-prefix=UNKNOWN
// EXEC: buffer In = float -3 0 4
// EXEC: expect Out tolerance=1e-5 = float 9 9 9 9 10  1 1 1  9 1 2  9 1  -8 16 -0.5 1 0 1 -27 2  1 1 1 0.015625
// OLD:  -3 -27 81 -0.333333 0.111111 -27 -243 2
// NEW:  0*8
StructuredBuffer<float> In;
RWStructuredBuffer<float> Out;

float power(float x, float e) { return pow(x, e); }
[noinline] float kept(float x, float e) { return pow(x, e); }

static uint Count;
void put(float x) { Out[Count++] = x; }

[numthreads(1, 1, 1)]
void main() {
  float x = In[0], zero = In[1], two = 2, none = 0;
  put(pow(x, 2));
  put(pow(x, two));
  put(power(x, 2));
  put(kept(x, 2));
  float sum = 0;
  [unroll] for (int i = 0; i <= 2; i += 2)
    sum += pow(x, i);
  put(sum);

  put(pow(x, 0));
  put(pow(zero, none));
  put(kept(zero, 0));

  float3 mixed = pow(float3(x, zero, In[2]), float3(2, 0, 0.5));
  put(mixed.x), put(mixed.y), put(mixed.z);
  put(pow(float2x2(1, 2, x, 4), two)._m10);
  put(lit(1, zero, 0).z);

  put(pow(-2.0, 3.0));
  put(pow(-2.0, 4.0));
  put(pow(-2.0, -1.0));
  put(pow(0.0, 0.0));
  put(pow(0.0, 3.0));
  put(asuint(pow(0.0, -1.0)) == 0x7f800000);
  float2 both = pow(float2(-3, 4), float2(3, 0.5));
  put(both.x), put(both.y);

  put(asuint(pow(zero, -1.5)) == 0x7f800000);
  put(asuint(kept(zero, x / 2)) == 0x7f800000);
  float2 poles = pow(float2(zero, In[2]), x);
  put(asuint(poles.x) == 0x7f800000), put(poles.y);

#ifdef OLD
  put(pow(x, 1));
  put(pow(x, 3));
  put(power(x, 4));
  put(pow(x, -1));
  put(power(x, -2));
  put(kept(x, 3));
  put(pow(x.xx, 5).y);
  put(kept(In[2], 0.5));
#endif
}

// CHECK-COUNT-3: OpFMul
[numthreads(1, 1, 1)]
void folded() {
  float two = 2;
  Out[0] = pow(In[0], 2);
  Out[1] = pow(In[1], two);
  Out[2] = power(In[2], 2);
}

// Only the test for 0 is left.
// UNKNOWN:     Pow
// UNKNOWN:     OpSelect
// UNKNOWN-NOT: OpSelect
[numthreads(1, 1, 1)]
void unknown() { Out[0] = pow(In[0], In[1] + 1); }
