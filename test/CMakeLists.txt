find_package(GTest REQUIRED CONFIG)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/unit/*.cpp")
add_executable(hlslspv-unit-tests ${sources})
hlslspv_configure_target(hlslspv-unit-tests ON)
target_include_directories(hlslspv-unit-tests PRIVATE "${PROJECT_SOURCE_DIR}/lib")
target_link_libraries(hlslspv-unit-tests PRIVATE hlslspvAPI GTest::gtest_main)
hlslspv_link_clang(hlslspv-unit-tests)
target_link_options(hlslspv-unit-tests PRIVATE LINKER:--gc-sections)
set_target_properties(hlslspv-unit-tests PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/unit")

add_subdirectory(fuzz)

string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
set(build_type_flags "${CMAKE_CXX_FLAGS_${build_type}}")

# What tools/hlslspv/Tuning has done in this build.
set(has_validator_runtime False)
if(TARGET validator-runtime)
  set(has_validator_runtime True)
endif()

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
configure_file(unit/lit.site.cfg.py.in unit/lit.site.cfg.py @ONLY)
