add_library(bench_support STATIC scratch_folder.cpp server_process.cpp)
target_link_libraries(bench_support PRIVATE game runtime)
target_include_directories(bench_support PUBLIC .)
target_compile_options(bench_support PRIVATE -O0)
