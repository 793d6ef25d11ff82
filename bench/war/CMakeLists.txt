find_package(benchmark REQUIRED)

add_executable(war_battles battles.cpp)
target_link_libraries(war_battles PRIVATE war_lab benchmark::benchmark_main)

foreach(tool matches balance_check balance_search)
  add_executable(war_${tool} ${tool}.cpp)
  target_link_libraries(war_${tool} PRIVATE war_lab)
endforeach()
