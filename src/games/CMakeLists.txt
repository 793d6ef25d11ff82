tabuleiro_library(PUBLIC game PRIVATE games_dino games_lig4 games_reversi games_velha games_war)
