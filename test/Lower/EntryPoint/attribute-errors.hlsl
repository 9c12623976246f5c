// RUN: %hlslspv -T cs_6_0 -E NoSize -verify=size %s
// RUN: %hlslspv -T cs_6_6 -E Compute -verify=compute %s
// RUN: %hlslspv -T ps_6_0 -E Pixel -verify=pixel %s
// RUN: %hlslspv -T vs_6_0 -E Vertex -verify=vertex %s
// RUN: %hlslspv -T hs_6_0 -E Hull -verify=hull %s
// RUN: %hlslspv -T hs_6_0 -E NoFunction -verify=function %s

void NoSize() {} // size-error {{compute shaders need the attribute 'numthreads'}}

[numthreads(1, 0, 1)] // compute-error {{the arguments of 'numthreads' must be from 1 to}}
[earlydepthstencil]   // compute-warning {{'earlydepthstencil' has no effect on compute shaders}}
[WaveSize(32)]        // compute-warning {{SPIR-V cannot ask for a wave size}}
void Compute() {}

[[vk::stencil_ref_unchanged_front]]
[[vk::stencil_ref_less_equal_front]] // pixel-error {{cannot be combined with 'vk::stencil_ref_unchanged_front'}}
void Pixel() {}

float4 Plane;
[clipplanes(Plane)] // vertex-error {{'clipplanes' is not supported}}
void Vertex() {}

[partitioning("pow2")] // hull-error {{'partitioning' cannot be "pow2" here; it can be "integer", "fractional_even" or "fractional_odd"}}
[outputtopology("point")] [outputcontrolpoints(1)] [patchconstantfunc("Hull")]
void Hull() {}

[outputtopology("point")] [outputcontrolpoints(1)]
[patchconstantfunc("Absent")] // function-error {{patch-constant function 'Absent' is not defined}}
void NoFunction() {}
