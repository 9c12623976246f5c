/// The buffers, images, samplers and scenes of one run, made as described.
#pragma once

#include "Session.h"
#include "Shader.h"

#include <map>

namespace hlslspv::run {

/// What a buffer or image holds, as the host sees it.
struct Contents {
  llvm::ArrayRef<uint8_t> Bytes;
  ScalarType Type;                   ///< Of values whose type is not given.
  const ImageShape *Shape = nullptr; ///< Null for a buffer.
};

class Resources {
public:
  /// Creates the buffers; the rest depends on how a shader declares it.
  Resources(Session &Work, const Description &D);

  /// The statement's bytes, with the addresses of buffers filled in.
  std::vector<uint8_t> bytesOf(const Statement &S, ScalarType Type) const;

  /// Null if the description has nothing for that name.
  const Buffer *findBuffer(llvm::StringRef Name) const;
  const Buffer &addZeroedBuffer(llvm::StringRef Name, size_t Size);
  VkBufferView createTexelView(llvm::StringRef Name, const ShaderResource &R);
  const Image &createTexture(const Statement &S, const ShaderResource &R);
  VkSampler createSampler(const Statement &S);
  /// An attachment, filled with the texel that the statement gives.
  const Image &createAttachment(const Statement &S, const ImageShape &Shape);

  /// Records the copies that bring the images back to the host.
  void download();
  std::optional<Contents> contents(llvm::StringRef Name) const;

  Session &Work;
  const Description &Desc;

private:
  const Image &addImage(const Statement &S, const ImageShape &Shape,
                        VkImageUsageFlags Usage);

  llvm::StringMap<Buffer> Buffers;
  llvm::StringMap<ScalarType> BufferTypes;
  std::map<llvm::StringRef, Image> Images;
};

/// Builds an acceleration structure with one instance of the shapes given.
VkAccelerationStructureKHR buildScene(Session &Work, const Statement &S);

} // namespace hlslspv::run
