file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(server_bench ${sources})
target_link_libraries(server_bench PRIVATE bench_support games_velha storage Threads::Threads)
# Its time goes to system calls and to the club's own code.
target_compile_options(server_bench PRIVATE -Og)
set_target_properties(server_bench PROPERTIES UNITY_BUILD_BATCH_SIZE 0
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
add_dependencies(server_bench tabuleiro)

if(CMAKE_BUILD_TYPE STREQUAL "Release")
  add_test(NAME ServerBench.EveryGameOfAnOverloadEndsInItsDraw
           COMMAND server_bench overload $<TARGET_FILE:tabuleiro> 100)
  add_test(NAME ServerBench.AFilledStoreAnswersEveryPage
           COMMAND server_bench scale $<TARGET_FILE:tabuleiro> 1000)
  add_dependencies(every_test server_bench)
endif()
