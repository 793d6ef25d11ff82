tabuleiro_library(PUBLIC fmt::fmt spdlog::spdlog)
