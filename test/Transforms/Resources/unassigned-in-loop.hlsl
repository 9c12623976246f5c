// Resources that a loop only passes around are as unassigned after it as before.
// RUN: %hlslspv -T ps_6_0 -verify %s -Fo %t.spv
// RUN: %hlslspv -T ps_6_0 -O0 -verify %s -Fo %t.spv
Texture2D Assigned;

float4 main(int n : N) : SV_Target {
  Texture2D a, b, c = Assigned;
  for (int i = 0; i < n; ++i) {
    Texture2D old = a;
    a = b;
    b = old;
  }
  if (n > 3)
    c = a;
  Texture2D either = n == 1 ? a : b;
  float4 sum = 0;
  if (n != 2) {
    sum = a.Load(0);       // expected-warning {{assigned}}
    sum += either.Load(1); // expected-warning {{assigned}}
  }
  return sum + c.Load(2);
}
