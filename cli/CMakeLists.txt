mazecat_library(mazecat_pictures pictures)
target_link_libraries(mazecat_pictures PUBLIC mazecat_formats)

mazecat_library(mazecat_report report)
target_link_libraries(mazecat_report PUBLIC mazecat_compare mazecat_pictures)

find_package(CLI11 REQUIRED)

mazecat_sources(sources . commands output)
add_executable(mazecat ${sources})
target_link_libraries(mazecat PRIVATE mazecat_run mazecat_transfer mazecat_pictures CLI11::CLI11)
target_link_libraries(mazecat PRIVATE mazecat_report mazecat_authoring)
add_dependencies(mazecat plugins)
# Commands do no work of their own, and compile much faster this way.
mazecat_sources(thin commands)
set_source_files_properties(${thin} PROPERTIES COMPILE_OPTIONS -O1)
set_source_files_properties(parser.cpp PROPERTIES COMPILE_OPTIONS -O1)
