cmake_minimum_required(VERSION 3.25)
project(mazecat VERSION 1.0.0 LANGUAGES C CXX)

option(MAZECAT_TESTS "Build the tests" ON)
option(MAZECAT_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Designated initialisers leave members out on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(MAZECAT_WERROR)
  add_compile_options(-Werror)
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

include(cmake/targets.cmake)

add_subdirectory(storage)
add_subdirectory(solvers)
add_subdirectory(plugins)
add_subdirectory(cli)
include(cmake/install.cmake)
if(MAZECAT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
