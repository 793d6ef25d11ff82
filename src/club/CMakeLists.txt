tabuleiro_library(PUBLIC club_accounts club_challenges club_classes club_moderation club_people
                  TESTED_WITH test_club)
