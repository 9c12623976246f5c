/// Connects the resources that shaders declare to those described.
#pragma once

#include "Resources.h"

namespace hlslspv::run {

/// Records the binding of descriptor sets and push constants.
VkPipelineLayout bindResources(Resources &Store, llvm::ArrayRef<Shader> Shaders,
                               VkPipelineBindPoint Point);

} // namespace hlslspv::run
