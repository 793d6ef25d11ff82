tabuleiro_library(PUBLIC club_lessons club_lobby club_office club_preferences club_ratings
                  PRIVATE club_daily club_puzzles PkgConfig::sodium TESTED_WITH test_club)
