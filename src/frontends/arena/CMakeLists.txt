tabuleiro_library(PUBLIC table runtime PRIVATE terminal TESTED_WITH test_club games_reversi)
