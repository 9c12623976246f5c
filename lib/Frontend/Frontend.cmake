# Generates the table of command-line flags, and passes on the version.

find_program(HLSLSPV_TABLEGEN llvm-tblgen REQUIRED HINTS "${LLVM_TOOLS_BINARY_DIR}")

set(flag_source "${PROJECT_SOURCE_DIR}/lib/Frontend/Driver/Flags.td")
set(flag_table "${PROJECT_BINARY_DIR}/include/hlslspv/Frontend/Flags.inc")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include/hlslspv/Frontend")
add_custom_command(OUTPUT "${flag_table}"
  COMMAND "${HLSLSPV_TABLEGEN}" -gen-opt-parser-defs -I "${LLVM_INCLUDE_DIR}"
          "${flag_source}" -o "${flag_table}"
  DEPENDS "${flag_source}"
  VERBATIM)
target_sources(hlslspvFrontend PRIVATE "${flag_table}")
set_property(SOURCE "${PROJECT_SOURCE_DIR}/lib/Frontend/Driver/Flags.cpp"
  PROPERTY COMPILE_DEFINITIONS HLSLSPV_VERSION="${PROJECT_VERSION}")
