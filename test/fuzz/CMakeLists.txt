# Without HLSLSPV_FUZZERS the programs have no coverage to follow, but still run slices.test.
include(CheckSourceCompiles)
block()
  set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=fuzzer)
  check_source_compiles(CXX [[extern "C" int LLVMFuzzerTestOneInput() { return 0; }]]
    HLSLSPV_HAS_LIBFUZZER)
endblock()
if(NOT HLSLSPV_HAS_LIBFUZZER OR HLSLSPV_SANITIZERS MATCHES thread)
  return()
endif()

add_library(hlslspvFuzzing OBJECT Fuzzer.cpp Mutator.cpp)
hlslspv_configure_target(hlslspvFuzzing OFF)

# hlslspv_add_fuzzer(<name> <source> <library>...)
function(hlslspv_add_fuzzer name source)
  set(target hlslspv-fuzz-${name})
  add_executable(${target} ${source})
  target_link_options(${target} PRIVATE -fsanitize=fuzzer LINKER:--gc-sections)
  target_link_libraries(${target} PRIVATE hlslspvFuzzing ${ARGN}
    ${HLSLSPV_CLANG_LIBRARIES} ${HLSLSPV_LLVM_LIBRARIES})
  hlslspv_configure_target(${target} OFF)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/lib")
endfunction()

hlslspv_add_fuzzer(source Source.cpp hlslspvFrontend)
hlslspv_add_fuzzer(ir IRText.cpp hlslspvIR)
hlslspv_add_fuzzer(command-line CommandLine.cpp hlslspvFrontend)
hlslspv_add_fuzzer(batch BatchFile.cpp hlslspvBatch)
llvm_map_components_to_libnames(lsp_libraries SupportLSP)
hlslspv_add_fuzzer(server Server.cpp hlslspvServer ${lsp_libraries})
