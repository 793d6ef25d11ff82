tabuleiro_library(PUBLIC core TESTED_WITH war_lab)
