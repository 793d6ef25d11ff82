find_package(Threads REQUIRED)
add_executable(originals_bench main.cpp section.cpp dino.cpp war.cpp)
target_link_libraries(originals_bench PRIVATE games_dino war_lab Threads::Threads)
set_target_properties(originals_bench PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
