# One program holds every target, NAME_target.cpp each. Only the sanitize preset builds it.
if(NOT CMAKE_CXX_FLAGS MATCHES "fuzzer")
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(fuzzer ${sources})
target_link_libraries(fuzzer PRIVATE cli every_folder test_club spdlog::spdlog)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
tabuleiro_use_precompiled(fuzzer tests)
tabuleiro_expose_headers(fuzzer fuzz)
set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_dependencies(every_test fuzzer)

file(GLOB targets RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_target.cpp)
list(TRANSFORM targets REPLACE "_target\\.cpp$" "")
foreach(target IN LISTS targets)
  add_test(NAME Fuzz.${target} COMMAND ${PROJECT_SOURCE_DIR}/tools/fuzz 4 ${target})
endforeach()
