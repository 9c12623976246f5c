// `discard` ends the invocation, unless the target can demote it to a helper.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s --check-prefix=KILL
// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.3 %s | FileCheck %s --check-prefix=DEMOTE
// RUN: %hlslspv -T ps_6_0 -fspv-extension=SPV_EXT_demote_to_helper_invocation %s | FileCheck %s --check-prefix=DEMOTE

// KILL:   OpKill
// DEMOTE: OpDemoteToHelperInvocation
float4 main(float4 color : COLOR) : SV_Target {
  if (color.a < 0.5)
    discard;
  return color;
}
