/// What a shader is compiled for: its stage and model, the target environment
/// and the SPIR-V extensions that it may use.
#pragma once

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace hlslspv {

/// The order gives the values of the `__SHADER_STAGE_*` macros.
enum class ShaderStage : uint8_t {
  Pixel,
  Vertex,
  Geometry,
  Hull,
  Domain,
  Compute,
  Library,
  RayGeneration,
  Intersection,
  AnyHit,
  ClosestHit,
  Miss,
  Callable,
  Mesh,
  Amplification,
  Node,
};

/// The name in `[shader("...")]` and in messages: "pixel", "closesthit".
llvm::StringRef stageName(ShaderStage Stage);
std::optional<ShaderStage> parseStageName(llvm::StringRef Name);

/// How a profile for the stage starts: "ps", or "lib" for a stage without one.
llvm::StringRef profilePrefix(ShaderStage Stage);
/// Library for "lib".
std::optional<ShaderStage> parseProfilePrefix(llvm::StringRef Prefix);

bool isRayTracingStage(ShaderStage Stage);

/// A version of the shader model, SPIR-V or Vulkan: `Model >= Version{6, 6}`.
struct Version {
  unsigned Major = 0;
  unsigned Minor = 0;

  friend constexpr auto operator<=>(const Version &, const Version &) = default;

  /// As in the header of a SPIR-V module.
  constexpr uint32_t word() const { return Major << 16 | Minor << 8; }
  /// "1.3".
  std::string str() const;
};

/// The oldest shader model that has the stage.
Version firstModel(ShaderStage Stage);

/// The value of `-T`. Models before 6.0 are raised to 6.0.
struct ShaderProfile {
  ShaderStage Stage = ShaderStage::Library;
  Version Model{6, 9};

  static std::optional<ShaderProfile> parse(llvm::StringRef Name);
  bool isLibrary() const { return Stage == ShaderStage::Library; }
  /// "ps_6_0".
  std::string str() const;
};

/// The value of `-fspv-target-env`.
struct TargetEnv {
  llvm::StringRef Name = "vulkan1.0";
  Version Spirv{1, 0};
  /// For "universal1.5", the Vulkan version with the same SPIR-V.
  Version Vulkan{1, 0};
  bool IsVulkan = true;

  /// Every environment, oldest first.
  static llvm::ArrayRef<TargetEnv> all();
  static std::optional<TargetEnv> parse(llvm::StringRef Name);
  /// The oldest environment with that SPIR-V version, to suggest in a message.
  static const TargetEnv &oldestWithSpirv(Version Spirv);
};

/// The extensions that `-fspv-extension` can name.
llvm::ArrayRef<llvm::StringLiteral> knownExtensions();

struct TargetOptions {
  ShaderProfile Profile; ///< -T
  TargetEnv Env;         ///< -fspv-target-env
  /// -fspv-extension: known extensions, or "KHR" for all of Khronos's.
  std::vector<std::string> Extensions;
  bool VulkanMemoryModel = false;    ///< -fspv-use-vulkan-memory-model
  bool MaximalReconvergence = false; ///< -fspv-enable-maximal-reconvergence
  uint32_t MaxId = 0x3FFFFF;         ///< -fspv-max-id

  /// Whether the module may use an extension, such as "SPV_KHR_multiview".
  /// Without `-fspv-extension` all are allowed but those that replace a default
  /// translation: NV ray tracing, NV compute derivatives, demotion to a helper,
  /// and EXT mesh shaders before SPIR-V 1.4. The list does not restrict an
  /// extension that it cannot name.
  bool allowsExtension(llvm::StringRef Name) const;
};

} // namespace hlslspv
