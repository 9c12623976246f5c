// RUN: %execute
// EXEC: texture Line size=8 mips=3
// EXEC: texture Lines size=8 layers=3
// EXEC: texture Plane size=8x4 mips=2
// EXEC: texture Planes size=8x4 layers=3 mips=3
// EXEC: texture Volume size=8x4x2 mips=2
// EXEC: texture Cube size=4x4
// EXEC: texture Cubes size=4x4 layers=12
// EXEC: texture Samples size=3x2 layers=5 samples=4 = 0 0 0 0
// EXEC: texture Storage size=5x6x7
// EXEC: buffer Typed = float 0*12
// EXEC: expect Out = float
#include "Inputs/put.hlsli"

Texture1D Line;
Texture1DArray Lines;
Texture2D Plane;
Texture2DArray Planes;
Texture3D Volume;
TextureCube Cube;
TextureCubeArray Cubes;
Texture2DMSArray<float4> Samples;
RWTexture3D<float> Storage;
Buffer<float4> Typed;

[numthreads(1, 1, 1)]
void main() {
  uint4 size;
  Line.GetDimensions(1, size.x, size.y);
  put(size.xy); // EXEC: 4 3
  Lines.GetDimensions(size.x, size.y);
  put(size.xy); // EXEC: 8 3
  Planes.GetDimensions(2, size.x, size.y, size.z, size.w);
  put(size); // EXEC: 2 1 3 3
  Volume.GetDimensions(1, size.x, size.y, size.z, size.w);
  put(size); // EXEC: 4 2 1 2
  Cube.GetDimensions(size.x, size.y);
  put(size.xy); // EXEC: 4 4
  Cubes.GetDimensions(size.x, size.y, size.z);
  put(size.xyz); // EXEC: 4 4 2
  Samples.GetDimensions(size.x, size.y, size.z, size.w);
  put(size); // EXEC: 3 2 5 4
  Storage.GetDimensions(size.x, size.y, size.z);
  put(size.xyz); // EXEC: 5 6 7
  Typed.GetDimensions(size.x);
  put(size.x); // EXEC: 3

  float width, height;
  Plane.GetDimensions(width, height);
  put(height / width); // EXEC: 0.5

  // The standard pattern, from the pixel's center.
  put(Samples.GetSamplePosition(v(0))); // EXEC: -0.125 -0.375
  put(Samples.GetSamplePosition(v(3))); // EXEC: 0.125 0.375
  put(Samples.GetSamplePosition(v(4))); // EXEC: 0 0
}
