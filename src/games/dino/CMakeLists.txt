tabuleiro_library(PUBLIC core)
