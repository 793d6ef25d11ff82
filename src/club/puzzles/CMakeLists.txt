tabuleiro_library(PUBLIC club_ratings PRIVATE club_mining club_study
                  TESTED_WITH test_club games_lig4 games_reversi games_velha)
