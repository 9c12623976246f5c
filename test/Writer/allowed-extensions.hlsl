// Naming one extension forbids the others, unless the environment has them built in.
// RUN: %hlslspv -T ps_6_1 %s | FileCheck %s --check-prefixes=CHECK,VIEW
// RUN: %hlslspv -T ps_6_1 -fspv-extension=KHR -fspv-extension=SPV_EXT_shader_stencil_export %s | FileCheck %s --check-prefixes=CHECK,VIEW
// RUN: %hlslspv -T ps_6_1 -fspv-extension=SPV_EXT_shader_stencil_export -fspv-target-env=vulkan1.1 %s | FileCheck %s --implicit-check-not=multiview
// RUN: %hlslspv -T ps_6_1 -fspv-extension=KHR -verify=stencil %s
// RUN: %hlslspv -T ps_6_1 -fspv-extension=SPV_EXT_shader_stencil_export -verify=view %s

// CHECK-DAG: OpExtension "SPV_EXT_shader_stencil_export"
// VIEW-DAG: OpExtension "SPV_KHR_multiview"
void main(uint view : SV_ViewID, // view-error {{add -fspv-extension=SPV_KHR_multiview}}
          out uint stencil : SV_StencilRef) { // stencil-error {{add -fspv-extension=SPV_EXT_shader_stencil_export}}
  stencil = view;
}
