tabuleiro_library(PUBLIC game PRIVATE games_dino games_lig4 games_reversi games_velha games_war)

if(TABULEIRO_TESTS)
  add_subdirectory(${PROJECT_SOURCE_DIR}/tools/puzzle_maker ${PROJECT_BINARY_DIR}/tools/puzzle_maker)
endif()
