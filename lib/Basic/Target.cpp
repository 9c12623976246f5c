/// Profiles, and the tables of target environments and extensions.
#include "hlslspv/Basic/Target.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>

using llvm::StringLiteral;
using llvm::StringRef;

namespace hlslspv {
namespace {

constexpr Version LastModel{6, 10};
/// The minor version that `lib_6_x` stands for.
constexpr unsigned OfflineMinor = 15;

constexpr TargetEnv Environments[] = {
    {"vulkan1.0", {1, 0}, {1, 0}, true},
    {"vulkan1.1", {1, 3}, {1, 1}, true},
    {"vulkan1.1spirv1.4", {1, 4}, {1, 1}, true},
    {"vulkan1.2", {1, 5}, {1, 2}, true},
    {"universal1.5", {1, 5}, {1, 2}, false},
    {"vulkan1.3", {1, 6}, {1, 3}, true},
    {"vulkan1.4", {1, 6}, {1, 4}, true},
};

constexpr StringLiteral KnownExtensions[] = {
    "SPV_AMDX_shader_enqueue",
    "SPV_AMD_gpu_shader_half_float",
    "SPV_AMD_shader_early_and_late_fragment_tests",
    "SPV_EXT_demote_to_helper_invocation",
    "SPV_EXT_descriptor_heap",
    "SPV_EXT_descriptor_indexing",
    "SPV_EXT_fragment_fully_covered",
    "SPV_EXT_fragment_invocation_density",
    "SPV_EXT_fragment_shader_interlock",
    "SPV_EXT_mesh_shader",
    "SPV_EXT_shader_image_int64",
    "SPV_EXT_shader_stencil_export",
    "SPV_EXT_shader_viewport_index_layer",
    "SPV_GOOGLE_hlsl_functionality1",
    "SPV_GOOGLE_user_type",
    "SPV_KHR_16bit_storage",
    "SPV_KHR_compute_shader_derivatives",
    "SPV_KHR_device_group",
    "SPV_KHR_float_controls",
    "SPV_KHR_fragment_shader_barycentric",
    "SPV_KHR_fragment_shading_rate",
    "SPV_KHR_maximal_reconvergence",
    "SPV_KHR_multiview",
    "SPV_KHR_non_semantic_info",
    "SPV_KHR_physical_storage_buffer",
    "SPV_KHR_post_depth_coverage",
    "SPV_KHR_quad_control",
    "SPV_KHR_ray_query",
    "SPV_KHR_ray_tracing",
    "SPV_KHR_shader_clock",
    "SPV_KHR_shader_draw_parameters",
    "SPV_KHR_untyped_pointers",
    "SPV_KHR_vulkan_memory_model",
    "SPV_NV_compute_shader_derivatives",
    "SPV_NV_mesh_shader",
    "SPV_NV_ray_tracing",
    "SPV_NV_shader_subgroup_partitioned",
};

bool isAllowedByDefault(StringRef Extension, const TargetEnv &Env) {
  if (Extension == "SPV_EXT_mesh_shader")
    return Env.Spirv >= Version{1, 4};
  return Extension != "SPV_NV_ray_tracing" &&
         Extension != "SPV_NV_compute_shader_derivatives" &&
         Extension != "SPV_EXT_demote_to_helper_invocation";
}

} // namespace

std::string Version::str() const {
  return std::to_string(Major) + "." + std::to_string(Minor);
}

std::optional<ShaderProfile> ShaderProfile::parse(StringRef Name) {
  if (Name == "lib_6_x")
    return ShaderProfile{ShaderStage::Library, {6, OfflineMinor}};
  auto [Prefix, Numbers] = Name.split('_');
  auto [Major, Minor] = Numbers.split('_');
  Version Model;
  if (Major.getAsInteger(10, Model.Major) ||
      Minor.getAsInteger(10, Model.Minor) || Model > LastModel ||
      (Model.Major < 6 && Model.Minor > 1))
    return std::nullopt;
  const std::optional<ShaderStage> Stage = parseProfilePrefix(Prefix);
  if (!Stage || Model < firstModel(*Stage))
    return std::nullopt;
  return ShaderProfile{*Stage, std::max(Model, Version{6, 0})};
}

std::string ShaderProfile::str() const {
  return profilePrefix(Stage).str() + "_" + std::to_string(Model.Major) + "_" +
         (Model.Minor == OfflineMinor ? "x" : std::to_string(Model.Minor));
}

llvm::ArrayRef<TargetEnv> TargetEnv::all() { return Environments; }

std::optional<TargetEnv> TargetEnv::parse(StringRef Name) {
  for (const TargetEnv &Env : Environments)
    if (Env.Name == Name)
      return Env;
  return std::nullopt;
}

const TargetEnv &TargetEnv::oldestWithSpirv(Version Spirv) {
  for (const TargetEnv &Env : Environments)
    if (Env.Spirv >= Spirv)
      return Env;
  return all().back();
}

llvm::ArrayRef<StringLiteral> knownExtensions() { return KnownExtensions; }

bool TargetOptions::allowsExtension(StringRef Name) const {
  if (Extensions.empty())
    return isAllowedByDefault(Name, Env);
  return llvm::is_contained(Extensions, Name) ||
         (Name.starts_with("SPV_KHR_") &&
          llvm::is_contained(Extensions, "KHR")) ||
         (VulkanMemoryModel && Name == "SPV_KHR_vulkan_memory_model") ||
         !llvm::is_contained(KnownExtensions, Name);
}

} // namespace hlslspv
