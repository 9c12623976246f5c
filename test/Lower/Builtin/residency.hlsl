// lavapipe runs these only on sparse images, and ignores the clamp.
// RUN: %hlslspv -T ps_6_0 %s | FileCheck %s
Texture2D<float> Plane;
SamplerState Point;
SamplerComparisonState Less;

float main(float2 at : AT) : SV_Target {
  uint status;
  // CHECK: [[BOTH:%.+]] = OpImageSparseSampleImplicitLod {{.*}}MinLod {{.*}}%float_2
  // CHECK: [[STATUS:%.+]] = OpCompositeExtract %uint [[BOTH]] 0
  // CHECK: OpImageSparseTexelsResident %bool [[STATUS]]
  float sum = Plane.Sample(Point, at, int2(1, 0), 2, status);
  sum += CheckAccessFullyMapped(status);
  // CHECK: OpImageSampleExplicitLod {{.*}} Grad|ConstOffset|MinLod {{.*}}%float_3
  sum += Plane.SampleGrad(Point, at, at, at, int2(1, 0), 3);
  // CHECK: OpImageSparseFetch
  sum += Plane.Load(int3(at, 0), int2(1, 0), status);
  // Of four gathers, the first that is not resident gives the status.
  // CHECK: [[FIRST:%.+]] = OpImageSparseGather
  // CHECK: [[OLD:%.+]] = OpCompositeExtract %uint [[FIRST]] 0
  // CHECK: [[RESIDENT:%.+]] = OpImageSparseTexelsResident %bool [[OLD]]
  // CHECK: OpSelect %uint [[RESIDENT]] {{%.+}} [[OLD]]
  // CHECK-COUNT-2: OpSelect %uint
  sum += Plane.GatherRed(Point, at, int2(at), 0, 1, 2, status).x;
  sum += CheckAccessFullyMapped(status);
  // CHECK: OpImageSparseDrefGather
  return sum + Plane.GatherCmp(Less, at, 0.5, int2(1, 0), status).x;
}
