# Each file is always compiled, so that it cannot fall behind, and is linked
# with libFuzzer under HLSLSPV_FUZZERS.
add_library(hlslspvFuzzing OBJECT Fuzzer.cpp Mutator.cpp)
hlslspv_configure_target(hlslspvFuzzing OFF)

# hlslspv_add_fuzzer(<name> <source> <library>...)
function(hlslspv_add_fuzzer name source)
  set(target hlslspv-fuzz-${name})
  if(HLSLSPV_FUZZERS)
    add_executable(${target} ${source})
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${target} PRIVATE hlslspvFuzzing ${ARGN}
      ${HLSLSPV_CLANG_LIBRARIES} ${HLSLSPV_LLVM_LIBRARIES})
  else()
    add_library(${target} OBJECT ${source})
  endif()
  hlslspv_configure_target(${target} OFF)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/lib")
endfunction()

hlslspv_add_fuzzer(source Source.cpp hlslspvFrontend)
hlslspv_add_fuzzer(ir IRText.cpp hlslspvIR)
hlslspv_add_fuzzer(command-line CommandLine.cpp hlslspvFrontend)
hlslspv_add_fuzzer(batch BatchFile.cpp hlslspvBatch)
llvm_map_components_to_libnames(lsp_libraries SupportLSP)
hlslspv_add_fuzzer(server Server.cpp hlslspvServer ${lsp_libraries})
