set_source_files_properties(Support/Recovery.cpp PROPERTIES
  COMPILE_OPTIONS -fexceptions SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(Support/Posix/SharedLibrary.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_link_libraries(hlslspvSupport PRIVATE ${CMAKE_DL_LIBS})

# See Posix/CheckedMalloc.cpp. It is for those that link a copy of LLVM.
target_link_options(hlslspvSupport INTERFACE
  "$<$<BOOL:$<TARGET_PROPERTY:HLSLSPV_LINKS_CLANG>>:LINKER:--wrap=malloc,--undefined=__wrap_malloc>")
