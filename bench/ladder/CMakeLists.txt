add_executable(ladder ladder.cpp)
target_link_libraries(ladder PRIVATE games runtime)
