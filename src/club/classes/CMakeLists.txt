tabuleiro_library(PUBLIC club_lessons club_office club_roster_file PRIVATE club_puzzles
                  TESTED_WITH test_club)
