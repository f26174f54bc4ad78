add_library(mazecat_sdk INTERFACE)
target_include_directories(mazecat_sdk INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/sdk>)
target_link_libraries(mazecat_sdk INTERFACE mazecat_abi)

# A folder NAME that holds NAME.cpp is a plugin.
add_custom_target(plugins)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH name)
  if(source STREQUAL "${name}/${name}.cpp")
    mazecat_sources(plugin_sources ${name})
    mazecat_plugin(${name} ${PROJECT_BINARY_DIR}/lib/mazecat ${plugin_sources})
    target_include_directories(${name} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})  # for common/
    add_dependencies(plugins ${name})
  endif()
endforeach()
