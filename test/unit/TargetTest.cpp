/// Tests profiles and the extension allow-list.
#include "hlslspv/Basic/Target.h"

#include <gtest/gtest.h>

using namespace hlslspv;

namespace {

TEST(ShaderProfile, RaisesOldModels) {
  EXPECT_EQ(ShaderProfile::parse("vs_5_0")->str(), "vs_6_0");
  EXPECT_EQ(ShaderProfile::parse("cs_6_10")->str(), "cs_6_10");
  EXPECT_TRUE(ShaderProfile::parse("lib_6_3")->isLibrary());
}

TEST(ShaderProfile, RefusesWhatDoesNotExist) {
  for (const char *Name : {"", "ps", "ps_6", "ps_3_0", "ps_5_2", "ps_7_0",
                           "ms_6_4", "xs_6_0", "ps_6_0_0"})
    EXPECT_FALSE(ShaderProfile::parse(Name)) << Name;
}

TEST(TargetOptions, AllowsMostExtensionsByDefault) {
  TargetOptions Target;
  EXPECT_TRUE(Target.allowsExtension("SPV_KHR_multiview"));
  EXPECT_FALSE(Target.allowsExtension("SPV_NV_ray_tracing"));
  EXPECT_FALSE(Target.allowsExtension("SPV_EXT_mesh_shader"));
  Target.Env = *TargetEnv::parse("vulkan1.2");
  EXPECT_TRUE(Target.allowsExtension("SPV_EXT_mesh_shader"));
}

TEST(TargetOptions, AllowsOnlyTheExtensionsListed) {
  TargetOptions Target{.Extensions = {"KHR", "SPV_NV_ray_tracing"}};
  EXPECT_TRUE(Target.allowsExtension("SPV_KHR_multiview"));
  EXPECT_TRUE(Target.allowsExtension("SPV_NV_ray_tracing"));
  EXPECT_FALSE(Target.allowsExtension("SPV_EXT_descriptor_indexing"));
}

} // namespace
