tabuleiro_library(PUBLIC club Boost::headers PRIVATE spdlog::spdlog)
