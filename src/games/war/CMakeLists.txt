tabuleiro_library(PUBLIC game TESTED_WITH war_lab)
