tabuleiro_library(PUBLIC game)
