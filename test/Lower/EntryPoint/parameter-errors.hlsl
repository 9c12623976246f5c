// RUN: %hlslspv -T gs_6_0 -E Geometry -verify=geometry %s
// RUN: %hlslspv -T gs_6_0 -E Mixed -verify=mixed %s
// RUN: %hlslspv -T ms_6_5 -E Mesh -verify=mesh %s
// RUN: %hlslspv -T ms_6_5 -E Counts -verify=counts %s
// RUN: %hlslspv -T as_6_5 -E Amplify -verify=amplify %s
// RUN: %hlslspv -T lib_6_3 -DLIBRARY -verify=library %s
// RUN: %hlslspv -T lib_6_3 -DRAYS -fspv-target-env=vulkan1.2 -verify=rays %s

struct V {
  float4 position : SV_Position;
};

[maxvertexcount(1)]
float Geometry(            // geometry-error {{geometry shaders must return void}}
    triangle V corners[2], // geometry-error {{'corners' must be an array of 3}}
    PointStream<V> stream, // geometry-error {{'stream' must be an 'inout' parameter}}
    InputPatch<V, 3> patch // geometry-error {{geometry shaders cannot have a parameter like 'patch'}}
) { return 0; }

[maxvertexcount(1)]
void Mixed(point V a[1],
           line V b[2], // mixed-error {{only one kind of input primitive}}
           inout PointStream<V> c,
           inout LineStream<V> d // mixed-error {{only one kind of output stream}}
) {}

[outputtopology("line")] [numthreads(1, 1, 1)]
void Mesh(               // mesh-error {{mesh shaders need a parameter for the 'indices' array}}
    out vertices V a,    // mesh-error {{'a' must be an array}}
    out vertices V b[2]  // mesh-error {{only one 'vertices' array}}
) {}

[outputtopology("line")] [numthreads(1, 1, 1)]
void Counts( // counts-error {{'primitives' and 'indices' must have the same length}}
    out vertices V a[2], out primitives V b[2],
    out indices uint3 c[1] // counts-error {{'c' must be an array of uint2}}
) {}

[numthreads(1, 1, 1)]
void Amplify() {
  V local = (V)0;
  DispatchMesh(1, 1, 1, local); // amplify-error {{must be a whole groupshared variable}}
}

#ifdef LIBRARY
[shader("miss")] void Old(inout V v) {} // library-error {{ray tracing needs -fspv-target-env=vulkan1.1spirv1.4 or later}}
[shader("amplification")] void Early() {} // library-error {{amplification shaders need shader model 6.5 or later}}
#endif

#ifdef RAYS
[shader("miss")]
void Miss(V v,       // rays-error {{'v' must be an 'inout' parameter}}
          V extra) {} // rays-error {{miss shaders cannot have a parameter like 'extra'}}
#endif
