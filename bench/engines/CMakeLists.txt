file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engines ${sources})
target_link_libraries(engines PRIVATE bench_support game runtime games_reversi Threads::Threads)
target_compile_definitions(engines PRIVATE TABULEIRO_PROGRAM="${PROJECT_BINARY_DIR}/tabuleiro")
# The work is done by the programs that it starts.
target_compile_options(engines PRIVATE -O0)
