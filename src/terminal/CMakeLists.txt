pkg_check_modules(libedit REQUIRED IMPORTED_TARGET libedit)

tabuleiro_library(PUBLIC game PRIVATE PkgConfig::libedit PkgConfig::utf8proc)
