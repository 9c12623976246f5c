# Defines hlslspv_add_shaders(), which docs/user/cmake.md describes.

cmake_policy(PUSH)
cmake_policy(VERSION 3.20)

# Sets `result` to the target that writes the database `path` from its property HLSLSPV_JOBS.
function(_hlslspv_get_database result path)
  cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" NORMALIZE)
  if(CMAKE_EXPORT_COMPILE_COMMANDS AND path STREQUAL "${CMAKE_BINARY_DIR}/compile_commands.json")
    message(FATAL_ERROR "hlslspv_add_shaders: CMAKE_EXPORT_COMPILE_COMMANDS writes '${path}' "
      "too; name a file in the shaders' folder")
  endif()
  string(MD5 hash "${path}")
  string(SUBSTRING "${hash}" 0 8 hash)
  set(database "hlslspv-commands-${hash}")
  set(${result} ${database} PARENT_SCOPE)
  if(TARGET ${database})
    return()
  endif()

  set(jobs "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${database}-$<CONFIG>.txt")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/hlslspvCompileCommands.cmake")
  file(GENERATE OUTPUT "${jobs}" CONTENT "$<GENEX_EVAL:$<TARGET_PROPERTY:${database},HLSLSPV_JOBS>>")
  add_custom_command(OUTPUT "${path}"
    COMMAND "${CMAKE_COMMAND}" "-DJOBS=${jobs}" "-DOUTPUT=${path}" -P "${script}"
    DEPENDS "${jobs}" "${script}"
    COMMENT "Listing shader commands in ${path}"
    VERBATIM)
  add_custom_target(${database} DEPENDS "${path}")
endfunction()

# Compiles one module, then adds it to `target`. Reads its caller's ARG_ variables and `database`.
function(_hlslspv_add_module target source name defines)
  set(base "${ARG_OUTPUT_DIRECTORY}/${name}")
  get_property(taken GLOBAL PROPERTY "_hlslspv_source_of_${base}")
  if(taken)
    message(FATAL_ERROR "hlslspv_add_shaders: '${taken}' and '${source}' would both make "
      "'${base}.spv'; give one of them another OUTPUT_DIRECTORY")
  endif()
  set_property(GLOBAL PROPERTY "_hlslspv_source_of_${base}" "${source}")

  set(outputs "${base}.spv")
  set(flags -Fo "${base}.spv" -MD -MF "${base}.d")
  string(MAKE_C_IDENTIFIER "${name}" identifier)
  if(ARG_EMBED)
    list(APPEND outputs "${base}.spv.h")
    list(APPEND flags -Fh "${base}.spv.h" -Vn "${identifier}_spv")
  endif()
  if(ARG_HOST_HEADERS)
    list(APPEND outputs "${base}.h")
    list(APPEND flags -Fhost "${base}.h")
  endif()
  if(ARG_REFLECTION)
    list(APPEND outputs "${base}.json")
    list(APPEND flags -Fre "${base}.json")
  endif()
  set(arguments -T "${ARG_PROFILE}")
  if(ARG_ENTRY)
    list(APPEND arguments -E "${ARG_ENTRY}")
  endif()
  # Joined so, an item may be a generator expression that gives a list, or nothing.
  list(APPEND defines ${ARG_DEFINITIONS})
  list(JOIN defines "$<SEMICOLON>" defines)
  list(JOIN ARG_INCLUDE_DIRECTORIES "$<SEMICOLON>" folders)
  list(APPEND arguments
    "$<$<NOT:$<STREQUAL:$<JOIN:${defines},>,>>:-D$<JOIN:${defines},$<SEMICOLON>-D>>"
    "$<$<NOT:$<STREQUAL:$<JOIN:${folders},>,>>:-I$<JOIN:${folders},$<SEMICOLON>-I>>"
    ${ARG_OPTIONS} "${source}")
  if(database)
    set_property(TARGET ${database} APPEND_STRING PROPERTY HLSLSPV_JOBS
      "${CMAKE_CURRENT_BINARY_DIR};${source};$<TARGET_FILE:hlslspv::compiler>;${arguments}\n")
  endif()

  add_custom_command(OUTPUT ${outputs}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${ARG_OUTPUT_DIRECTORY}"
    COMMAND hlslspv::compiler ${flags} ${arguments}
    DEPENDS "${source}" hlslspv::compiler
    DEPFILE "${base}.d"
    COMMENT "Compiling shader ${name}"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(${target} PRIVATE ${outputs})
endfunction()

# Adds a module for each way to choose a value in each of the remaining arguments.
function(_hlslspv_permute target source name defines)
  if(NOT ARGN)
    _hlslspv_add_module(${target} "${source}" "${name}" "${defines}")
    return()
  endif()
  set(rest ${ARGN})
  list(POP_FRONT rest axis)
  if(NOT axis MATCHES "^([A-Za-z_][A-Za-z0-9_]*)=([-.,A-Za-z0-9_]+)$")
    message(FATAL_ERROR "hlslspv_add_shaders: the permutation '${axis}' is not like 'NAME=0,1'")
  endif()
  set(macro "${CMAKE_MATCH_1}")
  string(REPLACE "," ";" values "${CMAKE_MATCH_2}")
  foreach(value IN LISTS values)
    set(longer ${defines} "${macro}=${value}")
    _hlslspv_permute(${target} "${source}" "${name}_${macro}_${value}" "${longer}" ${rest})
  endforeach()
endfunction()

function(hlslspv_add_shaders target)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "EMBED;HOST_HEADERS;REFLECTION"
    "PROFILE;ENTRY;OUTPUT_DIRECTORY;COMPILE_COMMANDS"
    "SOURCES;DEFINITIONS;INCLUDE_DIRECTORIES;OPTIONS;PERMUTATIONS")
  if(DEFINED ARG_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "hlslspv_add_shaders: unknown arguments: ${ARG_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT ARG_SOURCES OR NOT ARG_PROFILE)
    message(FATAL_ERROR "hlslspv_add_shaders: SOURCES and PROFILE are required")
  endif()

  if(NOT ARG_OUTPUT_DIRECTORY)
    set(ARG_OUTPUT_DIRECTORY "${target}.shaders")
  endif()
  cmake_path(ABSOLUTE_PATH ARG_OUTPUT_DIRECTORY BASE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  list(TRANSFORM ARG_INCLUDE_DIRECTORIES PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/"
    REGEX "^([^/$]$|[^/$][^:])")
  if(NOT TARGET ${target})
    add_library(${target} INTERFACE)
  endif()
  get_target_property(type ${target} TYPE)
  if(NOT type STREQUAL "INTERFACE_LIBRARY")
    message(FATAL_ERROR "hlslspv_add_shaders: '${target}' is another kind of target; "
      "give the shaders a target of their own, and link that")
  endif()
  target_include_directories(${target} INTERFACE "$<BUILD_INTERFACE:${ARG_OUTPUT_DIRECTORY}>")
  set(database "")
  if(ARG_COMPILE_COMMANDS)
    _hlslspv_get_database(database "${ARG_COMPILE_COMMANDS}")
    # Written first, since an editor needs it most when a shader does not compile.
    add_dependencies(${target} ${database})
  endif()

  foreach(source IN LISTS ARG_SOURCES)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source FILENAME name)
    string(REGEX REPLACE "\\.hlsl$" "" name "${name}")
    if(ARG_ENTRY AND NOT ARG_ENTRY STREQUAL "main")
      string(APPEND name "_${ARG_ENTRY}")
    endif()
    _hlslspv_permute(${target} "${source}" "${name}" "" ${ARG_PERMUTATIONS})
  endforeach()
endfunction()

cmake_policy(POP)
