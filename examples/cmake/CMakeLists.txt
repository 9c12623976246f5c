cmake_minimum_required(VERSION 3.20)
project(particles LANGUAGES CXX)

find_package(hlslspv 0.1 REQUIRED)
find_package(Vulkan REQUIRED)

hlslspv_add_shaders(shaders
  SOURCES shaders/move.hlsl
  PROFILE cs_6_0
  PERMUTATIONS BOUNCE=0,1
  EMBED HOST_HEADERS)

add_executable(particles Main.cpp Compute.cpp)
target_compile_features(particles PRIVATE cxx_std_20)
target_link_libraries(particles PRIVATE shaders Vulkan::Vulkan)
