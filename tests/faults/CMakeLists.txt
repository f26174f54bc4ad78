# Preloaded ahead of any sanitizer's run time, so it must need none.
add_library(fault_shim MODULE shim.c)
target_compile_options(fault_shim PRIVATE -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_options(fault_shim PRIVATE -fno-sanitize=all)
target_compile_definitions(fault_shim PRIVATE _GNU_SOURCE)
target_link_libraries(fault_shim PRIVATE Threads::Threads)

find_package(SQLite3 REQUIRED)
target_link_libraries(faults_tests PRIVATE SQLite::SQLite3)
add_dependencies(faults_tests mazecat faulty_plugins fault_shim)
