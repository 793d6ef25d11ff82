tabuleiro_library(PUBLIC club_services PRIVATE club_tables
                  TESTED_WITH test_club games_lig4 games_reversi)
