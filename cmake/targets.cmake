# Sets `variable` to the sources in the given folders, so that a new file needs no line in CMake.
function(mazecat_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# A build with sanitizers is mostly unoptimised, and parsing these is then half its time. Other builds go without, and
# so notice a missing include.
function(mazecat_precompile target)
  if(MAZECAT_SANITIZE)
    target_precompile_headers(${target} PRIVATE <algorithm> <array> <chrono> <cmath> <functional> <map> <memory>
      <optional> <span> <string> <variant> <vector> <fmt/core.h> ${ARGN})
  endif()
endfunction()

# For the targets whose loops over cells would be too slow to test without it.
function(mazecat_always_optimise target)
  if(MAZECAT_SANITIZE)
    target_compile_options(${target} PRIVATE -O1)
  endif()
endfunction()

# A static library of the given folders. Its users see the headers of this layer and of those it links, and no others.
function(mazecat_library name)
  mazecat_sources(sources ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  mazecat_precompile(${name})
endfunction()

include(${PROJECT_SOURCE_DIR}/plugins/sdk/add_plugin.cmake)

# The solver plugin `name`.so in `folder`.
function(mazecat_plugin name folder)
  mazecat_add_plugin(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${folder})
endfunction()

# Lets the sources of `target` include "embedded/`name`.inc", which is the text of `file` as a string literal.
function(mazecat_embed target name file)
  file(READ ${file} text)
  file(CONFIGURE OUTPUT embedded/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
