tabuleiro_library(PUBLIC base)
