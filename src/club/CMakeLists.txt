tabuleiro_library(PUBLIC club_accounts club_archive club_challenges club_classes club_daily
                         club_ladder club_lessons club_mining club_moderation club_people
                         club_puzzles
                  TESTED_WITH test_club)
