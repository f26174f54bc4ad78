# find_package(mazecat) gives the targets mazecat::abi and mazecat::sdk, and the function mazecat_add_plugin().
include("${CMAKE_CURRENT_LIST_DIR}/targets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/add_plugin.cmake")
