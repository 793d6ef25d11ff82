add_library(lig4_layers STATIC layers.cpp)
target_link_libraries(lig4_layers PUBLIC games_lig4 Threads::Threads)

foreach(tool IN ITEMS check_top_bot make_book tune_order)
  add_executable(lig4_${tool} ${tool}.cpp)
  target_link_libraries(lig4_${tool} PRIVATE lig4_layers)
  set_target_properties(lig4_${tool} PROPERTIES OUTPUT_NAME ${tool})
endforeach()
