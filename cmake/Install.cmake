# The installed files, the CMake package, and the tarball and .deb made of them.

include(CMakePackageConfigHelpers)

set(private_folder lib/hlslspv)
set(package_folder lib/cmake/hlslspv)

add_custom_target(hlslspv-installed)

# hlslspv_install(<target> <folder> [AS <exported name>])
function(hlslspv_install target folder)
  cmake_parse_arguments(ARG "" "AS" "" ${ARGN})
  if(ARG_AS)
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${ARG_AS})
    # What it was built with is nothing to its users.
    set_target_properties(${target} PROPERTIES INTERFACE_LINK_LIBRARIES "")
    set(export EXPORT hlslspv)
  endif()
  install(TARGETS ${target} ${export} DESTINATION ${folder})
  add_dependencies(hlslspv-installed ${target})
  # The environment's C++ library is newer than that of the systems that we run on.
  target_link_options(${target} PRIVATE -static-libstdc++ -static-libgcc)

  # INSTALL_RPATH would keep what the toolchain adds, which leads to the build environment.
  file(RELATIVE_PATH way "/${folder}" "/${private_folder}")
  set(rpath "$ORIGIN/${way}")
  # A library is also found through a link that stands beside the private folder.
  if(NOT folder STREQUAL bin)
    string(PREPEND rpath "$ORIGIN/hlslspv:")
  endif()
  install(CODE "file(RPATH_SET NEW_RPATH \"${rpath}\"
    FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${folder}/$<TARGET_FILE_NAME:${target}>\")")
  # Linking with the same path leaves room in the file for that. CMake's own way pads
  # with empty entries, for which the loader searches the working directory.
  set_target_properties(${target} PROPERTIES INSTALL_RPATH "${rpath}"
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
endfunction()

hlslspv_install(hlslspv bin AS compiler)
hlslspv_install(hlslspv-lsp bin)
hlslspv_install(hlslspv-run bin)
hlslspv_install(hlslspv-api lib AS hlslspv)
hlslspv_install(dxcompiler ${private_folder} AS dxcompiler)
hlslspv_install(hlslspv-plugin ${private_folder})
hlslspv_install(hlslspv-clang ${private_folder})
if(TARGET validator-runtime)
  hlslspv_install(validator-runtime ${private_folder})
endif()

target_include_directories(hlslspv-api INTERFACE "$<INSTALL_INTERFACE:include>")
install(FILES include/hlslspv/hlslspv.h include/hlslspv/Tooling.h DESTINATION include/hlslspv)

if(HLSLSPV_SHARED_SPIRV_TOOLS)
  install(IMPORTED_RUNTIME_ARTIFACTS ${HLSLSPV_SHARED_SPIRV_TOOLS} DESTINATION ${private_folder})
endif()

file(CREATE_LINK ../../bin/hlslspv "${PROJECT_BINARY_DIR}/dxc" SYMBOLIC)
install(FILES "${PROJECT_BINARY_DIR}/dxc" DESTINATION libexec/hlslspv)

install(FILES LICENSE.TXT cmake/NOTICE.TXT DESTINATION share/doc/hlslspv)
install(DIRECTORY docs examples DESTINATION share/doc/hlslspv)
install(DIRECTORY editors/neovim DESTINATION share/doc/hlslspv/editors)

write_basic_package_version_file(hlslspvConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT hlslspv NAMESPACE hlslspv:: FILE hlslspvTargets.cmake DESTINATION ${package_folder})
install(FILES cmake/hlslspvConfig.cmake cmake/hlslspvShaders.cmake cmake/hlslspvCompileCommands.cmake
  "${PROJECT_BINARY_DIR}/hlslspvConfigVersion.cmake" DESTINATION ${package_folder})

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME "hlslspv-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "HLSL to SPIR-V compiler")
set(CPACK_PACKAGE_DESCRIPTION "Compiles HLSL shaders for Vulkan, with DXC's flags and interfaces.")
set(CPACK_PACKAGE_CONTACT "The hlslspv authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libc6 (>= 2.34), libstdc++6 (>= 11), zlib1g")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libvulkan1)
include(CPack)
