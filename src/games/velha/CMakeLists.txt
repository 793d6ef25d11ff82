tabuleiro_library(PUBLIC core PRIVATE search)
