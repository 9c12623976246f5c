// In a buffer this has padding and a bool of four bytes, unlike the C++ struct.
struct Particle {
  bool pinned;
  float3 position;
  float3 velocity;
};
