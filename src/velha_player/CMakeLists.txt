tabuleiro_library(PUBLIC core games_velha net http TESTED_WITH test_player)
