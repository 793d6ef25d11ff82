pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)

tabuleiro_library(PUBLIC base spdlog::spdlog Threads::Threads PRIVATE PkgConfig::sodium
                  TESTED_WITH test_club)
