// D3D's bytes in types that Vulkan 1.0 accepts with no layout feature.
// RUN: %execute -fvk-use-dx-layout -fvk-portable-layout
// RUN: %hlslspv -T cs_6_0 %s -fvk-use-dx-layout -fvk-portable-layout -Fo %t.spv
// RUN: spirv-val --target-env vulkan1.0 %t.spv
// RUN: %hlslspv -T cs_6_0 %s -fvk-use-dx-layout -Fo %t.spv
// RUN: not spirv-val --target-env vulkan1.0 %t.spv
// EXEC: buffer Tight = float 0..31
// EXEC: buffer Points = float 0..11
// EXEC: buffer Counts = uint 10..17
// EXEC: expect Out = float 1 4 16 3 2 8 17 7 3 12 18 11 13 23
// EXEC: expect Counts = uint 10 11 12 13 14 16 18 20
cbuffer Tight {
  float lead;
  float3 offset4;
  float array[3];
  float arrayTail;
  float3x2 mat;
  float matrixTail;
};
struct Count { uint total; uint3 each; };

StructuredBuffer<float3> Points;
RWStructuredBuffer<Count> Counts;
RWStructuredBuffer<float> Out;

[numthreads(3, 1, 1)]
void main(uint i : SV_GroupIndex) {
  Out[4 * i] = offset4[i];
  Out[4 * i + 1] = array[i];
  Out[4 * i + 2] = mat[i][0];
  Out[4 * i + 3] = Points[i + 1][i];
  Out[12] = arrayTail;
  Out[13] = matrixTail;
  InterlockedAdd(Counts[1].each[i], i + 1);
}
