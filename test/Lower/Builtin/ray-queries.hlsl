// The instance doubles lengths and moves its triangles to z = 5 and z = 9.
// RUN: %execute -T cs_6_5 -fspv-target-env=vulkan1.2
// EXEC: scene World id=7 hit-group=3 scale=2 at=1,0,5
// EXEC:   0 0 2  1 0 2  0 1 2
// EXEC:   0 0 0  1 0 0  0 1 0
// EXEC: expect Out tolerance=1e-5 = float
#include "Inputs/put.hlsli"

RaytracingAccelerationStructure World;

[numthreads(1, 1, 1)]
void main() {
  RayDesc ray = {float3(1.5, 1, 0), 0.25, float3(0, 0, 1), 100};
  RayQuery<RAY_FLAG_FORCE_OPAQUE> nearest;
  nearest.TraceRayInline(World, RAY_FLAG_NONE, 0xff, ray);
  put(nearest.Proceed());                     // EXEC: 0
  put(nearest.RayFlags());                    // EXEC: 1
  put(nearest.RayTMin());                     // EXEC: 0.25
  put(nearest.WorldRayOrigin());              // EXEC: 1.5 1 0
  put(nearest.WorldRayDirection());           // EXEC: 0 0 1
  put(nearest.CommittedStatus() == COMMITTED_TRIANGLE_HIT); // EXEC: 1
  put(nearest.CommittedRayT());               // EXEC: 5
  put(nearest.CommittedPrimitiveIndex());     // EXEC: 1
  put(nearest.CommittedGeometryIndex());      // EXEC: 0
  put(nearest.CommittedInstanceIndex());      // EXEC: 0
  put(nearest.CommittedInstanceID());         // EXEC: 7
  put(nearest.CommittedInstanceContributionToHitGroupIndex()); // EXEC: 3
  put(nearest.CommittedTriangleBarycentrics()); // EXEC: 0.25 0.5
  put(nearest.CommittedTriangleFrontFace());  // EXEC: 0
  put(nearest.CommittedObjectRayOrigin());    // EXEC: 0.25 0.5 -2.5
  put(nearest.CommittedObjectRayDirection()); // EXEC: 0 0 0.5
  put(nearest.CommittedObjectToWorld3x4());   // EXEC: 2 0 0 1  0 2 0 0  0 0 2 5
  put(nearest.CommittedObjectToWorld4x3()[3]); // EXEC: 1 0 5
  put(nearest.CommittedWorldToObject3x4()[2]); // EXEC: 0 0 0.5 -2.5
  put(nearest.CommittedWorldToObject4x3()[3]); // EXEC: -0.5 0 -2.5

  // From between the two, towards the second.
  ray.Origin.z = 8;
  ray.Direction.z = -1;
  RayQuery<RAY_FLAG_NONE> query;
  query.TraceRayInline(World, RAY_FLAG_FORCE_NON_OPAQUE, 0xff, ray);
  put(query.Proceed());                       // EXEC: 1
  put(query.CommittedStatus() == COMMITTED_NOTHING); // EXEC: 1
  put(query.CandidateType() == CANDIDATE_NON_OPAQUE_TRIANGLE); // EXEC: 1
  put(query.CandidateTriangleRayT());         // EXEC: 3
  put(query.CandidatePrimitiveIndex());       // EXEC: 1
  put(query.CandidateGeometryIndex());        // EXEC: 0
  put(query.CandidateInstanceIndex());        // EXEC: 0
  put(query.CandidateInstanceID());           // EXEC: 7
  put(query.CandidateInstanceContributionToHitGroupIndex()); // EXEC: 3
  put(query.CandidateTriangleBarycentrics()); // EXEC: 0.25 0.5
  put(query.CandidateTriangleFrontFace());    // EXEC: 1
  put(query.CandidateObjectRayOrigin());      // EXEC: 0.25 0.5 1.5
  put(query.CandidateObjectRayDirection());   // EXEC: 0 0 -0.5
  put(query.CandidateObjectToWorld3x4()[2]);  // EXEC: 0 0 2 5
  put(query.CandidateObjectToWorld4x3()[3]);  // EXEC: 1 0 5
  put(query.CandidateWorldToObject3x4()[0]);  // EXEC: 0.5 0 0 -0.5
  put(query.CandidateWorldToObject4x3()[3]);  // EXEC: -0.5 0 -2.5
  query.CommitNonOpaqueTriangleHit();
  put(query.Proceed());                       // EXEC: 0
  put(query.CommittedRayT());                 // EXEC: 3

  // Aborting leaves the second of two candidates unvisited.
  ray.Origin.z = 10;
  query.TraceRayInline(World, RAY_FLAG_FORCE_NON_OPAQUE, 0xff, ray);
  put(query.Proceed()); // EXEC: 1
  query.Abort();
  put(query.Proceed()); // EXEC: 0
}
