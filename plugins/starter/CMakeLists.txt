cmake_minimum_required(VERSION 3.25)
project(@NAME@ LANGUAGES @LANGUAGE@)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The hint is the mazecat that made this project. Failing that, CMake tries the one on the PATH.
# To choose another, configure with -DCMAKE_PREFIX_PATH=ITS_PREFIX.
find_package(mazecat 1 REQUIRED HINTS [==[@PREFIX@]==])

mazecat_add_plugin(solver @SOURCE@)
set_target_properties(solver PROPERTIES OUTPUT_NAME @NAME@)
target_compile_options(solver PRIVATE -Wall -Wextra)
