tabuleiro_library(PUBLIC games_reversi PRIVATE console)
target_compile_definitions(reversi_protocols PRIVATE TABULEIRO_VERSION="${PROJECT_VERSION}")
