find_package(CLI11 REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/WebClient.cmake)

tabuleiro_library(PUBLIC games runtime PRIVATE every_folder CLI11::CLI11
                  TESTED_WITH every_folder test_club)

# commands/NAME.cpp defines `void add_NAME(Command&)`, and subcommands.inc lists the names.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/commands commands/*.cpp)
list(TRANSFORM commands REPLACE "(.+)\\.cpp" "TABULEIRO_SUBCOMMAND(\\1)\n")
list(JOIN commands "" commands)
file(CONFIGURE OUTPUT subcommands.inc CONTENT "${commands}")

tabuleiro_embed_web_client(app)
set_property(SOURCE command.cpp PROPERTY COMPILE_DEFINITIONS
             TABULEIRO_VERSION="${PROJECT_VERSION}")
# Parsing arguments needs no speed, and optimising CLI11 takes most of a minute.
set_property(SOURCE command.cpp PROPERTY COMPILE_OPTIONS -O0)

add_executable(tabuleiro main.cpp)
target_link_libraries(tabuleiro PRIVATE app)
# A busy server allocates on one thread and frees on another, which glibc's allocator does slowly.
# The sanitizers bring their own.
if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  find_library(MIMALLOC_LIBRARY mimalloc REQUIRED)
  target_link_libraries(tabuleiro PRIVATE ${MIMALLOC_LIBRARY})
endif()
target_include_directories(tabuleiro PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_target_properties(tabuleiro PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
