tabuleiro_library(PUBLIC core net PRIVATE Boost::url spdlog::spdlog)
