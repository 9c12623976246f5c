# Clang's AST calls a few functions of LLVM's IR and OpenMP builder. Their object files bring in
# much of the optimizer, whose options the linker keeps for the sake of their constructors alone,
# and those take a tenth of a small shader's time. So the command links copies of these archives
# that list no constructors. UnusedVariables.ld fails the link if any such variable is used.

# Other builds of LLVM use options in those functions, or give a variable no section of its own.
if(NOT CMAKE_LINKER_TYPE STREQUAL LLD OR CMAKE_VERSION VERSION_LESS 3.29
   OR NOT LLVM_BUILD_TYPE STREQUAL Release OR LLVM_ENABLE_ASSERTIONS)
  return()
endif()

foreach(name Analysis BitReader Core FrontendOpenMP MC ProfileData Remarks ScalarOpts TransformUtils)
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/LLVM${name}-without-variables.a")
  add_custom_command(OUTPUT "${copy}"
    COMMAND "${CMAKE_OBJCOPY}" --remove-section=.init_array "$<TARGET_FILE:LLVM${name}>" "${copy}"
    DEPENDS "$<TARGET_FILE:LLVM${name}>"
    VERBATIM)
  target_sources(hlslspv PRIVATE "${copy}")
  # They come before the originals, which then have nothing to add.
  target_link_libraries(hlslspv PRIVATE "${copy}")
endforeach()

set(script "${CMAKE_CURRENT_LIST_DIR}/UnusedVariables.ld")
target_link_options(hlslspv PRIVATE "LINKER:--script=${script}")
set_property(TARGET hlslspv APPEND PROPERTY LINK_DEPENDS "${script}")
