tabuleiro_library(PUBLIC core net velha_player PRIVATE spdlog::spdlog TESTED_WITH test_player)
