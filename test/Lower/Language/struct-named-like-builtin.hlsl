// User structs in a namespace are ordinary structs even when they share a name with a built-in type.
// RUN: %execute
// EXEC: buffer @0:1 = uint 0..4095
// EXEC: expect Out = uint 12 9 15
[[vk::binding(0)]] RWStructuredBuffer<uint> Out;
[[vk::binding(1)]] StructuredBuffer<uint> In;

namespace soft {
struct RayQuery {
  uint steps;
  uint reach(uint stride) { return steps * stride; }
};

struct SamplerState {
  uint wrap;
};

template <typename T>
struct Texture2D {
  T texels[2];
};
}

[numthreads(1, 1, 1)]
void main() {
  soft::RayQuery query = {In[4]};
  soft::SamplerState state = {In[9]};
  soft::Texture2D<uint> image = {In[14], In[15]};
  Out[0] = query.reach(3);
  Out[1] = state.wrap;
  Out[2] = image.texels[In[1]];
}
