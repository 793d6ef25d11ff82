file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(puzzle_maker ${sources})
target_link_libraries(puzzle_maker PRIVATE games)
target_compile_options(puzzle_maker PRIVATE -O2)
