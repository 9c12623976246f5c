// RUN: %hlslspv -T ps_6_0 -fspv-target-env=vulkan1.1 -Zi %s | FileCheck %s --check-prefixes=NAME,TEXT,TOOL,LINE
// RUN: %hlslspv -T ps_6_0 -fspv-debug=line %s | FileCheck %s --check-prefixes=NAME,TEXT,LINE
// RUN: %hlslspv -T ps_6_0 -fspv-debug=file %s | FileCheck %s --check-prefix=NAME --implicit-check-not=OpLine --implicit-check-not=squared
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s --check-prefix=NONE --implicit-check-not=OpLine --implicit-check-not=OpString

// NAME: {{^ *}}[[MAIN:%.+]] = OpString "{{.*}}lines.hlsl"
// LINE: {{^ *}}[[HEADER:%.+]] = OpString "{{.*}}falloff.hlsli"
// LINE: {{^ *}}[[RENAMED:%.+]] = OpString "generated.src"
// NAME: OpSource HLSL 600 [[MAIN]]
// NONE: OpSource HLSL 600{{$}}
// TEXT: {{^}}float main(
// TEXT: {{^ *}}OpSource HLSL 600 [[HEADER]] "float falloff
// TOOL: OpModuleProcessed "hlslspv
// TOOL: OpModuleProcessed "{{.*}}-Zi
#include "Inputs/falloff.hlsli"

float main(float distance : D) : SV_Target {
  // LINE: OpLine [[HEADER]] 2
  // LINE-NEXT: OpFMul
  // LINE: OpLine [[MAIN]] [[@LINE+2]] 17
  // LINE-NEXT: Sqrt
  float light = sqrt(falloff(distance));
#line 500 "generated.src"
  // LINE: OpLine [[RENAMED]] 502
  // LINE-NEXT: Sin
  return sin(light);
}
