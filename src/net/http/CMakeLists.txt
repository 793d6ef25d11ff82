tabuleiro_library(PUBLIC net PRIVATE Boost::url)
