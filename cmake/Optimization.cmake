# What a Release build with Clang does for speed; see docs/dev/performance.md. It sets
# HLSLSPV_COMMAND_LINK_OPTIONS for the command.

if(NOT (CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22
        AND CMAKE_BUILD_TYPE STREQUAL Release) OR HLSLSPV_SANITIZERS)
  if(HLSLSPV_TRAINING)
    message(FATAL_ERROR "HLSLSPV_TRAINING needs a Release build with Clang 22")
  endif()
  return()
endif()

# The profile names a file's own functions without the checkout's path.
target_compile_options(hlslspvSettings INTERFACE
  "SHELL:-mllvm -static-func-full-module-prefix=false")
if(HLSLSPV_TRAINING)
  target_compile_options(hlslspvSettings INTERFACE -fprofile-generate)
  target_link_options(hlslspvSettings INTERFACE -fprofile-generate)
  return()
endif()

# Clang does not list the profile as a dependency, so a new one changes the flags.
set(profile "${CMAKE_CURRENT_LIST_DIR}/Branches.profdata")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${profile}")
file(SHA1 "${profile}" profile_hash)
target_compile_definitions(hlslspvSettings INTERFACE HLSLSPV_PROFILE=${profile_hash})
# A function that has changed since the training is compiled without its profile, and silently.
# A loop that the profile shows to be cold is not unrolled, though the C++ library asks for it.
target_compile_options(hlslspvSettings INTERFACE
  "-fprofile-use=${profile}" -Wno-backend-plugin -Wno-pass-failed)

if(NOT CMAKE_LINKER_TYPE STREQUAL LLD OR CMAKE_VERSION VERSION_LESS 3.29)
  return()
endif()

# Objects hold bitcode beside their code, so that only the command waits for link-time
# optimization.
target_compile_options(hlslspvSettings INTERFACE -flto=thin -ffat-lto-objects)
set(HLSLSPV_COMMAND_LINK_OPTIONS -flto=thin -ffat-lto-objects
  "LINKER:--thinlto-cache-dir=${PROJECT_BINARY_DIR}/lto-cache"
  LINKER:--no-warnings) # Of those loops again.
