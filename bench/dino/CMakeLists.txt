add_executable(dino_bench win_share.cpp)
target_link_libraries(dino_bench PRIVATE games_dino)
set_target_properties(dino_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
