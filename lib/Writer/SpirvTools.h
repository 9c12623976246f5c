/// What the users of SPIRV-Tools' C interface share.
#pragma once

#include "hlslspv/Basic/Target.h"

#include <memory>
#include <spirv-tools/libspirv.h>

namespace hlslspv {

template <typename T> auto owned(T *Object, void (*Destroy)(T *)) {
  return std::unique_ptr<T, void (*)(T *)>(Object, Destroy);
}

inline spv_target_env toolsEnvironment(const TargetEnv &Env) {
  constexpr spv_target_env Vulkan[] = {SPV_ENV_VULKAN_1_0, SPV_ENV_VULKAN_1_1,
                                       SPV_ENV_VULKAN_1_2, SPV_ENV_VULKAN_1_3,
                                       SPV_ENV_VULKAN_1_4};
  if (!Env.IsVulkan)
    return SPV_ENV_UNIVERSAL_1_5;
  return Env.Spirv == Version{1, 4} ? SPV_ENV_VULKAN_1_1_SPIRV_1_4
                                    : Vulkan[Env.Vulkan.Minor];
}

} // namespace hlslspv
