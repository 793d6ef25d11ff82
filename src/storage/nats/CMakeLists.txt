pkg_check_modules(libnats REQUIRED IMPORTED_TARGET libnats)

tabuleiro_library(PUBLIC runtime PRIVATE PkgConfig::libnats Boost::url)
