tabuleiro_library(PUBLIC game TESTED_WITH games)
