tabuleiro_library(PUBLIC game PRIVATE runtime TESTED_WITH test_club)
