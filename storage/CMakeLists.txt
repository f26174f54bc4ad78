find_package(PNG REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

mazecat_library(mazecat_maze support maze)
target_link_libraries(mazecat_maze PUBLIC fmt::fmt PRIVATE PkgConfig::xxhash)

mazecat_library(mazecat_formats text formats formats/*)
target_link_libraries(mazecat_formats PUBLIC mazecat_maze PRIVATE PNG::PNG nlohmann_json::nlohmann_json)
