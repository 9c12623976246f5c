// With COMBINED, each texture holds its sampler, and methods take none.
#ifdef COMBINED
#define TEXTURE(Shape) vk::SampledTexture##Shape
#define WITH(Sampler)
#define SampledTextureCube SampledTextureCUBE
#else
#define TEXTURE(Shape) Texture##Shape
#define WITH(Sampler) Sampler,
#endif
