pkg_check_modules(libnats REQUIRED IMPORTED_TARGET libnats)

tabuleiro_library(PUBLIC club PRIVATE PkgConfig::libnats Boost::url spdlog::spdlog)
