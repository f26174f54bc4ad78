# The programs that `./dev bench` times mazecat against, built as a contest judge would build them.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/baselines)
set(CMAKE_BUILD_TYPE Baseline)
set(CMAKE_CXX_FLAGS_BASELINE -O2)

set(programs make_maze per_leg textbook)
find_path(BOOST_GRAPH_HEADERS boost/graph/astar_search.hpp)
if(BOOST_GRAPH_HEADERS)
  list(APPEND programs boost_astar)
  include_directories(SYSTEM ${BOOST_GRAPH_HEADERS})
endif()

add_custom_target(baselines)
foreach(program IN LISTS programs)
  add_executable(${program} EXCLUDE_FROM_ALL baselines/${program}.cpp)
  add_dependencies(baselines ${program})
endforeach()
