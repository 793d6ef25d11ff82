tabuleiro_library(PUBLIC table runtime TESTED_WITH test_club)
