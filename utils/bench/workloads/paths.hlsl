// A path tracer: structs passed by value, out parameters and early returns.
#include "workload.hlsli"

struct Ray { float3 origin, direction; };
struct Material { float3 albedo; float roughness, glow; };
struct Sphere { float3 center; float radius; Material material; };
struct Hit { float distance; float3 normal; Material material; };

static const uint SphereCount = 6;
static const Sphere Spheres[SphereCount] = {
    {0, -100, 4, 99, 0.7, 0.7, 0.7, 1, 0},  {-2, 0, 5, 1, 0.9, 0.2, 0.2, 0.8, 0},
    {0, 0, 5, 1, 0.9, 0.9, 0.9, 0.05, 0},   {2, 0, 5, 1, 0.2, 0.3, 0.9, 0.4, 0},
    {0, 4, 5, 1.5, 1, 1, 1, 1, 6},          {1, -0.6, 3, 0.4, 0.3, 0.9, 0.3, 0.2, 0}};

bool intersect(Sphere sphere, Ray ray, inout Hit hit) {
  float3 offset = ray.origin - sphere.center;
  float middle = -dot(offset, ray.direction);
  float spread = middle * middle - dot(offset, offset) + sphere.radius * sphere.radius;
  if (spread < 0)
    return false;
  float distance = middle - sqrt(spread);
  if (distance < 0.001 || distance > hit.distance)
    return false;
  hit.distance = distance;
  hit.normal = (offset + distance * ray.direction) / sphere.radius;
  hit.material = sphere.material;
  return true;
}

bool trace(Ray ray, out Hit hit) {
  hit = (Hit)0;
  hit.distance = 1e9;
  bool found = false;
  for (uint i = 0; i < SphereCount; ++i)
    found |= intersect(Spheres[i], ray, hit);
  return found;
}

Ray bounce(Ray ray, Hit hit, inout uint state) {
  float3 jitter;
  jitter.x = random(state);
  jitter.y = random(state);
  jitter.z = random(state);
  float3 diffuse = hit.normal + normalize(jitter - 0.5);
  ray.origin += hit.distance * ray.direction;
  ray.direction =
      normalize(lerp(reflect(ray.direction, hit.normal), diffuse, hit.material.roughness));
  return ray;
}

float3 radiance(Ray ray, inout uint state) {
  float3 weight = 1;
  for (uint depth = 0; depth < 4; ++depth) {
    Hit hit;
    if (!trace(ray, hit))
      return weight * lerp(1, float3(0.4, 0.6, 1), saturate(ray.direction.y));
    if (hit.material.glow > 0)
      return weight * hit.material.glow;
    weight *= hit.material.albedo;
    ray = bounce(ray, hit, state);
  }
  return 0;
}

float work(uint id, uint lane) {
  Ray ray = {0, 0, 0, normalize(float3(lane / 64.0 - 0.5, (id / 64 % 64) / 64.0 - 0.5, 0.8))};
  float3 sum = 0;
  for (uint round = 0; round < Rounds; ++round)
    sum += radiance(ray, id);
  return dot(sum, 1);
}
