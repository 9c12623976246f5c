// RUN: %hlslspv -P -Fi - -T ps_6_0 %s | FileCheck %s --check-prefixes=CHECK,DEFAULT
// RUN: %hlslspv -P -Fi - -T ms_6_6 -HV 2018 -enable-16bit-types -fspv-target-env=vulkan1.2 %s \
// RUN:   | FileCheck %s --check-prefixes=CHECK,CHOSEN

// CHECK: compiler 1 1 1 1 9
compiler __hlslspv__ __hlsl_dx_compiler __spirv__ __DXC_VERSION_MAJOR __DXC_VERSION_MINOR

// CHECK: stages 0 1 2 3 4 5 6 13 14
#define STAGE(name) __SHADER_STAGE_##name
stages STAGE(PIXEL) STAGE(VERTEX) STAGE(GEOMETRY) STAGE(HULL) STAGE(DOMAIN) STAGE(COMPUTE) STAGE(LIBRARY) STAGE(MESH) STAGE(AMPLIFICATION)

// DEFAULT: target 0 6 0 1 0
// CHOSEN: target 13 6 6 1 5
target __SHADER_TARGET_STAGE __SHADER_TARGET_MAJOR __SHADER_TARGET_MINOR __SPIRV_MAJOR_VERSION__ __SPIRV_MINOR_VERSION__

// DEFAULT: language 2021 __HLSL_ENABLE_16_BIT
// CHOSEN: language 2018 1
language __HLSL_VERSION __HLSL_ENABLE_16_BIT

// Headers shared with C++ test for these.
// CHECK: absent __cplusplus __STDC__ _MSC_VER
absent __cplusplus __STDC__ _MSC_VER

// CHECK: limits 3.40282347e+38F 53
limits __FLT_MAX__ __DBL_MANT_DIG__

// CHECK: features 1 0
features __has_feature(hlsl_vk_buffer_pointer) __has_feature(cxx_lambdas)
