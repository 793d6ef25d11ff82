tabuleiro_library(PUBLIC game)

# Unoptimised, the search is too slow to test. Packing a position's two words into one vector, as
# the SLP vectoriser does, stalls every load that follows them.
target_compile_options(games_reversi PRIVATE -O2 -fno-tree-slp-vectorize)

# Both files compile the same templates, each for its own instruction set.
set_source_files_properties(engine/kernel_avx2.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The build cannot see what the assembler includes, so a digest makes new weights a new command.
set(weights ${CMAKE_CURRENT_SOURCE_DIR}/engine/weights.bin)
file(SHA1 ${weights} digest)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${weights})
set_source_files_properties(engine/weights.cpp PROPERTIES COMPILE_DEFINITIONS
                            "TABULEIRO_REVERSI_WEIGHTS=\"${weights}\";WEIGHTS_DIGEST=${digest}")

if(TABULEIRO_TESTS)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tools/reversi_training ${PROJECT_BINARY_DIR}/tools/reversi_training)
endif()
