tabuleiro_library(PUBLIC club_services PRIVATE club_puzzles
                  TESTED_WITH test_club games_dino games_war)
