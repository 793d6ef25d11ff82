tabuleiro_library(PUBLIC games_reversi PRIVATE terminal)
target_compile_definitions(frontends_othello PRIVATE TABULEIRO_VERSION="${PROJECT_VERSION}")
