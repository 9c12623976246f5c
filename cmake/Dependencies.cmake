# Finds LLVM, Clang and the SPIR-V packages.

find_package(LLVM 22.1 REQUIRED CONFIG)
find_package(SPIRV-Headers REQUIRED CONFIG)
find_package(SPIRV-Tools REQUIRED CONFIG)
find_package(SPIRV-Tools-opt REQUIRED CONFIG)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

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
