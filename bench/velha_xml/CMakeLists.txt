add_executable(velha_xml_load main.cpp)
target_link_libraries(velha_xml_load PRIVATE bench_support frontends_velha_xml fmt::fmt)
set_target_properties(velha_xml_load PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
add_dependencies(velha_xml_load tabuleiro)

add_test(NAME VelhaXmlLoad.ImmediateReconnectsLoseNoFinalMessage
         COMMAND velha_xml_load $<TARGET_FILE:tabuleiro> $<IF:$<CONFIG:Debug>,100,1000>)
add_dependencies(every_test velha_xml_load)
