# Sets `variable` to the sources in the given folders, so that a new file needs no line in CMake.
function(mazecat_sources variable)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

# A static library of the given folders. Its users see the headers of this layer and of those it links, and no others.
function(mazecat_library name)
  mazecat_sources(sources ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endfunction()

# The solver plugin `name`.so in `folder`, which exports the entry point alone.
function(mazecat_plugin name folder)
  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE mazecat_sdk)
  target_link_options(${name} PRIVATE -Wl,--version-script=${PROJECT_SOURCE_DIR}/plugins/sdk/exports.map)
  set_target_properties(${name} PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${folder} C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
endfunction()
