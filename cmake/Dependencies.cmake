# Finds LLVM, Clang and the SPIR-V packages.

find_package(LLVM 22.1 REQUIRED CONFIG)
find_package(SPIRV-Headers REQUIRED CONFIG)
find_package(SPIRV-Tools REQUIRED CONFIG)
find_package(SPIRV-Tools-opt REQUIRED CONFIG)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# SPIRV-Tools is linked statically where it is installed so. HLSLSPV_SPIRV_TOOLS names the target
# to link, and HLSLSPV_SHARED_SPIRV_TOOLS those whose files are needed at run time.
set(HLSLSPV_SPIRV_TOOLS SPIRV-Tools-shared)
set(HLSLSPV_SHARED_SPIRV_TOOLS "")
set(HLSLSPV_STATIC_SPIRV_OPT OFF)
foreach(target SPIRV-Tools-static SPIRV-Tools SPIRV-Tools-opt)
  if(NOT TARGET ${target})
    continue()
  endif()
  get_target_property(type ${target} TYPE)
  if(NOT type STREQUAL STATIC_LIBRARY)
    list(APPEND HLSLSPV_SHARED_SPIRV_TOOLS ${target})
  elseif(target STREQUAL SPIRV-Tools-opt)
    set(HLSLSPV_STATIC_SPIRV_OPT ON)
  else()
    set(HLSLSPV_SPIRV_TOOLS ${target})
  endif()
endforeach()
if(HLSLSPV_SPIRV_TOOLS STREQUAL SPIRV-Tools-shared)
  list(APPEND HLSLSPV_SHARED_SPIRV_TOOLS SPIRV-Tools-shared)
endif()

llvm_map_components_to_libnames(HLSLSPV_LLVM_LIBRARIES
  BinaryFormat BitstreamReader Core FrontendHLSL FrontendOpenMP Option
  ProfileData Support TargetParser WindowsDriver)

# Clang's imported targets link libLLVM.so, whose loading costs more than a
# small shader's whole compile, so the archives are named instead.
set(HLSLSPV_CLANG_LIBRARIES)
foreach(name Frontend Options Driver Parse Serialization Sema APINotes
             AnalysisLifetimeSafety Analysis ASTMatchers Edit Support AST Lex Basic)
  find_library(HLSLSPV_CLANG_${name} NAMES libclang${name}.a clang${name}
               HINTS "${LLVM_LIBRARY_DIR}" REQUIRED)
  list(APPEND HLSLSPV_CLANG_LIBRARIES "${HLSLSPV_CLANG_${name}}")
endforeach()
