tabuleiro_library(PUBLIC club_study PRIVATE club_office club_tables
                  TESTED_WITH test_club games_lig4 games_reversi games_velha)
