tabuleiro_library(PUBLIC runtime Boost::headers)
