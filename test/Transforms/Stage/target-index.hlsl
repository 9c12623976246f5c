// RUN: %hlslspv -T ps_6_0 %s -Fo %t.spv -verify
void main(out float4 last : SV_Target7,
          out float4 beyond : SV_Target8 // expected-error {{'SV_Target8' must be one of SV_Target0 to SV_Target7}}
) {
  last = beyond = 0;
}
