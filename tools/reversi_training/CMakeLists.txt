file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(reversi_training ${sources})
target_link_libraries(reversi_training PRIVATE games_reversi Threads::Threads)
# Fusing a multiplication and an addition would round differently from one processor to the next.
target_compile_options(reversi_training PRIVATE -ffp-contract=off)
