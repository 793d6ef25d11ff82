tabuleiro_library(PUBLIC club PRIVATE console web_api TESTED_WITH test_club games_reversi)
