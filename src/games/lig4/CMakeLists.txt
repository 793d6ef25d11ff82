tabuleiro_library(PUBLIC game)

# Unoptimised, the solver is too slow to test. Its vectors never cross from code built for one
# instruction set to code built for another, which is what -Wpsabi warns of.
target_compile_options(games_lig4 PRIVATE -O2 PUBLIC -Wno-psabi)
